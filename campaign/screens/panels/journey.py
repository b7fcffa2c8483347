"""The GM's middle column, outside a fight: the dungeon, the road and the town."""

from django.utils.safestring import SafeString

from campaign.characters.models import Spoil
from campaign.characters.split_party import groups_not_back, in_hidden_group
from campaign.fights.sides import fight_of
from campaign.journeys.march import marching_order, slowest_pace
from campaign.journeys.models import Expedition, RandomTable
from campaign.journeys.rations import days_of_food
from campaign.screens.panels.party import sheet
from campaign.screens.rendering import View
from campaign.screens.scene import Scene, remembered
from campaign.tabletop.models import Creature
from campaign.tabletop.timers import Due, timers_of_kind
from rules import travel
from rules.time import describe_time_left


@remembered
def journey(scene: Scene) -> SafeString:
    groups = tuple(_group(scene, *group) for group in groups_not_back(scene).items())
    if fight_of(scene, ""):
        return scene.html("journey/groups", View(groups=groups))
    expedition, order = scene.only(Expedition), marching_order(scene)
    pace, slowest = slowest_pace(scene, sheet)
    view = View(
        groups=groups,
        order=tuple((each.creature.key, str(each)) for each in order),
        pace=pace,
        slowest=slowest,
        delving=expedition.delving,
        light=_left(scene, Due.LIGHT),
        wandering=_left(scene, Due.WANDERING),
        rest=_left(scene, Due.WEARY),
        terrain=expedition.terrain,
        terrains=tuple(
            (name, travel.miles(pace, expedition.figures(name), scene.rules))
            for name in travel.TERRAINS
        ),
        camps_safely=expedition.camps_safely,
        food=days_of_food(scene, "") if scene.rules.track_rations else None,
        tables=tuple((table.key, table.name) for table in scene.all(RandomTable)),
        unshared=sum(spoil.xp for spoil in scene.all(Spoil)),
    )
    return scene.html("journey/journey", view)


def _left(scene: Scene, kind: str) -> str:
    """Until the last of the main party's timers of this kind."""
    dues = [t.due for t in timers_of_kind(scene, kind) if not (t.creature and t.creature.apart)]
    return describe_time_left(max(dues) - scene.game.now) if dues else ""


def _group(scene: Scene, name: str, members: list[Creature]) -> View:
    return View(
        name=name,
        members=", ".join(f"{each} (dead)" if each.is_dead else each.name for each in members),
        alive=any(not each.is_dead for each in members),
        hidden=in_hidden_group(members[0]),
        fighting=bool(fight_of(scene, name)),
    )
