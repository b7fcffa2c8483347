"""Being attacked: the Defense Roll, the foe's own roll, the bare head and the sundered shield."""

from collections.abc import Collection
from dataclasses import dataclass

from rules import mastery
from rules.attacks import needed_to_hit
from rules.dice import Dice
from rules.monsters import Attack
from rules.options import Ruleset
from rules.recovery import intoxication
from rules.rolls import Trial
from rules.sheet import Carried, Sheet
from rules.sums import Modifier, Sum, nonzero

SMALL_AGAINST_LARGE = 2


@dataclass(frozen=True)
class Onslaught:
    """One attack on its way. Prompts store it, so a new field needs a default."""

    attack: Attack
    thac0: int
    to_hit: tuple[Modifier, ...] = ()
    damage: tuple[Modifier, ...] = ()
    ranged: bool = False
    armed: bool = False
    large: bool = False
    at_the_head: bool = False
    # How many attacks came at the same target before it.
    earlier: int = 0

    @property
    def rating(self) -> int:
        return attack_rating(self.thac0) + sum(modifier.value for modifier in self.to_hit)


@dataclass(frozen=True)
class Guard:
    """A bonus that depends on the foe, and so is a toggle on the roll."""

    key: str
    label: str
    bonus: Modifier
    # Whether it seems to apply to this attack.
    usual: bool


def attack_rating(thac0: int) -> int:
    return 12 + (19 - thac0)


def rolls_own_defense(rules: Ruleset, *, is_pc: bool) -> bool:
    return rules.defense_rolls and is_pc


def aims_for_the_head(sheet: Sheet, dice: Dice, *, cunning: bool) -> bool:
    exposed = cunning and sheet.rules.aim_for_the_head and not sheet.worn("helm")
    return exposed and dice.roll(6, "A 1 aims for the head").face == 1


def guards(sheet: Sheet, onslaught: Onslaught) -> tuple[Guard, ...]:
    """Only one weapon parries, so the best for this attack is offered."""
    parries = [guard for item in sheet.equipped if (guard := _parry(sheet, item, onslaught))]
    found = sorted(parries, key=lambda guard: (guard.usual, guard.bonus.value))[-1:]
    if sheet.character_class.small:
        small = Modifier("small", SMALL_AGAINST_LARGE)
        found.append(Guard("small", "against a large foe", small, onslaught.large))
    return tuple(found)


def protection(sheet: Sheet, onslaught: Onslaught, chosen: Collection[str] | None = None) -> Sum:
    """With nothing `chosen`, the guards that usually apply do."""
    used = [g for g in guards(sheet, onslaught) if (g.usual if chosen is None else g.key in chosen)]
    return sheet.protection(armored=not onslaught.at_the_head).plus(g.bonus for g in used)


def defense_trial(
    sheet: Sheet, onslaught: Onslaught, chosen: Collection[str] | None = None
) -> Trial:
    # Drink spoils every d20 that a character rolls, and leaves their armor as it was.
    drunk = intoxication(sheet.rules).name
    drink = [Modifier(each.name, each.saves) for each in sheet.conditions if each.name == drunk]
    modifiers = nonzero([*protection(sheet, onslaught, chosen).parts, *drink])
    return Trial("Defense Roll", onslaught.rating, modifiers, secret_target=True)


def foes_trial(onslaught: Onslaught, defense: int) -> Trial:
    needed = needed_to_hit(onslaught.thac0, defense)
    return Trial(onslaught.attack.name, needed, onslaught.to_hit, secret_target=True)


def sunderable_shield(sheet: Sheet) -> Carried | None:
    """A shield that is also a weapon is listed with the weapons, and so is never this."""
    return sheet.worn("shield") if sheet.rules.sunder_shield else None


def _parry(sheet: Sheet, item: Carried, onslaught: Onslaught) -> Guard | None:
    rank = mastery.rank_with(sheet, item.gear)
    technique = mastery.technique(item.gear.mastery, rank, sheet.rules.base_game)
    if not technique or not technique.defense:
        return None
    suits = technique.defense_against in ("A", "H" if onslaught.armed else "M")
    return Guard(
        "mastery",
        f"against {mastery.FOES[technique.defense_against]}, {technique.defense_attacks} a round",
        Modifier(item.name, technique.defense),
        suits and onslaught.earlier < technique.defense_attacks,
    )
