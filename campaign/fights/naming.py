"""What foes are called. The GM and the players count them by the same numbers."""

import re

from campaign.core.act import Act
from campaign.fights.models import Fight, Group, Stage
from campaign.fights.sides import groups_of
from campaign.tabletop.models import Creature
from rules.bands import is_stranger, strangers
from rules.looks import as_a_name, look_of, one_of, several
from rules.nouns import singular


def label(act: Act, group: Group) -> None:
    """Names and numbers count only the groups seen so far, so that no gap gives another away."""
    band = group.band
    named = band.monster.name if band.name_known else as_a_name(band.alias)
    if band.hidden or group.fight.stage != Stage.RUNNING:
        if group.label != named and not _is_by_sight(group):
            group.label = ""
        return
    seen = [each for each in groups_of(act, group.fight) if each.label and each != group]
    if (wanted := named or _by_sight(group, seen)) == group.label:
        return
    one = one_of(wanted, band.monster)
    taken = {n for each in seen if _alike(_one(each), one) for n in _numbers(each)}
    # Numbers that the players have seen already give nothing away, and are kept if they can be.
    if not group.label or taken.intersection(_numbers(group)) or group.npc:
        group.first_number = max(taken, default=0) + 1
    group.label = wanted


def name_for_the_gm(act: Act, fight: Fight) -> None:
    """Those not yet seen are numbered last, and move up when others are seen before them."""
    groups = [each for each in groups_of(act, fight) if each.members and not each.npc]
    creatures = {each.key: each for each in act.all(Creature)}
    used: dict[str, set[int]] = {}
    for group in sorted(groups, key=lambda each: (not each.label, not each.band.name_known)):
        name, count = group.band.monster.name, len(group.members)
        taken = used.setdefault(singular(name).casefold(), set())
        first = group.first_number if group.label else max(taken, default=0) + 1
        numbers = range(first, first + count)
        names = numbered(name, singular(name), count, first)
        if taken.intersection(numbers):
            names = [f"{singular(name)[:30]} ({group.label[:20]}) {n}" for n in numbers]
        taken.update(numbers)
        for key, new in zip(group.members, names, strict=True):
            creature = creatures.get(key)
            if creature and creature.name != new and is_stock(creature.name, name):
                creature.name = new
                creature.save()


def is_stock(name: str, kind: str) -> bool:
    """Whether a creature has the name of its kind, and not one that the GM gave it."""
    one = singular(kind)
    forms = rf"{re.escape(kind)}|{re.escape(one[:55])} \d+|{re.escape(one[:30])} \(.*\) \d+"
    return bool(re.fullmatch(forms, name))


def numbered(name: str, one: str, count: int, first: int) -> list[str]:
    """A creature on its own has the group's name, and otherwise each is `one` and a number."""
    if count == first == 1:
        return [name]
    return [f"{one[:55]} {number}" for number in range(first, first + count)]


def _by_sight(group: Group, seen: list[Group]) -> str:
    """More of a kind look like those before them, and so go by the same word."""
    band, look = group.band, look_of(group.band)
    kin = [each for each in seen if _alike(each.band.monster.name, band.monster.name)]
    if not band.monster.look:
        before = [_one(each) for each in (group, *kin) if _is_by_sight(each)]
        if before and before[0] != look and is_stranger(before[0]):
            return before[0]
        clashes = any(_alike(_one(each), look) for each in seen if each not in kin)
        look = before[0] if before else _other(look) if clashes else look
    return several(look, len(group.members))[:60]


def _is_by_sight(group: Group) -> bool:
    """Whether it goes by its looks, or by "Foe", as a fight from before looks does."""
    look = look_of(group.band)
    by_then = group.label in strangers(ally=group.band.ally)
    return by_then or _one(group) in (look, _other(look))


def _other(look: str) -> str:
    return f"Other {look.lower()}"


def _one(group: Group) -> str:
    return one_of(group.label, group.band.monster)


def _alike(one: str, other: str) -> bool:
    return singular(one).casefold() == singular(other).casefold()


def _numbers(group: Group) -> range:
    return range(group.first_number, group.first_number + len(group.members))
