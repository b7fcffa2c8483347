from dataclasses import dataclass

from campaign.core.records import Records
from campaign.tabletop.models import Condition, Creature, Timer, Wound
from campaign.tabletop.prompts import Waiting, prompts_on
from campaign.tabletop.timers import Due, timers_on
from rules.effects import UNCONSCIOUS, Effect
from rules.harm import State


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

    @property
    def soak(self) -> int:
        return sum(effect.soak for effect in self.effects)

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
        """In danger, or yet to learn from the Table of Wounds whether it is."""
        return self.is_in_danger or bool(
            prompts_on(self.records, self.creature, Waiting.WOUND_ROLL)
        )

    @property
    def can_recover(self) -> bool:
        return not self.creature.is_dead and not self.is_in_danger

    @property
    def is_owed_first_aid(self) -> bool:
        """Once for each wound roll, and to whoever is down with none to come, however that was."""
        creature = self.creature
        is_down = creature.is_pc and creature.state == State.DOWN
        stranded = (
            is_down
            and self.records.rules.zero_hp == "wounds"
            and not prompts_on(self.records, creature, Waiting.WOUND_ROLL)
        )
        return not creature.is_dead and (creature.first_aids > 0 or stranded)

    @property
    def care(self) -> Timer | None:
        """The tending or first aid that it is being given."""
        return next(iter(timers_on(self.records, self.creature, Due.TENDING, Due.FIRST_AID)), None)

    @property
    def nursing(self) -> Timer | None:
        """The tending or first aid that it is giving."""
        return next(iter(self.records.of(Timer, helper=self.creature)), None)
