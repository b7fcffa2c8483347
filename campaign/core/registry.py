"""Where apps register their actions, and the steps that settle what an action sets off."""

from bisect import insort
from collections.abc import Callable
from enum import IntEnum
from functools import wraps
from typing import Any, TypeVar

from campaign.core.act import Act
from campaign.core.events import DEED_SETTLED, on, place_of
from campaign.core.models import Entry, Game, Record

Step = Callable[[Act], None]
F = TypeVar("F", bound=Callable[..., Any])

ACTIONS: set[Callable[..., Any]] = set()
STEPS: list[tuple["Phase", Step]] = []


# Each may add to the entry that heads a deed, once the deed has settled.
ANNOTATORS: list[Callable[[Act, Entry], None]] = []


@on(DEED_SETTLED)
def _annotate(act: Act, head: Entry) -> None:
    for annotate in ANNOTATORS:
        annotate(act, head)


class Phase(IntEnum):
    """A step runs only when every step of an earlier phase has nothing left to do."""

    CONSEQUENCES = 1
    TIMERS = 2
    CLOCK = 3


def action(function: F) -> F:
    ACTIONS.add(function)
    return function


def step(phase: Phase, *, after: tuple[type[Record], ...] = ()) -> Callable[[Step], Step]:
    """A step reads stored state, and writes only if something there is unsettled.

    One that would load a large table to find that out says which tables can unsettle it. It then
    runs only `after` a deed has written one of them, or the game itself.
    """

    def register(function: Step) -> Step:
        tables = {model._meta.label_lower for model in (Game, *after)}

        @wraps(function)
        def if_written(act: Act) -> None:
            if not tables.isdisjoint(act.capture.tables):
                function(act)

        placed = (phase, if_written if after else function)
        insort(STEPS, placed, key=lambda pair: (pair[0], place_of(pair[1])))
        return function

    return register
