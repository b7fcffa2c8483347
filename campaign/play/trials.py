from dataclasses import dataclass, replace

from campaign.characters.party import find_character
from campaign.characters.sheets import sheet_of
from campaign.core.records import Records
from campaign.play.rolls import Ask
from campaign.tabletop.models import Creature, Prompt, Wound
from rules.rolls import Trial
from rules.sums import Modifier, nonzero


@dataclass(frozen=True)
class Adjustment:
    """What the roller adds: a one-off modifier, and the wounds that apply this time."""

    modifier: int = 0
    wounds: tuple[str, ...] = ()

    def modifiers(self, records: Records, creature: Creature) -> tuple[Modifier, ...]:
        applied = [w for w in records.of(Wound, creature=creature) if w.key in self.wounds]
        wounds = [Modifier(wound.name, wound.penalty) for wound in applied]
        return nonzero([*wounds, Modifier("one-off", self.modifier)])


UNADJUSTED = Adjustment()


def ticked_on(prompt: Prompt) -> Adjustment:
    """The wounds that the table has agreed apply to a roll that is waiting."""
    return Adjustment(wounds=tuple(prompt.data.get("wounds", ())))


def trial_for(
    records: Records, creature: Creature, ask: Ask, adjustment: Adjustment = UNADJUSTED
) -> Trial:
    sheet = sheet_of(records, find_character(records, creature.key))
    trial = sheet.check(ask.what) if ask.is_check else sheet.save(ask.what, ask.ability)
    extra = nonzero([Modifier(ask.why or "GM", ask.modifier)]) + adjustment.modifiers(
        records, creature
    )
    return replace(trial, label=ask.label, modifiers=trial.modifiers + extra)
