"""Reading one figure of a stat block. Each reader takes `plain` text, and None means unreadable."""

import re

from rules.harm import MOST_HP
from rules.hit_dice import HitDice
from rules.monsters import NORMAL_HUMAN, SaveAs

MOST_HIT_DICE = 200
MOST_HEADS = 500

STARS = re.compile(r"^[^*(]{0,12}(\*+)|^[^*]{0,24}\) ?(\*+)")
FRACTION = re.compile(r"(?:1|1?d8) ?/ ?([248])\b")
DECIMALS = {"5": 4, "50": 4, "25": 2, "125": 1}
HP_ONLY = re.compile(r"(?:1 ?[-d] ?(\d)|(\d{1,3})) ?(?:hp|hit points?)\b")
WHOLE = re.compile(
    r"(\d{1,3})(?!\d|[.,/]\d)(?:d(\d{1,2}))?\**(?: ?(\+|--?|to) ?(\d{1,3})(?![\dd]))?"
)
HP_ITEM = re.compile(
    r"[ ,;/&]*(?:and )?(\d{1,6})(?![\d'])(?!d\d|-\d)(?: ?hp)?"
    r"(?: ?\([x×] ?(\d{1,3})\)| ?[x×@] ?(\d{1,4})| ?\((\d{1,3})\))?(?: each| ea\b\.?)?"
)
BOXES = re.compile("[☐□❑❏▢◻○◯☑☒■]+")
FIVE_SAVES = re.compile(r"[ ,/]*".join(rf"{letter}?:? ?(\d\d?)(?!\d)" for letter in "dwpbs"))
SAVE_CLASSES = {
    "fighter": ("f", "ftr", "fighter", "fighting man"),
    "cleric": ("c", "cl", "cleric"),
    "magic_user": ("m", "mu", "m-u", "magic-user", "magic user", "mage"),
    "thief": ("t", "th", "thief"),
    "dwarf": ("d", "dw", "dwarf"),
    "elf": ("e", "elf"),
    "halfling": ("h", "halfling"),
}


def read_number(text: str) -> int | None:
    """The number that the text starts with. Thousands may be marked in any usual way."""
    found = re.match(r"([-+]?) ?(\d{1,3}(?:[,.' ]\d{3}){1,2}(?!\d)|\d{1,9})(?![\dd]|[.,]\d)", text)
    return int(found[1] + re.sub(r"\D", "", found[2])) if found else None


def read_armor(text: str) -> tuple[int | None, int | None]:
    """Descending AC, or else a figure whose scale is not named."""
    if alone := re.match(r"\[(\d\d)\]", text):
        return 19 - int(alone[1]), None
    found = re.match(r"\+?(-? ?\d\d?)(?![\dd]|[.,]\d)(?: ?[\[(/] ?(-?\d\d?) ?(?:[\])]|$))?", text)
    if not found:
        return None, None
    first = int(found[1].replace(" ", ""))
    if found[2] and first + int(found[2]) in (19, 20):
        return min(first, int(found[2])), None
    return (first, None) if first < 10 else (None, first)


def read_hit_dice(text: str) -> HitDice | None:
    starred = STARS.match(text)
    stars = min(len(starred[1] or starred[2]), 9) if starred else 0
    if fraction := FRACTION.match(text):
        return HitDice(sides=8 // int(fraction[1]), stars=stars)
    if (decimal := re.match(r"0?[.,](\d+)", text)) and decimal[1] in DECIMALS:
        return HitDice(sides=DECIMALS[decimal[1]], stars=stars)
    if points := HP_ONLY.match(text):
        if points[1]:
            return HitDice(sides=int(points[1]), stars=stars) if int(points[1]) else None
        return HitDice(0, int(points[2]), stars=stars) if int(points[2]) else None
    found = WHOLE.match("1" + text if re.match(r"d\d", text) else text)
    if not found or not 0 < (count := int(found[1])) <= MOST_HIT_DICE:
        return None
    sides, sign, other = int(found[2] or 8), found[3], int(found[4] or 0)
    if not sides:
        return None
    if sign and sign != "+" and other > count and not found[2]:
        return HitDice(count, stars=stars, up_to=other)
    return HitDice(count, other if sign == "+" else -other, sides, stars)


def hp_beside_hit_dice(text: str) -> tuple[int, ...]:
    """As in "3+1 (14hp)". A figure for each hit die is not a total."""
    found = re.search(r"\((?:hp:? ?([\d, ]+)|([\d,/ ]+)(?:hp|hit points?)(?: each)?)\)", text)
    return read_hp(found[1] or found[2]) if found else ()


def read_hp(text: str, count: int | None = None) -> tuple[int, ...]:
    text = BOXES.sub(" ", text)
    items, position = [], 0
    while item := HP_ITEM.match(text, position):
        items.append((int(item[1]), int(item[2] or item[4] or 1), int(item[3] or 0)))
        position = item.end()

    def spread(*, heads_first: bool) -> list[int]:
        points: list[int] = []
        for figure, times, other in items:
            each, heads = (other, figure) if heads_first else (figure, other)
            points += [each] * min(heads, MOST_HEADS + 1) if other else [figure] * times
        return points

    # "3x6" is three with 6, unless only six with 3 fits the head count.
    points = spread(heads_first=True)
    if len(points) != count and len(turned := spread(heads_first=False)) == count:
        points = turned
    fits = len(points) <= MOST_HEADS and all(0 < each <= MOST_HP for each in points)
    return tuple(points) if fits else ()


def read_saves(text: str) -> tuple[int, ...] | SaveAs | None:
    if five := FIVE_SAVES.match(text):
        return tuple(map(int, five.groups()))
    text = text.removeprefix("as ").removeprefix("a ")
    if re.match(r"n[mh]\b|normal\b|f? ?0\b", text):
        return NORMAL_HUMAN
    if not (found := re.match(r"([a-z -]{0,14}?)[ :.-]*(?:level )?(\d\d?)(?![\dd])", text)):
        return None
    if not found[1]:
        # Swords & Wizardry has one target for every save.
        return (int(found[2]),) * 5
    keys = (key for key, names in SAVE_CLASSES.items() if found[1] in names)
    return next((SaveAs(key, int(found[2])) for key in keys), None)


def is_blank(text: str) -> bool:
    return text.strip(" .-?") in ("", "none", "nil", "n/a", "na", "no")
