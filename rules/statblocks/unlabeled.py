"""Terse blocks give damage, the move and the save with no labels: "AC 7 1d4/1d6 F1"."""

import re

DIE = r"(?:\d ?[x×] ?)?\d{0,2}d\d{1,3}(?:[-+]\d\d?)?\b"
DAMAGE = re.compile(rf" ({DIE}(?: ?(?:/|or) ?{DIE}){{0,11}})(?: ([fcmtde]\d\d?|nm)\b)?", re.I)
ATTACKS = re.compile(rf"[/,;] ?((?:\d ?[x×]? ?)?[a-z][a-z ]{{2,30}}[ (]{DIE}.*)", re.I)
MOVE = re.compile(r"[/,;] ?(\d{1,3}'(?: ?\(\d{1,3}'\))?)(?= ?(?:[/,;]|$))")
# The figures that these may trail.
HOSTS = ("ac", "hd", "hp", "thac0", "move", "morale")


def take_unlabeled(written: dict[str, str]) -> str:
    """Gives each its own place in `written`, and returns what was taken for damage."""
    taken = ""
    for host in (each for each in HOSTS if each in written):
        value = written[host]
        if "damage" not in written and "attacks" not in written:
            if found := ATTACKS.search(value):
                written["attacks"] = taken = found[1]
            elif found := DAMAGE.search(value):
                written["damage"] = taken = found[1]
                written.setdefault("saves", found[2] or "")
            if found and host == "move":
                written[host] = value[: found.start()]
        if "move" not in written and (found := MOVE.search(value)):
            written["move"] = found[1]
    return taken
