"""A d20 roll's life: asked for, thrown, pending while Grit could change it, and called."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from campaign.core.act import Act
from campaign.core.codec import from_data, stored_as
from campaign.core.events import Event, Poll, StandIn
from campaign.core.records import Records
from campaign.play.grit import change_grit, usable_grit
from campaign.tabletop.models import Creature, Prompt
from campaign.tabletop.prompts import Waiting, open_prompt, prompts_of_kind, prompts_on, subject
from rules import rolls
from rules.abilities import ABILITIES
from rules.rolls import Roll, Trial
from rules.saves import THREATS


@stored_as("kind terms lethal")
@dataclass(frozen=True)
class Stakes:
    """What rides on a roll: a kind to listen for, and what its listener needs."""

    kind: str = ""
    terms: dict[str, Any] = field(default_factory=dict)
    lethal: bool = False


@stored_as("what ability modifier stakes why")
@dataclass(frozen=True)
class Ask:
    """A roll to be made: a save against a threat, or a check of an ability."""

    what: str
    ability: str | None = None
    modifier: int = 0
    stakes: Stakes = field(default_factory=Stakes)
    # What asks for it, if that is not the GM.
    why: str = ""

    @property
    def is_check(self) -> bool:
        return self.what in ABILITIES

    @property
    def label(self) -> str:
        if self.stakes.kind == DEATH_SAVE.stakes.kind:
            return "death save"
        if self.is_check:
            return f"{self.what.upper()} check"
        return f"save against {THREATS[self.what].name}"


@dataclass(frozen=True)
class Outcome:
    creature: Creature
    succeeded: bool
    roll: Roll | None
    stakes: Stakes = field(default_factory=Stakes)
    # For a listener that writes the roll's entry itself: its public part, and the GM's.
    told: dict[str, Any] = field(default_factory=dict)
    gm: dict[str, Any] = field(default_factory=dict)
    # For a roll that is being overruled.
    rolled_at: int = 0

    @property
    def terms(self) -> dict[str, Any]:
        return self.stakes.terms


@dataclass(frozen=True)
class Routine:
    """How a kind of prompt is answered when the GM answers for everyone. Low ranks go first."""

    rank: int
    answer: Callable[[Act, Prompt], None]
    applies: Callable[[Records, Prompt], bool] = lambda records, prompt: not prompt.holds_clock


DEATH_SAVE = Ask("death", stakes=Stakes("death_save", lethal=True))


# A character's d20 has been thrown. A listener that stands in goes on with `hold_or_call`.
ROLL_THROWN = Poll[[Creature, Roll, Stakes], StandIn]()
# A d20 roll stands, by its die or by the GM's word. The kind is that of its stakes.
ROLL_CALLED = Event[[Outcome]](kind=lambda outcome: outcome.stakes.kind)
# The GM has reversed a called roll. One with stakes can be only if a listener names their kind.
ROLL_OVERRULED = Event[[Outcome]](kind=lambda outcome: outcome.stakes.kind)
# The kinds of stakes whose listener logs the roll in words of its own.
NARRATED: set[str] = set()
ROUTINES: dict[str, Routine] = {}


def routine_prompts(records: Records) -> list[Prompt]:
    waiting = [
        p for p in prompts_of_kind(records, *ROUTINES) if p.creature and not p.creature.is_dead
    ]
    routine = [prompt for prompt in waiting if ROUTINES[prompt.kind].applies(records, prompt)]
    return sorted(routine, key=lambda prompt: ROUTINES[prompt.kind].rank)


def ask_of(creature: Creature, ask: Ask) -> None:
    open_prompt(Waiting.ASKED, creature, holds_clock=ask.stakes.lethal, ask=ask)


def ask_to_save_from_death(creature: Creature) -> None:
    stakes = replace(DEATH_SAVE.stakes, terms={"drop": creature.drops})
    ask_of(creature, replace(DEATH_SAVE, stakes=stakes))


def asked_for(records: Records, creature: Creature, what: str) -> Prompt | None:
    """A player who rolls from the sheet what the GM has just asked for is answering."""
    waiting = prompts_on(records, creature, Waiting.ASKED)
    return next((prompt for prompt in waiting if asked(prompt).what == what), None)


def asked(prompt: Prompt) -> Ask:
    return from_data(prompt.data["ask"], Ask)


def pending(prompt: Prompt) -> tuple[Roll, Stakes]:
    return from_data(prompt.data["roll"], Roll), from_data(prompt.data["stakes"], Stakes)


def call_earlier_roll(act: Act, creature: Creature) -> None:
    """A creature's next roll calls the one before it."""
    with act.beforehand():
        for prompt in prompts_on(act, creature, Waiting.PENDING):
            call_pending(act, prompt)


def throw(act: Act, creature: Creature, trial: Trial, stakes: Stakes) -> None:
    roll = rolls.attempt(trial, act.dice, creature.name)
    if stand_in := ROLL_THROWN.first(act, creature, roll, stakes):
        stand_in()
    else:
        hold_or_call(act, creature, roll, stakes)


def hold_or_call(act: Act, creature: Creature, roll: Roll, stakes: Stakes) -> None:
    if not roll.can_be_rerolled(usable_grit(act, creature)):
        call(act, creature, roll.trial.label, roll, stakes)
        return
    open_prompt(Waiting.PENDING, creature, holds_clock=stakes.lethal, roll=roll, stakes=stakes)
    act.log("play.pending", creature, who=creature.name, roll=working(roll.as_players_know_it()))


def call_pending(act: Act, prompt: Prompt, declared: bool | None = None) -> None:
    roll, stakes = pending(prompt)
    prompt.delete()
    call(act, subject(prompt), roll.trial.label, roll, stakes, declared)


def call(
    act: Act,
    creature: Creature,
    label: str,
    roll: Roll | None,
    stakes: Stakes,
    declared: bool | None = None,
) -> None:
    """With `declared`, the GM's word stands, with or without a die."""
    succeeded = bool(roll and roll.succeeds) if declared is None else declared
    known = roll and roll.as_players_know_it()
    told: dict[str, Any] = {
        "who": creature.name,
        "label": label,
        "roll": known and working(known),
        "succeeded": succeeded,
        "declared": declared is not None,
        "earned_grit": bool(roll and roll.is_critical_failure and change_grit(act, creature, 1)),
    }
    gm = {"roll": working(roll) if roll and roll != known else None}
    if stakes.kind not in NARRATED:
        act.log("play.roll", creature, gm={**gm, "stakes": stakes}, **told)
    ROLL_CALLED.announce(act, Outcome(creature, succeeded, roll, stakes, told, gm))


def working(roll: Roll) -> dict[str, object]:
    trial = roll.trial
    return {
        "label": trial.label,
        "die": roll.die,
        "discarded": roll.discarded,
        "modifiers": trial.modifiers,
        "total": roll.total,
        "target": trial.die_needed if trial.roll_under else trial.target,
        "under": trial.roll_under,
        "critical_failure": roll.is_critical_failure,
    }
