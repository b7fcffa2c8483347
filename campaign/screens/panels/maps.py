"""Maps on the live screens. None reads a creature, so a hit neither draws nor sends one."""

from dataclasses import replace

from django.utils.safestring import SafeString

from campaign.adventures.finding import whereabouts
from campaign.adventures.models import Level
from campaign.characters.split_party import Sight
from campaign.core.records import Gone
from campaign.fights.sides import fight_of, is_seen, running_fights
from campaign.maps.ground import groups_unseen, levels_explored
from campaign.maps.showing import Seen, Whole, seen_of, whole_of
from campaign.screens.rendering import NOTHING, View
from campaign.screens.scene import Scene, remembered


@remembered
def for_the_gm(scene: Scene) -> SafeString:
    """Of each level that anyone is on. A fight folds them away."""
    levels = dict.fromkeys(here.room.level for here in whereabouts(scene).values())
    maps = tuple(filter(None, (_whole(scene, level) for level in levels)))
    folded = bool(running_fights(scene))
    return scene.html("maps/gm", View(maps=maps, folded=folded)) if maps else NOTHING


@remembered
def to_prepare(scene: Scene, key: str) -> SafeString:
    try:
        level = scene.get(Level, key)
    except Gone:
        return scene.html("maps/prepare", View(level="", map=None))
    return scene.html("maps/prepare", View(level=key, map=_whole(scene, level)))


def around(scene: Scene, sight: Sight, apart: str = "") -> SafeString:
    """Where one group is. In a fight, the fight has its room."""
    return NOTHING if _is_fighting(scene, apart) else _around(scene, _unseen(scene, sight), apart)


def explored(scene: Scene, sight: Sight) -> SafeString:
    return _explored(scene, _unseen(scene, sight))


@remembered
def _around(scene: Scene, unseen: frozenset[str], apart: str) -> SafeString:
    here = whereabouts(scene).get(apart)
    if not here or apart in unseen:
        return NOTHING
    if not (seen := _seen(scene, here.room.level, unseen)):
        return NOTHING
    # A map is centered on its first mark.
    marks = sorted(seen.party, key=lambda spot: spot.label != apart)
    return scene.html("maps/around", replace(seen, party=tuple(marks)))


@remembered
def _explored(scene: Scene, unseen: frozenset[str]) -> SafeString:
    """A level's name is the GM's, so they go by number, with any that the party is on first."""
    scene.watch(Level)
    maps = filter(None, (_seen(scene, level, unseen) for level in levels_explored(scene, unseen)))
    numbered = sorted(enumerate(maps, 1), key=lambda each: (not each[1].party, -each[0]))
    return scene.html("maps/explored", tuple(numbered))


@remembered
def _is_fighting(scene: Scene, apart: str) -> bool:
    """As far as the players know, or the map's going would give an ambush away."""
    fight = fight_of(scene, apart)
    return fight is not None and is_seen(scene, fight)


@remembered
def _unseen(scene: Scene, sight: Sight) -> frozenset[str]:
    return groups_unseen(scene, sight)


@remembered
def _seen(scene: Scene, level: Level, unseen: frozenset[str]) -> Seen | None:
    return seen_of(scene, level, unseen)


@remembered
def _whole(scene: Scene, level: Level) -> Whole | None:
    return whole_of(scene, level)
