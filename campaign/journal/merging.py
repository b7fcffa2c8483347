from difflib import SequenceMatcher


def merge(base: str, theirs: str, mine: str) -> str:
    """Both people's edits to `base`. Where they changed the same line, both lines are kept."""
    lines, merged, done = base.splitlines(), [], 0
    edits = dict.fromkeys([*_edits(lines, theirs), *_edits(lines, mine)])
    for start, end, written in sorted(edits, key=lambda edit: edit[0]):
        merged += [*lines[done:start], *written]
        done = max(done, end)
    return "\n".join([*merged, *lines[done:]])


def _edits(lines: list[str], text: str) -> list[tuple[int, int, tuple[str, ...]]]:
    new = text.splitlines()
    changes = SequenceMatcher(None, lines, new).get_opcodes()
    return [(i, j, tuple(new[k:m])) for change, i, j, k, m in changes if change != "equal"]
