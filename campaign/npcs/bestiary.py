"""The shipped monsters and the campaign's own, as one list."""

import re
from collections.abc import Container
from dataclasses import replace

from django.db.models import QuerySet

from campaign.core.codec import from_data
from campaign.core.folding import fold
from campaign.core.records import Records
from campaign.npcs.models import OwnMonster
from rules.bands import MOST_IN_A_GROUP
from rules.hit_dice import HitDice
from rules.monsters import Monster
from rules.nouns import singular
from rules.starter_bestiary import other_names, shipped_monsters

MOST_WORDS = 10
# Tells the sizes of one monster apart, and is no head count.
SIZE = re.compile(r"\((\d+) hd\)")


def shipped(records: Records) -> dict[str, Monster]:
    return shipped_monsters(records.rules.base_game)


def own_monsters(records: Records) -> QuerySet[OwnMonster]:
    return OwnMonster.objects.filter(campaign=records.campaign, removed=False).order_by("pk")


def identity(monster: Monster) -> tuple[str, object]:
    """By its original text, so that a monster corrected since is still known again."""
    return fold(monster.name), fold(monster.text) or monster


def find_monster(records: Records, key: str) -> Monster:
    return shipped(records).get(key) or records.get(OwnMonster, key).monster


def matching_keys(
    records: Records, query: str = "", levels: Container[int] | None = None
) -> list[str]:
    """Those whose names hold every word, by name, with names that start that way first.

    `levels` keeps only those with so many whole hit dice.
    """
    wanted = fold(query)
    words = wanted.split()[:MOST_WORDS]
    own = own_monsters(records)
    for word in words:
        own = own.filter(folded_name__contains=word)
    names = dict(own.values_list("key", "folded_name"))
    for name, key in _shipped_names(records).items():
        if all(word in name for word in words):
            names[key] = fold(shipped(records)[key].name)
    if levels is not None:
        dice = {key: each.effective_hit_dice for key, each in shipped(records).items()}
        for key, data in own.values_list("key", "statistics__hit_dice"):
            dice[key] = from_data(data or {}, HitDice)
        names = {key: name for key, name in names.items() if dice[key].level in levels}

    def place(key: str) -> tuple[bool, str]:
        by_size = SIZE.sub(lambda size: size[1].zfill(3), names[key])
        return not names[key].startswith(wanted), by_size

    return sorted(names, key=place)


def monsters_by_key(records: Records, keys: list[str]) -> list[tuple[str, Monster]]:
    """In the order given, without any that are gone."""
    own = {row.key: row.monster for row in own_monsters(records).filter(key__in=keys)}
    found = shipped(records) | own
    return [(key, found[key]) for key in keys if key in found]


def bestiary(
    records: Records, query: str = "", limit: int | None = None
) -> list[tuple[str, Monster]]:
    return monsters_by_key(records, matching_keys(records, query)[:limit])


def monster_in(records: Records, text: str) -> Monster | None:
    """The first that a line names, as many as the number before it or in brackets after it."""
    words = re.findall(r"\(\d+ hd\)|[0-9]+|[^\W\d_]+(?:[-'][^\W\d_]+)*", fold(text))[:MOST_WORDS]
    runs = [(at, end) for at in range(len(words)) for end in range(len(words), at, -1)]
    names = {run: " ".join(words[slice(*run)]) for run in runs}
    wanted = {form for name in names.values() for form in (name, singular(name))}
    known = {name: shipped(records)[key] for name, key in _shipped_names(records).items()}
    for row in own_monsters(records).filter(folded_name__in=wanted):
        known[row.folded_name] = row.monster
    for (start, end), name in names.items():
        if monster := known.get(name) or known.get(singular(name)):
            counts = [
                word for word in (*words[:start][::-1], *words[end : end + 1]) if word.isdecimal()
            ]
            return replace(
                monster, count=min(max(int(counts[0]), 1), MOST_IN_A_GROUP) if counts else 1
            )
    return None


def monster_named(records: Records, name: str) -> Monster | None:
    """The campaign's own wins over a shipped one, and its newest over the older."""
    keys, forms = _shipped_names(records), (fold(name), fold(singular(name)))
    key = next((keys[form] for form in forms if form in keys), None)
    for names in (forms, [other for other in keys if keys[other] == key]):
        if names and (own := own_monsters(records).filter(folded_name__in=names).last()):
            return own.monster
    return shipped(records)[key] if key else None


def _shipped_names(records: Records) -> dict[str, str]:
    """Each folded name that a shipped monster goes by, with its key."""
    names = {monster.name: key for key, monster in shipped(records).items()}
    return {fold(name): key for name, key in (other_names(records.rules.base_game) | names).items()}
