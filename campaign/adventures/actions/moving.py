"""Going from room to room."""

from campaign.adventures.finding import exploration_of, whereabouts
from campaign.adventures.models import Adventure, Room, Whereabouts
from campaign.characters.split_party import everyone_in, groups_not_back, in_hidden_group, together
from campaign.core.access import GM
from campaign.core.act import Act
from campaign.core.actions.corrections import correct
from campaign.core.buttons import button
from campaign.core.events import Event, on
from campaign.core.records import Gone, Records
from campaign.core.registry import action
from campaign.fights.sides import running_fights
from campaign.journeys.actions.dungeon import WANDERING_TABLE, delve
from campaign.journeys.actions.splitting import REJOINED, SPLIT_OFF
from campaign.journeys.march import PLACE_LEFT, set_out, slowest_pace
from campaign.journeys.models import Expedition
from campaign.play.actions.clock import head_on, refuse_while_stopped
from campaign.tabletop.models import Creature
from rules import delving
from rules.refusal import Refusal

ENTERED = "adventures.entered"
# A group has come into a room: their whereabouts, the room that they left, and whether they are
# the first to enter it.
ROOM_ENTERED = Event[[Whereabouts, Room | None, bool]]()


@action
def enter_room(act: Act, key: str, apart: str = "") -> None:
    """The time that the walk takes passes once they are there."""
    room, left = act.get(Room, key), whereabouts(act).get(apart)
    if not room.number:
        raise Refusal(f"{room} has no number, so it is not a place. Give it one first.")
    if apart and apart not in groups_not_back(act):
        raise Gone("group")
    if left and left.room == room:
        raise Refusal(f"They are already in {room}.")
    former = left.room if left else None
    if span := _walk(act, former, room) if former and not apart else 0:
        refuse_while_stopped(act)
    with act.beforehand():
        _set_the_scene(act, room, apart)
    here = next((each for each in act.all(Whereabouts) if each.apart == apart), None)
    here = here or Whereabouts(apart=apart)
    here.room, here.came_from, here.shown = room, former.key if former else "", []
    here.save()
    memory, until = exploration_of(act, room), head_on(act, span) if span else None
    if first := memory.entered is None:
        memory.entered = until or act.now
    memory.save()
    act.log(
        ENTERED,
        room,
        *unseen(act, apart),
        apart=apart,
        title=room.title if memory.named else "",
        gm={"number": room.number, "title": room.title},
        span=span,
        until=until,
    )
    ROOM_ENTERED.announce(act, here, former, first)


def _walk(act: Act, former: Room, room: Room) -> int:
    """The road has its days of travel, and a fight its rounds."""
    if not room.level.adventure.timed or room.level.outdoors or running_fights(act):
        return 0
    act.involve(former)
    feet = next((way.feet for way in former.ways if way.to == room.key), 0)
    act.involve(*together(act, "") if feet else ())
    return delving.walk_takes(feet, slowest_pace(act)[0])


@button(GM)
def time_the_walks(act: Act, key: str) -> None:
    """Or, if they took time, no longer."""
    correct(act, Adventure, key, {"timed": not act.get(Adventure, key).timed})


def unseen(act: Act, apart: str) -> list[Creature]:
    """A line that is about these is kept to their group, if it is hidden."""
    group = [each.creature for each in everyone_in(act, apart)] if apart else []
    act.involve(*group)
    return [creature for creature in group if in_hidden_group(creature)]


def _set_the_scene(act: Act, room: Room, apart: str) -> None:
    """The main party is in a dungeon or on the road, as the room is."""
    act.involve(expedition := act.only(Expedition), room.level, room.level.adventure)
    if apart:
        return
    if expedition.delving == room.level.outdoors:
        delve(act, inside=not room.level.outdoors)
    if room.level.outdoors:
        set_out(act, on_the_road=True)


@on(WANDERING_TABLE)
def the_levels_own(records: Records) -> str:
    here = whereabouts(records).get("")
    if here and isinstance(records, Act):
        records.involve(here, here.room.level)
    return here.room.level.table if here else ""


@on(PLACE_LEFT)
def leave_the_room(act: Act) -> None:
    _forget(act, "")


@on(SPLIT_OFF)
def stay_behind(act: Act, name: str, parted_from: str) -> None:
    """A new group starts in the room that its first member was in."""
    everyone = whereabouts(act)
    if name not in everyone and (theirs := everyone.get(parted_from)):
        _forget(act, name)
        Whereabouts(apart=name, room=theirs.room, came_from=theirs.came_from).save()


@on(REJOINED)
def come_back(act: Act, name: str, hidden_with: str) -> None:
    _forget(act, name)


def _forget(act: Act, apart: str) -> None:
    for each in act.all(Whereabouts):
        if each.apart == apart:
            each.delete()
