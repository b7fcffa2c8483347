from collections.abc import Callable
from typing import Any, TypeVar

from campaign.characters.models import Character
from campaign.characters.party import character_of
from campaign.core.act import Act
from campaign.house_rules.run import Run, find, tell
from campaign.tabletop.models import Creature
from rules.house.happenings import Do

F = TypeVar("F", bound=Callable[[Act, Run, Any], None])

HANDLERS: dict[object, Callable[[Act, Run, Any], None]] = {}


class Inapplicable(Exception):
    """Raised before anything has changed. The log says so, and play goes on."""


class Moot(Exception):
    """Whoever it was for has died or gone meanwhile, which needs no saying."""


def does(kind: object) -> Callable[[F], F]:
    """`kind` is a class of effect, or one of the deeds that `Do` names."""

    def register(handler: F) -> F:
        HANDLERS[kind] = handler
        return handler

    return register


def carry_out(act: Act, run: Run, effect: object) -> None:
    try:
        HANDLERS[effect.deed if isinstance(effect, Do) else type(effect)](act, run, effect)
    except Inapplicable as reason:
        tell(act, run, "cannot", getattr(effect, "who", run.who), reason=str(reason))
    except Moot:
        pass


def anyone(act: Act, who: str) -> Creature:
    if (creature := find(act, who)) is None:
        raise Inapplicable("That needs someone to happen to.")
    if creature.removed:
        raise Moot
    return creature


def someone_alive(act: Act, who: str) -> Creature:
    if (creature := anyone(act, who)).is_dead:
        raise Moot
    return creature


def a_character(act: Act, who: str) -> Character:
    if (character := character_of(act, anyone(act, who))) is None:
        raise Inapplicable("That needs a character's sheet.")
    return character
