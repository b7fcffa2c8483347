"""What a found thing looks like to the players, and what it really is."""

import re
from dataclasses import replace

from rules.magic import ARCANE
from rules.readers.phrases import BRACKETED, shortened, tidy
from rules.readers.things import BONUS, WRITING, GearLine, Things, enchanted
from rules.typed import capitalized, plain

_IS = r"(?:(?P<truly>(?:but )?(?:really|actually|secretly|true name:?))|secret:|gm(?: only)?:)"
TOLD = re.compile(
    rf" ?[(\[]{_IS} (?P<truth>(?:[^()\[\]]|\([^()]*\))+)[)\]]"
    r"|(?:,| [-–—]) (?:but )?(?:really|actually|secretly) (?P<rest>[^()\[\],]+)",
    re.IGNORECASE,
)
GIVEAWAY = re.compile(
    r"\b(?:cursed?|fake|false|forged|counterfeit|poison(?:ed|ous)?|trapped|worthless|delusion|"
    r"mimic|haunted)\b",
    re.IGNORECASE,
)
ENCHANTED = re.compile(r"\b(?:magic(?:al)?|enchanted)\b", re.IGNORECASE)
POTENT = re.compile(r"\b(?:potion|wand)s? of ", re.IGNORECASE)
# These may be no more than a ring of keys.
POWER = re.compile(
    r"\b(?:ring|staff|rod|scroll|amulet|cloak|boots|gauntlets|helm|girdle|sword)s? of ",
    re.IGNORECASE,
)


def take_secret(text: str, comment: str) -> tuple[str, str, str]:
    """The text without it, and then a true name or a note for the GM."""
    if not (told := TOLD.search(text)):
        named = re.fullmatch(r"(?:really|actually) (?:an? )?(.+)", comment, re.IGNORECASE)
        return (text, named[1], "") if named else (text, "", comment)
    rest, truth = text[: told.start()] + text[told.end() :], told["truth"] or told["rest"]
    if told["truly"] or told["rest"]:
        return rest, re.sub(r"^an? ", "", truth), ""
    return rest, "", truth


def disguised(
    line: GearLine, written: str, truth: str, note: str, things: Things, *, in_play: bool = False
) -> GearLine:
    """A curse is kept from the players unless the GM says not, and in play so is all magic."""
    preview, outward = things.preview, (line.magic and line.magic.looks) or _outward(line.name)
    hint = GIVEAWAY.search(written)
    if hint and not GIVEAWAY.search(line.name):
        note = note or hint[0].lower()
    truth = truth or (f"{line.name} ({note})" if note else "")
    is_cursed = bool(GIVEAWAY.search(line.name)) or _bonus(line.name) < 0
    is_magic = _bonus(line.name) or ENCHANTED.search(line.name) or POTENT.search(line.name)
    is_hidden = is_cursed or (in_play and bool(line.magic or line.bonus or is_magic))
    if truth:
        return _hidden(line, outward if is_cursed else line.name, truth, things)
    if line.writing in ARCANE:
        # It waits for read magic.
        return _hidden(line, outward, line.name, things)
    if (is_hidden or is_magic or POWER.search(line.name)) and outward != line.name:
        choices, usual = {"hide": outward, "show": line.name}, "hide" if is_hidden else "show"
        answer = preview.ask("Players see", choices, usual=usual, subject=line.name)
        return _hidden(line, outward, line.name, things) if answer == "hide" else line
    truth = preview.ask("True name, if secret", usual="", subject=line.name)
    return _hidden(line, line.name, truth, things) if truth else line


def _hidden(line: GearLine, outward: str, truth: str, things: Things) -> GearLine:
    gear = line.gear or things.find(outward)
    hidden = replace(
        line,
        name=outward,
        gear=gear,
        bonus=(line.bonus or _bonus(truth)) if gear else 0,
        true_name=shortened(capitalized(truth)),
        identified=False,
    )
    # What only looks like a magic item is none.
    is_the_same = plain(truth).startswith(plain(line.name))
    return enchanted(hidden if is_the_same else replace(hidden, magic=None), things.catalog)


def _bonus(name: str) -> int:
    return int(found[1]) if (found := BONUS.search(plain(name))) else 0


def _outward(name: str) -> str:
    if writing := WRITING.fullmatch(name):
        name = writing["name"]
    bare = re.split(r",| of | with | vs\.? |:", BRACKETED.sub("", name))[0]
    bare = re.sub(r"[+–−-][1-9]\b", "", ENCHANTED.sub("", GIVEAWAY.sub("", bare)))
    return tidy(bare) or "Something"
