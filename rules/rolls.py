"""The d20 rolls that Grit can re-roll."""

from dataclasses import dataclass, replace

from rules.dice import Dice, Die
from rules.refusal import Refusal
from rules.sums import Modifier, known


@dataclass(frozen=True)
class Trial:
    """What a roll must beat, before any die is thrown."""

    label: str
    target: int
    modifiers: tuple[Modifier, ...] = ()
    # An ability check wants a low die, and its modifiers move the target instead of the total.
    roll_under: bool = False
    # It would give away a foe's armor or skill.
    secret_target: bool = False

    @property
    def bonus(self) -> int:
        return sum(modifier.value for modifier in self.modifiers)

    @property
    def die_needed(self) -> int:
        return self.target + self.bonus if self.roll_under else self.target - self.bonus

    @property
    def face_needed(self) -> int:
        """The worst face that succeeds: one natural always does, and the other never."""
        least, most = (1, 19) if self.roll_under else (2, 20)
        return min(max(self.die_needed, least), most)

    def as_players_know_it(self) -> "Trial":
        target = 0 if self.secret_target else self.target
        return replace(self, target=target, modifiers=known(self.modifiers))


@dataclass(frozen=True)
class Roll:
    trial: Trial
    die: Die
    discarded: tuple[Die, ...] = ()

    @property
    def total(self) -> int:
        return self.die.face + (0 if self.trial.roll_under else self.trial.bonus)

    @property
    def is_critical_failure(self) -> bool:
        return self.die.face == (20 if self.trial.roll_under else 1)

    @property
    def succeeds(self) -> bool:
        if self.die.face in (1, 20):
            return not self.is_critical_failure
        if self.trial.roll_under:
            return self.die.face <= self.trial.die_needed
        return self.die.face >= self.trial.die_needed

    def can_be_rerolled(self, grit: int) -> bool:
        return grit > 0 and not self.is_critical_failure

    def as_players_know_it(self) -> "Roll":
        return replace(self, trial=self.trial.as_players_know_it())


def attempt(trial: Trial, dice: Dice, who: str) -> Roll:
    return Roll(trial, dice.roll(20, f"{who}: {trial.label}"))


def reroll(roll: Roll, grit: int, dice: Dice, who: str) -> Roll:
    if not roll.can_be_rerolled(grit):
        raise Refusal("A Critical Failure cannot be re-rolled." if grit else f"{who} has no Grit.")
    return replace(attempt(roll.trial, dice, who), discarded=(*roll.discarded, roll.die))
