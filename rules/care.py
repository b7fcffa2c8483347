"""Long-term care: healing spells, cures, and mending limbs."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from rules.catalog import Catalog
from rules.delving import Chance, in_six
from rules.dice import Dice
from rules.expressions import Pool, Rolled
from rules.magic import slots_at
from rules.refusal import Refusal
from rules.sheet import Sheet
from rules.spells import Spell
from rules.time import DAY, WEEK

SPELL_SAVES = WEEK
MEDICINE_GP_A_HIT_DIE = 50
SETS_WRONG = 2


@dataclass(frozen=True)
class Regimen:
    """How a party spends its downtime. Anyone not named rests and eats."""

    busy: tuple[str, ...] = ()
    hungry: tuple[str, ...] = ()
    # Each patient's healer. An empty name is a healer from outside the party.
    healers: dict[str, str] = field(default_factory=dict)

    def rests(self, who: str) -> bool:
        return who not in self.busy and who not in self.healers.values()

    def check(self) -> None:
        own = [healer for healer in self.healers.values() if healer]
        if len(own) != len(set(own)):
            raise Refusal("A healer can nurse only one patient a day.")
        if any(not self.rests(patient) or patient in self.hungry for patient in self.healers):
            raise Refusal("A patient must rest and eat, and so cannot nurse anyone.")


def days_to_mend(now: int, mended_at: Iterable[int], *, nursed: bool) -> int:
    """For all of one patient's wounds. Each morning, a healer works on the longest."""
    dues, days = sorted(mended_at), 0
    while dues and dues[-1] > now + days * DAY:
        if nursed:
            dues[-1] -= SPELL_SAVES
            dues.sort()
        days += 1
    return days


def days_to_cure(dice: Dice) -> Rolled:
    return Pool(3, 4).roll(dice, "Days of bed rest")


def medicine(hit_dice: int) -> dict[str, int]:
    return {"gp": MEDICINE_GP_A_HIT_DIE * hit_dice}


def sets_wrong(dice: Dice) -> Chance:
    return in_six(SETS_WRONG, dice, "Does the limb set wrong?")


def can_heal(sheet: Sheet, catalog: Catalog, known: Iterable[Spell]) -> bool:
    """Whether they can cast a healing spell: one that they know, or may pray for."""
    kind = sheet.character_class
    spells = [*known, *([] if kind.spell_book else catalog.spells_for(kind))]
    return any(spell.heals and slots_at(sheet, spell.level) for spell in spells)
