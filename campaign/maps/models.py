"""A level's picture, where its rooms are on it, and what has been revealed. All of it undoes."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.db import models

from campaign.adventures.models import Level, Room
from campaign.core.codec import from_data, stored_as
from campaign.core.models import Record
from rules.maps.shapes import Patch, Point, Shape

MOST_MEGAPIXELS = 40

stored_as("points radius")(Shape)
stored_as("shape color")(Patch)


@stored_as("key width height")
@dataclass(frozen=True)
class Picture:
    key: str
    width: int
    height: int

    @property
    def is_sound(self) -> bool:
        fits = (
            min(self.width, self.height) > 0 and self.width * self.height <= MOST_MEGAPIXELS * 1e6
        )
        return fits and self.key.isalnum()

    def is_shaped_like(self, other: "Picture") -> bool:
        return abs(self.width * other.height / (self.height * other.width) - 1) < 0.03


class OnALevel(Record):
    """Levels and rooms are never unmade, so each of these is undone without regard to them."""

    in_play = "FALSE"

    class Meta(Record.Meta):
        abstract = True

    def parents(self) -> Iterator[Record]:
        return iter(())


class Map(OnALevel):
    """A level with a picture shows that, and one without shows its drawing, if it has one."""

    level = models.ForeignKey(Level, models.DO_NOTHING, editable=False)
    picture = models.JSONField(null=True, editable=False)
    # The same ground without the GM's marks.
    clean = models.JSONField(null=True, editable=False)
    patches = models.JSONField(default=list, editable=False)

    timeless = True

    class Meta(OnALevel.Meta):
        constraints = [*Record.Meta.constraints, models.UniqueConstraint("level", name="one_map")]

    def __str__(self) -> str:
        return f"The map of {self.level}"

    @property
    def gms_copy(self) -> Picture | None:
        return from_data(self.picture, Picture) if self.picture else None

    @property
    def players_copy(self) -> Picture | None:
        return from_data(self.clean, Picture) if self.picture and self.clean else self.gms_copy

    @property
    def paint(self) -> tuple[Patch, ...]:
        return from_data(self.patches, tuple[Patch, ...])


class RoomPin(OnALevel):
    room = models.ForeignKey(Room, models.DO_NOTHING, editable=False)
    point = models.JSONField(editable=False)
    outline = models.JSONField(null=True, editable=False)

    timeless = True

    class Meta(OnALevel.Meta):
        constraints = [*Record.Meta.constraints, models.UniqueConstraint("room", name="one_pin")]

    def __str__(self) -> str:
        return f"The pin of {self.room}"


class Reveal(OnALevel):
    """Ground shown or hidden. A later one goes over an earlier."""

    level = models.ForeignKey(Level, models.DO_NOTHING, editable=False)
    hides = models.BooleanField(default=False, editable=False)
    # On a picture: a shape, or else whatever outline this room has.
    shape = models.JSONField(null=True, editable=False)
    room = models.ForeignKey(Room, models.DO_NOTHING, null=True, editable=False)
    # On a drawing.
    cells = models.JSONField(default=list, editable=False)
    # The hidden group that saw it, until they are back.
    apart = models.CharField(max_length=40, blank=True, editable=False)

    def __str__(self) -> str:
        return f"Ground {'hidden' if self.hides else 'revealed'} on {self.level}"


class Mapping(Record):
    """How this table likes its maps."""

    by_hand = models.BooleanField("the players draw their own map", default=False)
    on_entering = models.BooleanField("entering a room reveals it", default=True)

    timeless = True

    def __str__(self) -> str:
        return "How maps are shown"


def shape_from(data: object) -> Shape | None:
    return from_data(data, Shape) if data else None


def point_from(data: object) -> Point:
    return from_data(data, tuple[float, float])
