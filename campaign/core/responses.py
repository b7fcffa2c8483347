"""How views answer: a page, a dialog, or an action done."""

from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec, TypeVar

from django.forms import BaseForm
from django.http import HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django_htmx.http import HttpResponseClientRedirect

from campaign.core import keyring
from campaign.core.access import Visit
from campaign.core.act import Act, Tap
from campaign.core.forms.tap import TapForm
from campaign.core.perform import perform
from campaign.core.taps import tap_key
from rules.dice import DiceNeeded
from rules.refusal import Refusal

P = ParamSpec("P")
T = TypeVar("T")
F = TypeVar("F", bound=BaseForm)

LARGEST_PAD = 20


def page(visit: Visit, template: str, status: int = 200, /, **context: Any) -> HttpResponse:
    """A whole page, or a dialog's contents if the template extends dialog.html."""
    visit.records.require_current()
    context |= {"visit": visit, "campaign": visit.campaign.key, "is_gm": visit.seat.is_gm}
    response = render(visit.request, template, context, status=status)
    if visit.holder.token in keyring.tokens(visit.request):
        keyring.keep(visit.request, response, visit.holder)
    return response


def do(
    visit: Visit, action: Callable[Concatenate[Act, P], T], /, *args: P.args, **kwargs: P.kwargs
) -> T | None:
    """Perform an action as this visitor, with the tap key and the real dice that they sent.

    Every row that the view has read is then out of date, so it can neither read nor draw.
    """
    request = visit.request
    form = TapForm({**request.POST.dict(), "tap": tap_key(request, visit.campaign)})
    key, faces, rest = form.values(request.POST.getlist("face"))
    result = perform(Tap(visit.campaign, visit.holder, key, faces, rest), action, *args, **kwargs)
    visit.records.expire()
    return result


def submit(
    visit: Visit,
    action: Callable[Concatenate[Act, P], object],
    /,
    *args: P.args,
    **kwargs: P.kwargs,
) -> HttpResponse:
    """For a button: the live screens show the result, so there is nothing to send back."""
    return attempt(visit, lambda: do(visit, action, *args, **kwargs))


def attempt(visit: Visit, work: Callable[[], object]) -> HttpResponse:
    try:
        result = work()
    except DiceNeeded as needed:
        return _die_pad(visit, needed)
    return result if isinstance(result, HttpResponse) else HttpResponse(status=204)


def posted(visit: Visit) -> Any:
    return visit.request.POST if visit.request.method == "POST" else None


def form_page(
    visit: Visit, form: F, template: str, work: Callable[[F], object], /, **context: Any
) -> HttpResponse:
    """Show a form. When it comes back valid, do `work`; any refusal returns with what was typed."""
    if form.is_valid():
        try:
            return attempt(visit, lambda: work(form))
        except Refusal as refusal:
            if visit.records.is_outdated:
                raise
            form.add_error(None, str(refusal))
    return page(visit, template, 422 if form.is_bound else 200, form=form, **context)


def form_dialog(
    visit: Visit, form: F, heading: str, work: Callable[[F], object], /, **context: Any
) -> HttpResponse:
    """For a form that needs no template of its own. It takes a `button`, a `hint` and a `size`."""
    return form_page(visit, form, "form_dialog.html", work, heading=heading, **context)


def uploaded(visit: Visit) -> Any:
    return visit.request.FILES if visit.request.method == "POST" else None


def sent(visit: Visit, name: str) -> str:
    """The value of the button that was pressed. Keys and choices are never long."""
    return visit.request.POST.get(name, "")[:100].replace("\0", "")


def valid(form: BaseForm) -> dict[str, Any]:
    """For forms inside live screens, which cannot be sent back: the first error is a refusal."""
    for name, errors in form.errors.items():
        label = f"{form[name].label}: " if name in form.fields else ""
        raise Refusal(f"{label}{errors[0]}")
    return form.cleaned_data


def go_to(visit: Visit, url: str) -> HttpResponse:
    is_htmx = getattr(visit.request, "htmx", False)
    return HttpResponseClientRedirect(url) if is_htmx else HttpResponseRedirect(url)


def show(url: str) -> HttpResponse:
    """After an action, answer with what `url` draws from fresh rows. An open dialog stays open."""
    return HttpResponseRedirect(url, status=303)


def _die_pad(visit: Visit, needed: DiceNeeded) -> HttpResponse:
    """Ask for the next real die. The answer sends the same request again with one more face."""
    data = visit.request.POST
    again = [(name, value) for name in data for value in data.getlist(name)]
    faces = range(1, needed.sides + 1) if needed.sides <= LARGEST_PAD else ()
    so_far = [face for face in data.getlist("face") if face]
    return page(visit, "core/die_pad.html", needed=needed, again=again, faces=faces, so_far=so_far)
