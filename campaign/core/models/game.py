import json
from functools import lru_cache

from django.db import models

from campaign.core.codec import from_data
from campaign.core.keys import KEY_LENGTH
from campaign.core.models.moment import MomentField
from campaign.core.models.record import Record
from rules.options import DEFAULT_PRESET, Ruleset
from rules.time import HOUR


@lru_cache(maxsize=64)
def _ruleset(options: str) -> Ruleset:
    return from_data(json.loads(options), Ruleset)


class Game(Record):
    """A campaign's rules and clock: one row, which everything else depends on."""

    preset = models.CharField(max_length=30, default=DEFAULT_PRESET, editable=False)
    options = models.JSONField(default=dict, editable=False)
    now = MomentField(default=8 * HOUR, editable=False)
    # Where the clock was going when something stopped it.
    heading_for = MomentField(null=True, editable=False)
    session_key = models.CharField(max_length=KEY_LENGTH, blank=True, editable=False)
    session_number = models.PositiveIntegerField(
        default=1, help_text="Of the session under way, or else of the next."
    )

    sweeping = True
    removable = False
    _parsed: tuple[object, Ruleset] | None = None

    class Meta(Record.Meta):
        constraints = [models.UniqueConstraint("campaign", name="one_game_a_campaign")]

    def __str__(self) -> str:
        return "The game"

    @property
    def rules(self) -> Ruleset:
        """`options` is replaced, and never changed in place."""
        if self._parsed is None or self._parsed[0] is not self.options:
            self._parsed = self.options, _ruleset(json.dumps(self.options))
        return self._parsed[1]

    @property
    def grit_is_live(self) -> bool:
        return bool(self.session_key) and self.rules.grit
