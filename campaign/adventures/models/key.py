"""What the GM has written or brought in. No action loads any of it without asking by key."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.db import models

from campaign.core.codec import from_data, stored_as
from campaign.core.folding import fold
from campaign.core.keys import KEY_LENGTH
from campaign.core.models import MomentField, ProseField, Record, Trashable
from campaign.core.models.searchable import Searchable
from rules.adventures.plans import Chamber, Door, Mark, Plan

LONGEST_TITLE = 120
LONGEST_NUMBER = 20
LONGEST_TEXT = 100_000

stored_as("width height chambers corridors doors marks")(Plan)
stored_as("key cells is_round")(Chamber)
stored_as("cell kind leads_east_and_west")(Door)
stored_as("cell kind label")(Mark)


class Prep(Trashable):
    """It is made for good, so undo never unmakes it and need not know what it is part of."""

    in_play = "FALSE"
    timeless = True

    class Meta(Trashable.Meta):
        abstract = True

    def parents(self) -> Iterator[Record]:
        return iter(())


class Adventure(Prep):
    title = models.CharField(max_length=LONGEST_TITLE)
    # The key of the file that it was read from, if that was a PDF.
    pdf = models.CharField(max_length=KEY_LENGTH, blank=True, editable=False)
    # Until the GM has looked over how it was split, and what the reader doubted.
    is_draft = models.BooleanField(default=False, editable=False)
    warnings = models.JSONField(default=list, editable=False)
    timed = models.BooleanField("going from room to room takes time", default=True)

    kept_by_undo = ("is_draft",)

    def __str__(self) -> str:
        return self.title


class Level(Prep):
    adventure = models.ForeignKey(Adventure, models.DO_NOTHING, editable=False)
    # An adventure with one level need not name it.
    name = models.CharField(max_length=LONGEST_TITLE, blank=True)
    position = models.FloatField(default=0, editable=False)
    outdoors = models.BooleanField("it is wilderness, with keyed places", default=False)
    # The key of its wandering table.
    table = models.CharField(max_length=KEY_LENGTH, blank=True, editable=False)
    drawing = models.JSONField(null=True, editable=False)

    kept_by_undo = ("position",)

    def __str__(self) -> str:
        return self.name or self.adventure.title

    @property
    def is_removed(self) -> bool:
        return self.removed or self.adventure.removed

    @cached_property
    def plan(self) -> Plan | None:
        """A generator's map. Each chamber's key is a room's number."""
        return from_data(self.drawing, Plan) if self.drawing else None


@stored_as("to side is_secret feet")
@dataclass(frozen=True)
class Way:
    # A room's key.
    to: str
    side: str = ""
    is_secret: bool = False
    # How far it is, if that is known.
    feet: int = 0


class Room(Prep, Searchable):
    """With no number it is not a place, but an introduction, a table or some stat blocks."""

    level = models.ForeignKey(Level, models.DO_NOTHING, editable=False)
    position = models.FloatField(default=0, editable=False)
    number = models.CharField(max_length=LONGEST_NUMBER, blank=True)
    title = models.CharField(max_length=LONGEST_TITLE, blank=True)
    text = ProseField(max_length=LONGEST_TEXT, blank=True)
    exits = models.JSONField(default=list, editable=False)

    kept_by_undo = ("level_id", "position", "words", "gm_words")

    def __str__(self) -> str:
        return f"{self.number} {self.title}".strip() or "Notes"

    def save(self, **kwargs: Any) -> None:
        self.index()
        super().save(**kwargs)

    def index(self) -> None:
        self.gm_words = fold(f"{self} {self.text}")

    @property
    def is_removed(self) -> bool:
        return self.removed or self.level.is_removed

    @property
    def ways(self) -> list[Way]:
        return from_data(self.exits, list[Way])


class RoomNote(Prep, Searchable):
    room = models.ForeignKey(Room, models.DO_NOTHING, editable=False)
    text = ProseField("note", max_length=5000)
    moment = MomentField(editable=False)
    # None between sessions.
    session = models.PositiveIntegerField(null=True, editable=False)

    kept_by_undo = ("words", "gm_words")

    def __str__(self) -> str:
        return str(self.text)[:80]

    def save(self, **kwargs: Any) -> None:
        self.index()
        super().save(**kwargs)

    def index(self) -> None:
        self.gm_words = fold(self.text)
