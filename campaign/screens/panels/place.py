"""Where the party is, as the players know it, and what is counting down there."""

from django.utils.safestring import SafeString

from campaign.adventures.finding import exploration_of, room_of, shown_to, whereabouts
from campaign.adventures.models import Passage, Whereabouts
from campaign.characters.models import Character
from campaign.characters.split_party import Sight, in_sight, is_hidden
from campaign.journeys.models import DUNGEON, ROAD, TOWN, Expedition
from campaign.screens.panels.ailments import countdown
from campaign.screens.panels.arms import targets_of
from campaign.screens.rendering import NOTHING, View
from campaign.screens.scene import Scene, remembered
from campaign.tabletop.models import Creature, Timer
from campaign.tabletop.timers import Due

NAMES = {DUNGEON: "In the dungeon", ROAD: "On the road", TOWN: "In town"}


@remembered
def name(scene: Scene, apart: str = "") -> str:
    """A room's title, once the GM has shown it."""
    room = room_of(scene, apart)
    is_named = room and room.title and exploration_of(scene, room).named
    return room.title if room and is_named else NAMES[scene.only(Expedition).place]


@remembered
def passages(scene: Scene, here: Whereabouts) -> tuple[Passage, ...]:
    with scene.asking_the_log():
        return shown_to(scene, here)


@remembered
def on_a_phone(scene: Scene, character: Character, gm: bool) -> SafeString:
    """In a fight, the weapons have its room."""
    apart = character.creature.apart
    if targets_of(scene, apart, gm):
        return NOTHING
    here = whereabouts(scene).get(apart)
    read = tuple(each.text for each in passages(scene, here)) if here else ()
    return scene.html("play/place", View(name=name(scene, apart), read=read))


@remembered
def on_the_display(scene: Scene) -> SafeString:
    return scene.html("display/place", View(name=name(scene), campaign=scene.campaign.name))


@remembered
def read_on_the_display(scene: Scene) -> SafeString:
    """The last thing read to each group that the whole table may see."""
    in_view = (
        e for e in whereabouts(scene).values() if not (e.apart and is_hidden(scene, e.apart))
    )
    latest = dict.fromkeys(each.text for here in in_view for each in passages(scene, here)[-1:])
    return scene.html("play/read", View(read=tuple(latest))) if latest else NOTHING


@remembered
def own_timers(scene: Scene, creature: Creature) -> tuple[View, ...]:
    """The torch that they hold, and the spells that they have cast."""
    own = [timer for timer in scene.of(Timer, creature=creature) if _is_told(timer)]
    return tuple(_timer(scene, timer) for timer in own)


@remembered
def timers(scene: Scene, sight: Sight, but: Creature | None = None) -> SafeString:
    lines = tuple(
        _timer(scene, timer)
        for timer in scene.all(Timer)
        if _is_told(timer)
        and (not timer.creature or (timer.creature != but and in_sight(timer.creature, sight)))
    )
    return scene.html("play/timers", View(timers=lines)) if lines else NOTHING


def _is_told(timer: Timer) -> bool:
    return timer.kind in (Due.CUSTOM, Due.LIGHT) and not timer.secret


def _timer(scene: Scene, timer: Timer) -> View:
    return View(label=timer.label, light=timer.kind == Due.LIGHT, countdown=countdown(scene, timer))
