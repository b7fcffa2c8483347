"""What comes out of a running rule, one at a time: news, effects and questions."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from rules.effects import MODIFIED
from rules.expressions import Rolled
from rules.house.periods import ENDLESS, Lasting
from rules.house.questions import Question
from rules.sums import Modifier

# News, for the log.


@dataclass(frozen=True)
class Shown:
    who: str
    text: str
    secret: bool = False


@dataclass(frozen=True)
class Threw:
    """A named roll, a chance, or a roll on a table with the words of its row."""

    who: str
    label: str
    rolled: Rolled
    # Those named numbers, such as "wounds", that are part of its total.
    modifiers: tuple[Modifier, ...] = ()
    text: str = ""
    secret: bool = False


@dataclass(frozen=True)
class Cannot:
    who: str
    reason: str


@dataclass(frozen=True)
class RanAway:
    """The rule has met a limit, and nothing more comes of it."""

    reason: str


@dataclass(frozen=True)
class Used:
    """This run counts against the rule's limit. An offer that is declined does not."""

    who: str


# Effects. An amount is never below 0, unless it says so.


@dataclass(frozen=True)
class Damage:
    who: str
    amount: Rolled
    kind: str = ""


@dataclass(frozen=True)
class Heal:
    who: str
    amount: Rolled


@dataclass(frozen=True)
class SetHP:
    """It may be below 0. It is no blow, so it sets off no rule."""

    who: str
    hp: int


@dataclass(frozen=True)
class SetDamage:
    """This blow now does so much."""

    amount: Rolled


@dataclass(frozen=True)
class SetRoll:
    """The d20, or the hit die, now shows this total. Any dice are those thrown to get it."""

    face: Rolled


@dataclass(frozen=True)
class AddToRoll:
    bonus: int


@dataclass(frozen=True)
class AddCondition:
    who: str
    name: str
    lasting: Lasting = ENDLESS
    # By the keys of `MODIFIERS`.
    modifiers: Mapping[str, int] = field(default_factory=dict)
    # "", or `rules.effects.HELPLESS` or `UNCONSCIOUS`.
    leaves: str = ""
    # Otherwise it goes by its rule's title.
    is_named: bool = field(default=True, compare=False)


@dataclass(frozen=True)
class EndCondition:
    """Or a wound of that name."""

    who: str
    name: str


@dataclass(frozen=True)
class AddWound:
    who: str
    name: str
    lasting: Lasting = ENDLESS
    penalty: int = 0
    incapacitates: bool = False


@dataclass(frozen=True)
class Kill:
    who: str
    body_destroyed: bool = False
    cause: str = ""


@dataclass(frozen=True)
class KillUnlessTreated:
    """The countdown is a secret. It belongs to the wound that this run last gave, if any."""

    who: str
    rounds: Rolled
    wound: str = ""


@dataclass(frozen=True)
class SetCounter:
    who: str
    name: str
    value: int
    was: int
    rolled: Rolled | None = None
    # It is shown as d8, and at 0 as gone.
    is_die: bool = False


class Holding(StrEnum):
    """With an ability's key, such as "con", these are what `Change` changes."""

    XP = "xp"
    MAX_HP = "max_hp"
    LEVEL = "level"
    GRIT = "grit"
    PP = "pp"
    GP = "gp"
    EP = "ep"
    SP = "sp"
    CP = "cp"


@dataclass(frozen=True)
class Change:
    """A loss has a total below 0. Money is never more than they can pay, given change."""

    who: str
    what: str
    by: Rolled


@dataclass(frozen=True)
class ChangeItem:
    """A loss has a count below 0, and names the item as `Test.CARRIES` does.

    "weapon" is the occasion's, or else the one wielded. "item" is any one, and "gear" is all.
    """

    who: str
    name: str
    count: int


class Deed(StrEnum):
    ATTACK_AGAIN = "attack_again"
    DROP_WEAPON = "drop_weapon"  # It is kept, and no longer wielded.
    PUT_OUT_LIGHT = "put_out_light"
    ENCOUNTER = "encounter"
    TREAT = "treat"  # Stops dying, and every countdown to death.
    WAKE = "wake"  # Conscious and able to act, even at 0 HP.
    REVIVE = "revive"
    LOSE_SPELL = "lose_spell"  # One that is prepared.
    CHECK_MORALE = "check_morale"
    FLEE = "flee"


@dataclass(frozen=True)
class Do:
    """An effect with no amount."""

    who: str
    deed: Deed


@dataclass(frozen=True)
class Light:
    who: str
    lasting: Lasting


@dataclass(frozen=True)
class PassTime:
    rounds: Rolled


@dataclass(frozen=True)
class Waiting:
    """Keep `place`, and hand it to `resume()` with the answer. The run may go on meanwhile."""

    question: Question
    # Plain JSON. It holds the rule's text and the occasion.
    place: dict[str, Any]
    # The blow or roll that set the rule off waits too. Not so for a `Later`, or one of a crowd.
    holds: bool = True
    # What follows could kill, so the clock stops for it.
    could_kill: bool = False


News = Shown | Threw | Cannot | RanAway | Used
Effect = (
    Damage | Heal | SetHP | SetDamage | SetRoll | AddToRoll | AddCondition | EndCondition
    | AddWound | Kill | KillUnlessTreated | SetCounter | Change | ChangeItem | Do | Light | PassTime
)  # fmt: skip
Happening = News | Effect | Waiting

# What a condition or a standing rule can modify.
MODIFIERS = MODIFIED | {
    "reaction": "reactions",
    "initiative": "initiative",
    "pace": "pace",  # In feet a turn.
    "pace_percent": "pace",
    "load": "load limits",  # In the campaign's coins or slots.
    "xp_percent": "XP earned",
}
# The modifier to initiative of someone who acts first, or below 0, last.
FIRST = 99


@dataclass(frozen=True)
class Standing:
    """What an `Always` rule gives someone now."""

    modifiers: Mapping[str, int] = field(default_factory=dict)
    immunities: tuple[str, ...] = ()
    # Of conditions, only a resistance means anything here.
    conditions: tuple[str, ...] = ()
