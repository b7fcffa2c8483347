"""The one way for an app to say that something has happened, and for any later app to hear it.

    TIMER_DUE = Event[[Timer]](kind=lambda timer: timer.kind)

    @on(TIMER_DUE, Due.LIGHT)
    def go_out(act: Act, timer: Timer) -> None: ...

    TIMER_DUE.announce(act, timer)

Listeners run at once, inside the action, so what they do is logged, refused and undone with it.
"""

from bisect import insort
from collections.abc import Callable
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

from django.apps import apps

from campaign.core.models import Entry, Record

P = ParamSpec("P")
T = TypeVar("T")
# It is given the `Act` first, which cannot be named here, since an act announces events itself.
Listener = Callable[Concatenate[Any, P], object]


class Event(Generic[P]):
    """`P` is what a listener is given after the act, and `kind` tells one sort from another."""

    def __init__(self, kind: Callable[P, object] | None = None) -> None:
        self.kind = kind
        self.listeners: list[tuple[Listener[P], tuple[object, ...]]] = []

    def announce(self, act: Any, /, *args: P.args, **kwargs: P.kwargs) -> None:
        kind = self.kind(*args, **kwargs) if self.kind else None
        for listener, kinds in self.listeners:
            if not kinds or kind in kinds:
                listener(act, *args, **kwargs)

    @property
    def kinds(self) -> set[object]:
        """Those that some listener has asked for by name."""
        return {kind for _, kinds in self.listeners for kind in kinds}


class Poll(Event[P], Generic[P, T]):
    """An event that listeners may answer, such as by offering to take a built-in step's place."""

    def first(self, records: Any, /, *args: P.args, **kwargs: P.kwargs) -> T | None:
        answers: Any = (listener(records, *args, **kwargs) for listener, _ in self.listeners)
        return next(filter(None, answers), None)


# What a listener would do in place of a built-in step. It is called once the way is clear.
StandIn = Callable[[], None]


def on(event: Event[P], *kinds: object) -> Callable[[Listener[P]], Listener[P]]:
    """Listen for these kinds of an event, or with none, for all. See `place_of` for the order."""

    def register(listener: Listener[P]) -> Listener[P]:
        insort(event.listeners, (listener, kinds), key=lambda pair: place_of(pair[0]))
        return listener

    return register


def place_of(function: Callable[..., Any]) -> tuple[int, str]:
    """Listeners and steps run by app as installed, then by file name, then down the file."""
    module = function.__module__
    within = [module.startswith(f"{app.name}.") for app in apps.get_app_configs()]
    return [*within, True].index(True), module


# A line is being logged about these rows. A listener may narrow who sees it.
LOGGING = Event[[Entry, tuple[Record, ...]]]()
# All that an action set off has settled. A listener may add to the line that heads the deed.
DEED_SETTLED = Event[[Entry]]()
