"""The fights under way, for those who can see them."""

from django.utils.safestring import SafeString

from campaign.characters.split_party import Sight, in_sight
from campaign.fights.actions.rounds import places
from campaign.fights.models import Fight, Group
from campaign.fights.sides import (
    groups_of,
    members_of,
    running_fights,
)
from campaign.screens.panels.ailments import health_band
from campaign.screens.rendering import NOTHING, View
from campaign.screens.scene import Scene, remembered
from campaign.tabletop.health import Health
from campaign.tabletop.models import Creature
from rules.bands import armor_class
from rules.harm import State


@remembered
def for_players(scene: Scene, sight: Sight) -> SafeString:
    """A round's number is left out, since it would count the rounds that a foe lay hidden."""
    fights = tuple(
        View(order=_order(scene, fight), groups=groups)
        for fight in running_fights(scene)
        if (groups := tuple(_glimpse(scene, g) for g in seen_groups(scene, fight, sight)))
    )
    return scene.html("fight/table", fights) if fights else NOTHING


@remembered
def members(scene: Scene, group: Group) -> list[Creature]:
    return members_of(scene, group)


@remembered
def standing(scene: Scene, group: Group) -> list[Creature]:
    return [each for each in members(scene, group) if _is_fighting(scene, each)]


@remembered
def _is_fighting(scene: Scene, creature: Creature) -> bool:
    return Health(scene, creature).is_fighting


def seen_groups(scene: Scene, fight: Fight, sight: Sight) -> list[Group]:
    shown = [group for group in groups_of(scene, fight) if not group.band.hidden]
    return [g for g in shown if all(in_sight(each, sight) for each in members(scene, g))]


def _order(scene: Scene, fight: Fight) -> SafeString:
    return scene.html("fight/order", View(turns=tuple(turns(scene, fight, False))))


def turns(scene: Scene, fight: Fight, gm: bool) -> list[View]:
    """Of all who can still act, highest initiative first."""
    found = []
    for place, who in places(scene, fight):
        if isinstance(who, Group):
            able, key = standing(scene, who), who.key
            name = who.band.monster.name if gm else "" if who.band.hidden else who.label
        else:
            able = [who.creature] if _is_fighting(scene, who.creature) else []
            key, name = who.creature.key, str(who)
        if able and name:
            acted = any(each.acted_at == scene.game.now for each in able)
            total = fight.order.get(place)
            found.append(View(key=key, name=name, place=place, total=total, acted=acted))
    return sorted(found, key=lambda turn: 99 if turn["total"] is None else -turn["total"])


def _fate(scene: Scene, creature: Creature) -> str:
    if creature.is_dead:
        return "slain"
    conditions = ", ".join(each.name for each in Health(scene, creature).conditions)
    return creature.quit or ("out" if creature.state != State.UP else conditions)


def _glimpse(scene: Scene, group: Group) -> View:
    band = group.band
    known, defense = band.numbers_known, band.monster.defense
    return View(
        label=group.label,
        ally=band.ally,
        ac=armor_class(defense, scene.rules) if known and defense is not None else None,
        morale=band.monster.morale if known else None,
        tiles=tuple(tile(scene, each, False) for each in members(scene, group)),
    )


@remembered
def tile(scene: Scene, creature: Creature, gm: bool) -> View:
    name, numbers = creature.name_for(gm=gm), gm or creature.numbers_known
    # The GM goes by the number that the players see.
    number = (creature.alias or name).rpartition(" ")[2]
    return View(
        key=creature.key,
        name=name,
        short=number if number.isdecimal() else "",
        fate=_fate(scene, creature),
        able=_is_fighting(scene, creature),
        hp=creature.hp if numbers else None,
        max_hp=creature.max_hp if numbers else None,
        band=health_band(creature.hp, creature.max_hp) if numbers else "",
    )
