"""Where apps register their actions, and the steps that settle what an action sets off."""

from bisect import insort
from collections.abc import Callable
from enum import IntEnum
from typing import Any, TypeVar

from campaign.core.act import Act
from campaign.core.events import place_of

Step = Callable[[Act], None]
F = TypeVar("F", bound=Callable[..., Any])

ACTIONS: set[Callable[..., Any]] = set()
STEPS: list[tuple["Phase", Step]] = []


class Phase(IntEnum):
    """A step runs only when every step of an earlier phase has nothing left to do."""

    CONSEQUENCES = 1
    TIMERS = 2
    CLOCK = 3


def action(function: F) -> F:
    ACTIONS.add(function)
    return function


def step(phase: Phase) -> Callable[[Step], Step]:
    """A step reads stored state, and writes only if something there is unsettled."""

    def register(function: Step) -> Step:
        insort(STEPS, (phase, function), key=lambda pair: (pair[0], place_of(pair[1])))
        return function

    return register
