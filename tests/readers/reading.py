from rules.readers.kinds import Setting, read
from rules.readers.preview import Preview


def reading(kind, text, *answers, class_key=""):
    """What is read, and its preview, with the open questions given these answers in turn."""
    given = {}
    for answer in (*answers, None):
        preview = Preview(given)
        found = read(kind, text, Setting(class_key=class_key), preview)
        if answer is not None:
            asked = (each for remark in preview.remarks for each in remark.questions)
            given[next(each.key for each in asked if each.is_open)] = answer
    return found, preview


def settled(kind, text, *answers, class_key=""):
    found, preview = reading(kind, text, *answers, class_key=class_key)
    assert preview.warnings == []
    return found
