from typing import Any

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models

from campaign.core.keys import KEY_LENGTH
from campaign.core.models import MomentField, Trashable
from campaign.core.models.inert import InertField
from campaign.core.models.record import LoadedRows
from rules.harm import MOST_HP, State, Vitals, state_on_arrival

STATES = {
    State.UP.value: "Up",
    State.DOWN.value: "Unconscious at 0 HP",
    State.DYING.value: "Dying",
    State.DEAD.value: "Dead",
}
FLED, SURRENDERED = "fled", "surrendered"
UNSEEN = "Something unseen"


def bounded(least: int, most: int) -> list[Any]:
    return [MinValueValidator(least), MaxValueValidator(most)]


class Creature(Trashable):
    """Anything with hit points."""

    name = models.CharField(max_length=60)
    # Crossing 0 changes `state` too, and the rest is only counting.
    hp = InertField("HP", validators=bounded(-MOST_HP, MOST_HP))
    max_hp = models.IntegerField("maximum HP", validators=bounded(1, MOST_HP))
    state = models.CharField(max_length=10, choices=STATES, default=State.UP.value)
    is_pc = models.BooleanField(default=True, editable=False)

    # What the players know of a foe. Its group in a fight sets these.
    alias = models.CharField(max_length=80, blank=True, editable=False)
    hidden = models.BooleanField(default=False, editable=False)
    numbers_known = models.BooleanField(default=True, editable=False)
    # A named NPC between fights, who keeps their wounds and takes no part.
    offstage = models.BooleanField(default=False, editable=False)
    quit = models.CharField(max_length=12, blank=True, editable=False)
    # Counted only during a fight, for the rest that follows it.
    lost_in_fight = InertField(null=True, editable=False)

    acted_at = MomentField(null=True, editable=False)
    aiming_at = models.CharField(max_length=KEY_LENGTH, blank=True, editable=False)
    # In a split party: the group that it is with, and whether the others may see that group.
    apart = models.CharField(max_length=40, blank=True, editable=False)
    veiled = models.BooleanField(default=False, editable=False)

    wound_rolls = models.IntegerField(
        "earlier wound rolls",
        default=0,
        validators=bounded(0, 99),
        help_text="Each is −1 on the next roll on the Table of Wounds.",
    )
    first_aids = models.IntegerField("first aids left", default=0, validators=bounded(0, 99))
    dropped_at = MomentField(null=True, editable=False)
    # Counts the dying clocks started, so that a death save knows which it belongs to.
    drops = models.IntegerField(default=0, editable=False)
    rounds_tended = models.IntegerField(default=0, editable=False)
    next_wine = MomentField("next flagon of wine", null=True, blank=True)

    died_at = MomentField(null=True, editable=False)
    cause_of_death = models.CharField(max_length=200, blank=True)
    body_destroyed = models.BooleanField(default=False)
    # The timers that were running at its death, which go on if it lives again.
    suspended = models.JSONField(default=list, editable=False)

    in_play = "NOT removed"

    def __str__(self) -> str:
        return self.name

    @property
    def public_name(self) -> str:
        return UNSEEN if self.hidden else self.alias or self.name

    def name_for(self, *, gm: bool) -> str:
        return self.name if gm else self.public_name

    @property
    def vitals(self) -> Vitals:
        return Vitals(self.hp, self.max_hp, State(self.state), self.is_pc)

    @vitals.setter
    def vitals(self, vitals: Vitals) -> None:
        if vitals.state == State.DYING and self.state != State.DYING:
            self.dropped_at = None  # A new dying clock starts.
        if self.lost_in_fight is not None:
            self.lost_in_fight += max(self.hp - vitals.hp, 0)
        self.hp, self.state = vitals.hp, vitals.state.value

    @property
    def is_dead(self) -> bool:
        return self.state == State.DEAD

    @property
    def is_dying(self) -> bool:
        return self.state == State.DYING

    def stale_at(self, before: dict[str, Any]) -> int | None:
        # Had it stayed, any later morning or session would have touched it.
        return 0 if self.removed and not before["removed"] else None

    def after_correction(self, changed: set[str], records: LoadedRows) -> None:
        crossed_zero = (self.hp > 0) != (self.state == State.UP)
        if "hp" in changed and "state" not in changed and crossed_zero and not self.is_dead:
            self.state = state_on_arrival(self.hp, records.rules, is_pc=self.is_pc).value
            changed.add("state")
        if "state" in changed:
            self.dropped_at = None
