"""A map as each audience sees it, ready for its template. Distances are pixels, or squares."""

from base64 import b64encode
from collections.abc import Iterator, Set
from dataclasses import dataclass, replace

from django.urls import reverse

from campaign.adventures.finding import entered_in, whereabouts
from campaign.adventures.models import Level, Room
from campaign.characters.split_party import sight_of
from campaign.core.models import Seat
from campaign.core.records import Records
from campaign.maps.cutting import Cutout
from campaign.maps.ground import Ground, groups_unseen, levels_explored
from campaign.maps.models import Mapping, Picture
from rules.adventures.plans import Plan
from rules.maps.drawing import Drawing, corner_of, draw
from rules.maps.exploring import floor_of, secret_doors
from rules.maps.shapes import Box, Point, Shape


@dataclass(frozen=True)
class Spot:
    x: float
    y: float
    label: str = ""


@dataclass(frozen=True)
class Seen:
    """All that players get. It is measured from the corner of what they know."""

    frame: Box
    party: tuple[Spot, ...]
    drawing: Drawing | None = None
    address: str = ""


@dataclass(frozen=True)
class Trace:
    """A shape as SVG."""

    path: str
    width: float
    ink: str = ""


@dataclass(frozen=True)
class Keyed:
    key: str
    number: str
    title: str
    spot: Spot | None
    outline: Trace | None
    # "here", "known" or "".
    state: str


@dataclass(frozen=True)
class Whole:
    """The GM's."""

    level: str
    name: str
    frame: Box
    rooms: tuple[Keyed, ...]
    by_hand: bool
    # For a drawing: all of it, the part that players know, and what only the GM does.
    drawing: Drawing | None = None
    known: Drawing | None = None
    secret_doors: tuple[tuple[int, int], ...] = ()
    features: tuple[Spot, ...] = ()
    # For a picture.
    address: str = ""
    fog: tuple[Trace, ...] = ()
    patches: tuple[tuple[str, Trace], ...] = ()
    has_clean_copy: bool = False
    copies_differ: bool = False

    @property
    def party(self) -> list[Spot]:
        return [room.spot for room in self.rooms if room.spot and room.state == "here"]


def seen_of(records: Records, level: Level, unseen: Set[str]) -> Seen | None:
    """None if there is nothing to show them."""
    if records.only(Mapping).by_hand:
        return None
    ground = Ground(records, level, unseen)
    if (plan := ground.plan) and (known := ground.known(plan)):
        left, top = corner_of(known)
        right, bottom = (max(axis) + 1 for axis in zip(*known, strict=True))
        within = Box(left, top, right - left, bottom - top)
        frame = Box(-1, -1, within.width + 2, within.height + 2)
        return Seen(frame, tuple(_party(ground, plan, within)), draw(plan, known, (left, top)))
    if cutout := Cutout.for_players(ground):
        frame = replace(cutout.frame, left=0, top=0)
        address = reverse("seen_map", args=[records.campaign.key, level.key, cutout.seal])
        return Seen(frame, tuple(_party(ground, cutout.picture, cutout.frame)), address=address)
    return None


def maps_to_keep(records: Records, seat: Seat) -> Iterator[Seen]:
    """Each that this seat has explored, with its picture inside it, for a page that is saved."""
    unseen = groups_unseen(records, sight_of(records, seat))
    for level in levels_explored(records, unseen):
        if seen := seen_of(records, level, unseen):
            if cutout := Cutout.for_players(Ground(records, level, unseen)):
                jpeg = b64encode(cutout.jpeg(records.campaign) or b"").decode()
                seen = replace(seen, address=f"data:image/jpeg;base64,{jpeg}")
            yield seen


def whole_of(records: Records, level: Level) -> Whole | None:
    ground = Ground(records, level)
    if not (size := ground.size):
        return None
    whole = Whole(
        level=level.key,
        name=str(level),
        frame=Box(0, 0, *size),
        rooms=tuple(_keyed(ground, size)),
        by_hand=records.only(Mapping).by_hand,
    )
    if plan := ground.plan:
        return replace(
            whole,
            drawing=draw(plan, floor_of(plan)),
            known=draw(plan, ground.known(plan)),
            secret_doors=tuple(sorted(secret_doors(plan))),
            features=tuple(Spot(*m.cell, m.label) for m in plan.marks if m.kind == "feature"),
        )
    own, theirs = ground.map.gms_copy, ground.map.players_copy
    assert own
    assert theirs
    return replace(
        whole,
        address=reverse("map_picture", args=[records.campaign.key, level.key, own.key]),
        fog=tuple(_trace(s.shape, size, "white" if s.hides else "black") for s in ground.strokes()),
        patches=tuple((p.name, _trace(p.shape, size, p.color)) for p in ground.map.paint),
        has_clean_copy=bool(ground.map.clean),
        copies_differ=not own.is_shaped_like(theirs),
    )


def _party(ground: Ground, sheet: Plan | Picture, within: Box) -> Iterator[Spot]:
    for apart, here in whereabouts(ground.records).items():
        room = here.room
        is_in_sight = apart not in ground.unseen and room.level == ground.level
        if is_in_sight and (point := ground.point(room.key, room.number)):
            spot = _spot(point, (sheet.width, sheet.height), (within.left, within.top))
            if 0 <= spot.x <= within.width and 0 <= spot.y <= within.height:
                yield replace(spot, label=apart)


def _keyed(ground: Ground, size: tuple[int, int]) -> Iterator[Keyed]:
    records, level = ground.records, ground.level
    here = {each.room.key for each in whereabouts(records).values()}
    entered = entered_in(records, level.adventure)
    columns = "position", "key", "number", "title"
    for _, key, number, title in sorted(records.values(Room, columns, level=level, removed=False)):
        if number:
            point, pin = ground.point(key, number), ground.pins.get(key)
            outline = _trace(pin.outline, size) if pin and pin.outline and not ground.plan else None
            state = "here" if key in here else "known" if key in entered else ""
            yield Keyed(key, number, title, _spot(point, size) if point else None, outline, state)


def _spot(point: Point, size: tuple[int, int], origin: Point = (0, 0)) -> Spot:
    return Spot(round(point[0] * size[0] - origin[0], 1), round(point[1] * size[1] - origin[1], 1))


def _trace(shape: Shape, size: tuple[int, int], ink: str = "") -> Trace:
    placed = shape.on(*size)
    points = " ".join(f"{x:.0f} {y:.0f}" for x, y in placed.points)
    return Trace(f"M{points}{'h0' if shape.radius else 'z'}", round(2 * placed.radius, 1), ink)
