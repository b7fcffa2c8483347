"""Actions that need nothing but a press, and so no view or route of their own."""

from collections.abc import Callable
from inspect import signature

from django.http import HttpResponse
from django.urls import URLPattern, path

from campaign.core.access import Visit, seated
from campaign.core.models import Role
from campaign.core.registry import F, action
from campaign.core.responses import submit

BUTTONS: list[URLPattern] = []


def button(roles: tuple[Role, ...]) -> Callable[[F], F]:
    """An action that takes only keys. These roles post to `{% route 'its_name' key %}`."""

    def register(function: F) -> F:
        @seated(roles, "POST")
        def press(visit: Visit, **keys: str) -> HttpResponse:
            return submit(visit, function, **keys)

        _act, *names = signature(function).parameters
        name, keys = function.__name__, "".join(f"<slug:{each}>/" for each in names)
        BUTTONS.append(path(f"do/{name}/{keys}", press, name=name))
        return action(function)

    return register
