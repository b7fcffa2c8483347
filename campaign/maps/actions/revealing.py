"""Lifting and lowering the fog. An action only notes the ground: it is cut out when asked for."""

from campaign.adventures.actions.moving import ROOM_ENTERED
from campaign.adventures.models import Level, Room, Whereabouts
from campaign.characters.split_party import is_hidden
from campaign.core.access import GM
from campaign.core.act import Act
from campaign.core.buttons import button
from campaign.core.codec import to_data
from campaign.core.events import on
from campaign.core.registry import action
from campaign.journeys.actions.splitting import REJOINED
from campaign.maps.ground import Ground, pin_of
from campaign.maps.models import Mapping, Reveal
from rules.adventures.plans import Cell
from rules.maps.exploring import secret_doors, seen_from, swept
from rules.maps.shapes import Shape
from rules.refusal import Refusal


@action
def reveal_ground(act: Act, key: str, shape: Shape, *, hides: bool = False) -> None:
    ground = _mapped(act, act.get(Level, key))
    reveal = Reveal(level=ground.level, hides=hides)
    if plan := ground.plan:
        reveal.cells = to_data(sorted(swept(plan, shape, hides=hides)))
        if not reveal.cells:
            return
    else:
        reveal.shape = to_data(shape)
    reveal.save()
    act.log("maps.revealed", public=False, what="Ground", hides=hides)


@action
def find_secret_door(act: Act, key: str, cell: Cell, *, hides: bool = False) -> None:
    ground = _mapped(act, act.get(Level, key))
    if not ground.plan or cell not in secret_doors(ground.plan):
        raise Refusal("There is no secret door there.")
    Reveal(level=ground.level, hides=hides, cells=[list(cell)]).save()
    act.log("maps.revealed", public=False, what="A secret door", hides=hides)


@button(GM)
def reveal_room(act: Act, key: str) -> None:
    """Without anyone going in."""
    room = act.get(Room, key)
    ground = _mapped(act, room.level)
    reveal, pin = _of_a_room(act, ground, room), pin_of(act, room)
    if not (reveal.cells if ground.plan else pin and pin.outline):
        raise Refusal(f"{room} has no outline on the map. Draw one, or use the brush.")
    reveal.save()
    act.log("maps.revealed", public=False, what=str(room), hides=False)


@action
def set_mapping(act: Act, *, by_hand: bool, on_entering: bool) -> None:
    mapping = act.only(Mapping)
    mapping.by_hand, mapping.on_entering = by_hand, on_entering
    mapping.save()
    act.log("maps.mapping", public=False, by_hand=by_hand, on_entering=on_entering)


@on(ROOM_ENTERED)
def reveal_on_entering(act: Act, here: Whereabouts, left: Room | None, first: bool) -> None:
    """It is noted even with no map, so that one added later shows where they have been."""
    if (mapping := act.only(Mapping)).pk:
        act.involve(mapping)
    if mapping.on_entering:
        reveal = _of_a_room(act, Ground(act, here.room.level), here.room, left)
        reveal.apart = here.apart if here.apart and is_hidden(act, here.apart) else ""
        reveal.save()


@on(REJOINED)
def share_their_map(act: Act, name: str, hidden_with: str) -> None:
    for reveal in act.where(Reveal, apart=name):
        reveal.apart = hidden_with
        reveal.save()


def _mapped(act: Act, level: Level) -> Ground:
    ground = Ground(act, level)
    if not ground.size:
        raise Refusal(f"{level} has no map.")
    if ground.map.pk:
        act.involve(ground.map)
    return ground


def _of_a_room(act: Act, ground: Ground, room: Room, left: Room | None = None) -> Reveal:
    reveal = Reveal(level=room.level, room=room)
    if room.level.drawing:
        pins = (pin_of(act, each) for each in (room, left) if each)
        act.involve(room, *(row for row in (ground.map, *pins) if row and row.pk))
    if (plan := ground.plan) and (chamber := ground.chamber(room.key, room.number)):
        cells = seen_from(plan, chamber)
        # With no exit between the two they went some other way, which only the GM knows.
        is_next_door = left and left.level == room.level and _are_joined(left, room)
        if left and is_next_door and (start := ground.chamber(left.key, left.number)):
            cells.update(plan.way(start, chamber.key))
        reveal.cells = to_data(sorted(cells))
    return reveal


def _are_joined(one: Room, other: Room) -> bool:
    return any(way.to == to.key for room, to in ((one, other), (other, one)) for way in room.ways)
