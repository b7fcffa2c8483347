"""What foes are called. The GM and the players count them by the same numbers."""

import re

from campaign.core.act import Act
from campaign.fights.models import Fight, Group, Stage
from campaign.fights.sides import groups_of
from campaign.tabletop.models import Creature
from rules.bands import singular, stranger, strangers


def label(act: Act, group: Group) -> None:
    """Names and numbers count only the groups seen so far, so that no gap gives another away."""
    band = group.band
    named = band.monster.name if band.name_known else band.alias
    if band.hidden or group.fight.stage != Stage.RUNNING:
        if group.label not in (named, *strangers(ally=band.ally)):
            group.label = ""
        return
    seen = [each for each in groups_of(act, group.fight) if each.label and each != group]
    if (wanted := named or _nameless(group, seen)) == group.label:
        return
    taken = {n for each in seen if _alike(each.label, wanted) for n in _numbers(each)}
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
        names = numbered(name, count, first)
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


def numbered(name: str, count: int, first: int) -> list[str]:
    if count == first == 1:
        return [name]
    return [f"{singular(name)[:55]} {number}" for number in range(first, first + count)]


def _nameless(group: Group, seen: list[Group]) -> str:
    """More of a kind look like those before them, and so go by the same word."""
    band = group.band
    kin = [each for each in seen if _alike(each.band.monster.name, band.monster.name)]
    known = (each.label for each in (group, *kin) if each.label in strangers(ally=band.ally))
    return next(known, None) or stranger({each.label for each in seen}, ally=band.ally)


def _alike(one: str, other: str) -> bool:
    return singular(one).casefold() == singular(other).casefold()


def _numbers(group: Group) -> range:
    return range(group.first_number, group.first_number + len(group.members))
