from dataclasses import dataclass

from campaign.core.events import Poll
from campaign.core.records import Records
from campaign.tabletop.models import Condition, Creature, Prompt, Timer, Wound
from campaign.tabletop.prompts import Waiting
from campaign.tabletop.timers import Due, timers_on
from rules.effects import UNCONSCIOUS, Effect
from rules.harm import State
from rules.sheet import Sheet

# What else changes a creature's numbers, given its sheet if it has one. Last comes the one number
# that is wanted, or "" for all.
STANDING_EFFECTS = Poll[[Creature, Sheet | None, str], tuple[Effect, ...]]()


@dataclass(frozen=True)
class Health:
    """What a creature's state, wounds and conditions come to together."""

    records: Records
    creature: Creature

    @property
    def wounds(self) -> list[Wound]:
        return self.records.of(Wound, creature=self.creature)

    @property
    def conditions(self) -> list[Condition]:
        return self.records.of(Condition, creature=self.creature)

    @property
    def effects(self) -> tuple[Effect, ...]:
        return tuple(condition.effect(condition.name) for condition in self.conditions)

    def all_effects(self, sheet: Sheet | None = None, *, on: str = "") -> tuple[Effect, ...]:
        standing = STANDING_EFFECTS.first(self.records, self.creature, sheet, on)
        return self.effects + (standing or ())

    @property
    def soak(self) -> int:
        return sum(effect.soak for effect in self.all_effects(on="soak"))

    @property
    def is_conscious(self) -> bool:
        out = any(condition.leaves == UNCONSCIOUS for condition in self.conditions)
        return self.creature.state == State.UP and not out

    @property
    def can_act(self) -> bool:
        held = any(c.leaves for c in self.conditions) or any(w.incapacitates for w in self.wounds)
        return self.is_conscious and not held

    @property
    def is_fighting(self) -> bool:
        return self.can_act and not self.creature.quit

    @property
    def is_bleeding(self) -> bool:
        """A Fatal Wound is counting down."""
        return any(wound.untreated for wound in self.wounds)

    @property
    def is_in_danger(self) -> bool:
        return self.creature.is_dying or self.is_bleeding

    @property
    def is_at_deaths_door(self) -> bool:
        return self.is_in_danger or self.awaits_its_fate

    @property
    def awaits_its_fate(self) -> bool:
        """It is down, and what comes of that has yet to be rolled."""
        prompts = self.records.of(Prompt, creature=self.creature)
        is_down = self.creature.state != State.UP
        return any(p.kind == Waiting.WOUND_ROLL or (is_down and p.holds_clock) for p in prompts)

    @property
    def can_recover(self) -> bool:
        return not self.creature.is_dead and not self.is_in_danger

    @property
    def is_owed_first_aid(self) -> bool:
        """Once for each wound roll, and to whoever is down with none to come, however that was."""
        creature = self.creature
        is_down = creature.is_pc and creature.state == State.DOWN
        stranded = is_down and self.records.rules.zero_hp != "dying" and not self.awaits_its_fate
        return not creature.is_dead and (creature.first_aids > 0 or stranded)

    @property
    def care(self) -> Timer | None:
        """The tending or first aid that it is being given."""
        return next(iter(timers_on(self.records, self.creature, Due.TENDING, Due.FIRST_AID)), None)

    @property
    def nursing(self) -> Timer | None:
        """The tending or first aid that it is giving."""
        return next(iter(self.records.of(Timer, helper=self.creature)), None)
