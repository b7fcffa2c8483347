"""How large a request may be. The server holds it to this before Django reads the body."""

from collections.abc import Callable
from typing import Any, TypeVar

V = TypeVar("V", bound=Callable[..., Any])

# Well past the largest picture, so that a near miss still gets its own form's message.
USUAL_MEGABYTES = 32


def large_upload(*, megabytes: int) -> Callable[[V], V]:
    """Let a GM send this view more than usual. Nobody else can."""

    def decorate(view: V) -> V:
        view.most_megabytes = megabytes  # type: ignore[attr-defined]
        return view

    return decorate
