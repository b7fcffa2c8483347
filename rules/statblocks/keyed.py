"""The `key: value` blocks of Obsidian's Fantasy Statblocks, which are often not valid YAML."""

import re
from collections.abc import Iterator

from rules.statblocks.labels import DEFINING, FIELD_OF, label_key
from rules.statblocks.phrases import DICE
from rules.statblocks.reading import LONGEST_TEXT, Reading, read_fields, tidy

KEY = r"[a-z][a-z_0-9]{0,30}:"
BLOCK = re.compile(rf"^{KEY}.*(?:\n(?:{KEY}|[ \t]+\S|- ).*){{2,500}}", re.MULTILINE)
ENTRY = re.compile(rf"^({KEY})(.*(?:\n[ \t-].*)*)", re.MULTILINE)
ITEM = re.compile(r"^[ \t]*- +(?:name:(.*)(?:\n[ \t]+desc:(.*))?|\[([^,\n]*),(.*)\])", re.MULTILINE)
# Without one of these, it is an ordinary stat block in small letters.
OWN_KEYS = {"layout:", "statblock:", "hit_dice:", "actions:", "traits:", "stats:", "subtype:"}


def keyed_blocks(text: str) -> Iterator[re.Match[str]]:
    for block in BLOCK.finditer(text) if "name:" in text else ():
        keys = [entry[1] for entry in ENTRY.finditer(block[0][:LONGEST_TEXT])]
        is_one = keys.count("name:") == 1 and OWN_KEYS.intersection(keys)
        if is_one and DEFINING.intersection(map(_field, keys)):
            yield block


def read_keyed(block: str) -> Reading:
    written: dict[str, str] = {}
    attacks, special = [], []
    for key, value in ENTRY.findall(block[:LONGEST_TEXT]):
        items = [(_bare(a or c), _bare(b or d)) for a, b, c, d in ITEM.findall(value)]
        special += [f"{name}: {about}" if about else name for name, about in items]
        if key in ("actions:", "attacks:") and items:
            attacks += [attack for item in items if (attack := _attack(*item))]
        elif (field := _field(key)) == "saves" and len(five := re.findall(r"\d+", value)) == 5:
            written[field] = " ".join(five)
        elif field == "special" or key == "subtype:":
            special += [] if items else [_bare(value)]
        elif field and not items and _bare(value):
            written.setdefault(field, _bare(value))
    if attacks:
        written = {**written, "attacks": ", ".join(attacks), "damage": ""}
    reading = read_fields(written | {"special": "\n".join(filter(None, special))}, block)
    if len(attacks) > 1:
        return reading.warned("Its actions are read as made together. Check them.", "attacks")
    return reading


def _field(key: str) -> str:
    return FIELD_OF.get(label_key(key.rstrip(":")), "")


def _bare(value: str) -> str:
    text = " ".join(value.split()).lstrip("|>- " if "\n" in value.strip() else "")
    return text[1:-1] if text[:1] == text[-1:] and text[:1] in "\"'" else text


def _attack(name: str, about: str) -> str:
    """An action with no dice is only a note."""
    if DICE.search(tidy(name)):
        return name
    dice = DICE.search(tidy(about[:300]))
    return f"{name} ({dice[0]})" if dice else ""
