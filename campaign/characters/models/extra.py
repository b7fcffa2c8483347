from django.db import models

from campaign.characters.models.character import Character
from campaign.core.models import Game, ProseField, Record, Seat, Trashable
from campaign.tabletop.models import bounded
from rules.time import next_morning

MOST_COUNT = 1_000_000


class Extra(Trashable):
    """A counter or a text field for a group's own house rule, on one sheet or on all."""

    character = models.ForeignKey(Character, models.DO_NOTHING, null=True, editable=False)
    name = models.CharField(max_length=40)
    is_counter = models.BooleanField(default=True, editable=False)
    start = models.IntegerField("starts at", default=0, validators=bounded(-MOST_COUNT, MOST_COUNT))
    resets = models.CharField(
        max_length=10,
        choices={"": "Never", "day": "Each morning", "session": "Each session"},
        blank=True,
    )

    def __str__(self) -> str:
        return self.name

    def period(self, game: Game) -> int:
        """A count lapses when this changes, so a reset needs no timer and no write."""
        if self.resets == "session":
            return game.session_number - (not game.session_key)
        return next_morning(game.now) if self.resets else 0


class ExtraValue(Record):
    extra = models.ForeignKey(Extra, models.DO_NOTHING, editable=False)
    character = models.ForeignKey(Character, models.DO_NOTHING, editable=False)
    count = models.IntegerField(default=0, validators=bounded(-MOST_COUNT, MOST_COUNT))
    period = models.BigIntegerField(default=0, editable=False)
    text = ProseField(max_length=2000, blank=True)

    def __str__(self) -> str:
        return f"{self.character}: {self.extra}"

    def writable_by(self, seat: Seat) -> bool:
        return self.character.is_run_by(seat)
