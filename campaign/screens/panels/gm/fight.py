"""The fights under way, with every figure showing."""

from django.utils.safestring import SafeString

from campaign.fights.actions.ending import xp_for
from campaign.fights.models import Fight, Group, Stage
from campaign.fights.sides import fights_under_way, groups_of
from campaign.screens.panels.fight import members, standing, tile, turns
from campaign.screens.rendering import NOTHING, View
from campaign.screens.scene import Scene, remembered
from campaign.tabletop.models import Creature
from rules.bands import armor_class
from rules.defense import attack_rating
from rules.encounters import goes_by_side


@remembered
def fights(scene: Scene) -> SafeString:
    view = tuple(
        View(
            key=fight.key,
            name=fight.name,
            apart=fight.apart,
            notes=fight.notes,
            round=fight.round,
            paused=fight.stage == Stage.PAUSED,
            has_order=bool(fight.order),
            foes=tuple(group.key for group in groups_of(scene, fight) if not group.band.ally),
            order=_order(scene, fight),
            groups=tuple(_group(scene, group) for group in groups_of(scene, fight)),
            spoils=scene.part("gm/spoils", View(key=fight.key, xp=xp_for(scene, fight))),
        )
        for fight in fights_under_way(scene)
    )
    return scene.html("gm/fight", view) if view else NOTHING


def _order(scene: Scene, fight: Fight) -> SafeString:
    """Those who share a die stand together, under their side's name if it is the side's."""
    by_side = goes_by_side(scene.rules)
    runs: dict[str, list[View]] = {}
    for turn in turns(scene, fight, True):
        runs.setdefault(turn["place"], []).append(turn)
    view = View(key=fight.key, runs=tuple(map(tuple, runs.values())), by_side=by_side)
    return scene.part("gm/order", view)


def _group(scene: Scene, group: Group) -> SafeString:
    band, monster, able = group.band, group.band.monster, standing(scene, group)
    view = View(
        key=group.key,
        band=band,
        label=group.label,
        standing=len(able),
        acted=any(each.acted_at == scene.game.now for each in able),
        ac=None if monster.defense is None else armor_class(monster.defense, scene.rules),
        rating=attack_rating(monster.effective_thac0) if scene.rules.defense_rolls else None,
        tiles=tuple(_foe(scene, each) for each in members(scene, group)),
    )
    return scene.part("gm/group", view)


@remembered
def _foe(scene: Scene, creature: Creature) -> SafeString:
    return scene.part("gm/foe", tile(scene, creature, True))
