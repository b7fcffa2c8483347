"""The middle of the screen: the dungeon, the road and the town. A hit changes none of them."""

from django.utils.safestring import SafeString

from campaign.adventures.finding import room_of
from campaign.adventures.models import Adventure
from campaign.characters.models import Character, Spoil, Stash
from campaign.characters.party import living
from campaign.characters.split_party import groups_not_back, in_hidden_group
from campaign.downtime.models import events_from
from campaign.fights.sides import fight_of, prepared_fights, running_fights
from campaign.journeys.actions.dungeon import road_table, wandering_table
from campaign.journeys.march import lights_of, marching_order
from campaign.journeys.models import DUNGEON, ROAD, TOWN, Expedition, RandomTable
from campaign.journeys.rations import days_of_food
from campaign.screens.panels.ailments import countdown
from campaign.screens.panels.party import sheet
from campaign.screens.rendering import View
from campaign.screens.scene import Scene, remembered
from campaign.tabletop.models import Creature, Timer
from campaign.tabletop.timers import Due, time_left, timers_of_kind
from campaign.town.orders import standing_orders
from rules import delving, encumbrance, travel, wandering
from rules.advancement import xp_for_next_level
from rules.coins import describe_coins
from rules.time import day_of

PLACE_ICONS = ((DUNGEON, "door-open"), (ROAD, "mountain"), (TOWN, "house"))
TERRAIN_ICONS = {
    "road": "route",
    "clear": "wheat",
    "forest": "trees",
    "hills": "mountain",
    "desert": "sun",
    "mountains": "mountain-snow",
    "swamp": "waves",
    "jungle": "tree-palm",
}
EVENTS_SHOWN = 4


@remembered
def journey(scene: Scene) -> SafeString:
    folded = bool(running_fights(scene))
    marchers = tuple(_marcher(scene, each) for each in marching_order(scene))
    slowest = min(marchers, key=lambda each: each["pace"], default=None)
    shared = View(folded=folded, marchers=marchers, slowest=slowest, prepared=_prepared(scene))
    place, room = scene.only(Expedition).place, room_of(scene)
    # A room has the space that the dungeon's or the road's own view would take.
    under, over = View(shared, folded=True), place if room else ""
    view = View(
        place=place,
        has_rooms=_has_rooms(scene),
        places=PLACE_ICONS,
        fighting=bool(fight_of(scene, "")),
        tables=tuple((table.key, table.name) for table in scene.all(RandomTable)),
        groups=tuple(_group(scene, *group) for group in groups_not_back(scene).items()),
        views=(
            _dungeon(scene, under if over == DUNGEON else shared),
            _road(scene, under if over == ROAD else shared),
            _town(scene, shared),
        ),
    )
    return scene.html("gm/journey", view)


def _dungeon(scene: Scene, shared: View) -> SafeString:
    expedition, lights = scene.only(Expedition), _main_partys(scene, Due.LIGHT)
    key = wandering_table(scene)
    view = View(
        shared,
        delving=expedition.delving,
        bearers=tuple(timer.creature.key for timer in lights),
        lights=tuple(light for each in marching_order(scene) for light in _lights(scene, each)),
        light=_left(scene, lights),
        wandering=_left(scene, _main_partys(scene, Due.WANDERING)),
        rest=_left(scene, _main_partys(scene, Due.WEARY)),
        table=_table(scene, key) or wandering.level_for(scene.rules.base_game, key).name,
    )
    return scene.part("gm/dungeon", view)


def _road(scene: Scene, shared: View) -> SafeString:
    expedition = scene.only(Expedition)
    pace = shared["slowest"]["pace"] if shared["slowest"] else 0
    terrains = tuple(
        View(
            name=name,
            icon=TERRAIN_ICONS[name],
            figures=expedition.figures(name),
            miles=travel.miles(pace, expedition.figures(name), scene.rules),
        )
        for name in travel.TERRAINS
    )
    view = View(
        shared,
        terrain=expedition.terrain,
        terrains=terrains,
        camps_safely=expedition.camps_safely,
        food=days_of_food(scene, "") if scene.rules.track_rations else None,
        table=_table(scene, road_table(scene)),
        events=_events(scene),
    )
    return scene.part("gm/road", view)


def _town(scene: Scene, shared: View) -> SafeString:
    spoils = scene.all(Spoil)
    view = View(
        folded=shared["folded"],
        learners=tuple(_learner(scene, each) for each in living(scene)),
        spoils=tuple((spoil.what, spoil.xp) for spoil in spoils),
        unshared=sum(spoil.xp for spoil in spoils),
        stash=describe_coins(coins) if any((coins := scene.only(Stash).coins).values()) else "",
        mending=tuple(
            (timer.creature.name, timer.wound.name, countdown(scene, timer))
            for timer in timers_of_kind(scene, Due.RECOVERY)
            if timer.creature.is_pc and not timer.creature.is_dead
        ),
        events=_events(scene),
        orders=tuple((o.creature.name, o.text, o.needs_a_ruling) for o in standing_orders(scene)),
    )
    return scene.part("gm/town", view)


@remembered
def _marcher(scene: Scene, character: Character) -> View:
    own = sheet(scene, character)
    return View(
        key=character.creature.key,
        name=str(character),
        pace=encumbrance.movement(own).total,
        chances=tuple((deed, *delving.odds(own, deed)) for deed in delving.DEEDS),
    )


@remembered
def _lights(scene: Scene, character: Character) -> tuple[View, ...]:
    return tuple(
        View(key=i.key, who=str(character), name=i.name, quantity=i.quantity, burning=bool(i.flame))
        for i in lights_of(scene, character)
    )


@remembered
def _learner(scene: Scene, character: Character) -> View:
    own = sheet(scene, character)
    needed = xp_for_next_level(own) or own.row.xp
    return View(
        key=character.creature.key,
        name=str(character),
        span=needed - own.row.xp,
        gained=max(own.xp - own.row.xp, 0),
        short=max(needed - own.xp, 0),
    )


@remembered
def _has_rooms(scene: Scene) -> bool:
    return bool(scene.values(Adventure, ["key"], removed=False))


@remembered
def _prepared(scene: Scene) -> tuple[View, ...]:
    return tuple(
        View(key=fight.key, name=str(fight), foes=", ".join(map(str, groups)))
        for fight, groups in prepared_fights(scene)
        if groups
    )


@remembered
def _events(scene: Scene) -> tuple[View, ...]:
    today = day_of(scene.game.now)
    return tuple(
        View(key=each.key, name=each.name, secret=each.secret, days=day - today)
        for day, each in events_from(scene, today)[:EVENTS_SHOWN]
    )


def _table(scene: Scene, key: str) -> str:
    return next((table.name for table in scene.all(RandomTable) if table.key == key), "")


def _main_partys(scene: Scene, kind: str) -> list[Timer]:
    return [t for t in timers_of_kind(scene, kind) if not (t.creature and t.creature.apart)]


def _left(scene: Scene, timers: list[Timer]) -> str:
    """Until the last of them."""
    return time_left(max(timers, key=lambda t: t.due), scene.game.now) if timers else ""


def _group(scene: Scene, name: str, members: list[Creature]) -> View:
    return View(
        name=name,
        members=", ".join(f"{each} (dead)" if each.is_dead else each.name for each in members),
        alive=any(not each.is_dead for each in members),
        hidden=in_hidden_group(members[0]),
        fighting=bool(fight_of(scene, name)),
    )
