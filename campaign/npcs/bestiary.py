"""The shipped monsters and the campaign's own, as one list."""

import re
from dataclasses import replace

from django.db.models import QuerySet

from campaign.core.folding import fold
from campaign.core.records import Records
from campaign.npcs.models import OwnMonster
from rules.bands import MOST_IN_A_GROUP, singular
from rules.monsters import Monster
from rules.starter_bestiary import shipped_monsters

MOST_WORDS = 10


def own_monsters(records: Records) -> QuerySet[OwnMonster]:
    return OwnMonster.objects.filter(campaign=records.campaign, removed=False).order_by("pk")


def identity(monster: Monster) -> tuple[str, object]:
    """By its original text, so that a monster corrected since is still known again."""
    return fold(monster.name), fold(monster.text) or monster


def find_monster(records: Records, key: str) -> Monster:
    return shipped_monsters().get(key) or records.get(OwnMonster, key).monster


def matching_keys(records: Records, query: str = "") -> list[str]:
    """Those whose names hold every word, by name, with names that start that way first."""
    wanted = fold(query)
    words = wanted.split()[:MOST_WORDS]
    own = own_monsters(records)
    for word in words:
        own = own.filter(folded_name__contains=word)
    names = dict(own.values_list("key", "folded_name"))
    for key, monster in shipped_monsters().items():
        if all(word in monster.name.lower() for word in words):
            names[key] = monster.name.lower()
    return sorted(names, key=lambda key: (not names[key].startswith(wanted), names[key]))


def monsters_by_key(records: Records, keys: list[str]) -> list[tuple[str, Monster]]:
    """In the order given, without any that are gone."""
    own = {row.key: row.monster for row in own_monsters(records).filter(key__in=keys)}
    found = shipped_monsters() | own
    return [(key, found[key]) for key in keys if key in found]


def bestiary(
    records: Records, query: str = "", limit: int | None = None
) -> list[tuple[str, Monster]]:
    return monsters_by_key(records, matching_keys(records, query)[:limit])


def monster_in(records: Records, text: str) -> Monster | None:
    """The first that a line names, as many as the number before it or in brackets after it."""
    words = re.findall(r"[0-9]+|[^\W\d_]+(?:[-'][^\W\d_]+)*", fold(text))[:MOST_WORDS]
    runs = [(at, end) for at in range(len(words)) for end in range(len(words), at, -1)]
    names = {run: " ".join(words[slice(*run)]) for run in runs}
    wanted = {form for name in names.values() for form in (name, singular(name))}
    own = own_monsters(records).filter(folded_name__in=wanted)
    known = {
        fold(each.name): each
        for each in (*shipped_monsters().values(), *(row.monster for row in own))
    }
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
    names = {fold(name), fold(singular(name))}
    if own := own_monsters(records).filter(folded_name__in=names).last():
        return own.monster
    return next((each for each in shipped_monsters().values() if fold(each.name) in names), None)
