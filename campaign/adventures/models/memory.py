"""What has happened in the rooms, and who is in which. All of it undoes."""

from dataclasses import dataclass

from django.db import models

from campaign.adventures.models.key import Room
from campaign.core.codec import from_data, stored_as
from campaign.core.keys import KEY_LENGTH
from campaign.core.models import MomentField, Record
from rules.bands import Band

LONGEST_MARK = 200


class Exploration(Record):
    """Made when there is first something to remember of a room."""

    room = models.ForeignKey(Room, models.DO_NOTHING, editable=False)
    entered = MomentField("first entered", null=True, blank=True)
    searched = models.BooleanField(default=False)
    # Whether the players have been shown its title.
    named = models.BooleanField(default=False, editable=False)

    in_play = "FALSE"

    class Meta(Record.Meta):
        constraints = [*Record.Meta.constraints, models.UniqueConstraint("room", name="one_a_room")]

    def __str__(self) -> str:
        return str(self.room)


class Occupants(Record):
    """A group that was fought in a room, or called out of it."""

    room = models.ForeignKey(Room, models.DO_NOTHING, editable=False)
    # The phrase of the room's text that they came of, if any.
    mark = models.CharField(max_length=LONGEST_MARK, blank=True, editable=False)
    data = models.JSONField(editable=False)
    # The key of their group, while the fight lasts.
    group = models.CharField(max_length=KEY_LENGTH, blank=True, editable=False)
    slain = models.PositiveIntegerField(default=0)
    # Fled or subdued.
    gone = models.PositiveIntegerField(default=0)
    # The HP of each who is still there, and their most.
    survivors = models.JSONField(default=list, editable=False)

    in_play = "FALSE"

    class Meta(Record.Meta):
        verbose_name = "room's foes"
        verbose_name_plural = "rooms' foes"

    def __str__(self) -> str:
        return f"{self.band.monster.name}, in {self.room}"

    @property
    def band(self) -> Band:
        return from_data(self.data, Band)


class Taking(Record):
    """Treasure that has left a room."""

    room = models.ForeignKey(Room, models.DO_NOTHING, editable=False)
    mark = models.CharField(max_length=LONGEST_MARK, blank=True, editable=False)
    what = models.CharField(max_length=200)

    in_play = "FALSE"

    class Meta(Record.Meta):
        verbose_name = verbose_name_plural = "treasure taken"

    def __str__(self) -> str:
        return self.what


@stored_as("text line")
@dataclass(frozen=True)
class Passage:
    """Something read aloud, and the key of its line in the log."""

    text: str
    line: str


class Whereabouts(Record):
    """Where one group of the party is. The main party's `apart` is empty."""

    apart = models.CharField(max_length=40, blank=True, editable=False)
    room = models.ForeignKey(Room, models.DO_NOTHING, editable=False)
    # The key of the room that they were in before.
    came_from = models.CharField(max_length=KEY_LENGTH, blank=True, editable=False)
    # What has been read to them since they came in.
    shown = models.JSONField(default=list, editable=False)

    class Meta(Record.Meta):
        verbose_name_plural = "whereabouts"

    def __str__(self) -> str:
        return f"{self.apart or 'The party'}, in {self.room}"

    @property
    def passages(self) -> list[Passage]:
        return from_data(self.shown, list[Passage])
