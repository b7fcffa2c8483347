"""The GM's panel: seats and links."""

from django.core.exceptions import PermissionDenied
from django.http import HttpResponse

from campaign.accounts.actions import seats as actions
from campaign.accounts.forms import RenameForm, SeatForm
from campaign.accounts.models import Knock
from campaign.core import keyring
from campaign.core.access import GM, PLAYING, Visit, seated
from campaign.core.actions.corrections import amend
from campaign.core.models import Seat
from campaign.core.responses import do, form_page, go_to, page, posted, submit


@seated(GM, "GET", "POST")
def seats(visit: Visit) -> HttpResponse:
    def add(form: SeatForm) -> HttpResponse:
        data = form.cleaned_data
        do(visit, actions.add_seat, data["name"], data["role"], data["account"])
        return _back(visit)

    everyone = visit.campaign.seats.filter(revoked=False).select_related("user").order_by("pk")
    return form_page(
        visit,
        SeatForm(posted(visit)),
        "accounts/seats.html",
        add,
        seats=everyone,
        managed=[each for each in everyone if visit.holder.manages(each)],
        knocks=[each for each in Knock.objects.waiting(visit.campaign.pk) if each.is_open],
    )


@seated(GM, "GET")
def invite(visit: Visit) -> HttpResponse:
    return page(visit, "accounts/invite.html")


@seated(PLAYING, "GET")
def own_link(visit: Visit) -> HttpResponse:
    return page(visit, "accounts/own_link.html", seat=_managed(visit, visit.seat))


@seated(GM, "GET", "POST")
def seat(visit: Visit, key: str) -> HttpResponse:
    row = _managed(visit, visit.records.seat(key))

    def rename(form: RenameForm) -> HttpResponse:
        do(visit, actions.change_seat, row, form.changes)
        return _back(visit)

    form = RenameForm(posted(visit), initial={"name": row.name})
    return form_page(visit, form, "accounts/seat.html", rename, seat=row)


@seated(GM, "POST")
def reset_link(visit: Visit, key: str) -> HttpResponse:
    reset = do(visit, actions.reset_link, key)
    response = _back(visit)
    # A GM who came by the old link stays in. One who is signed in needs no link, and gets none.
    if reset and reset == visit.holder and not (reset.user and reset.user == visit.request.user):
        keyring.keep(visit.request, response, reset)
    return response


@seated(GM, "POST")
def revoke_seat(visit: Visit, key: str) -> HttpResponse:
    ticked = {name: name in visit.request.POST for name in ("join_link", "every_link")}
    do(visit, actions.revoke_seat, key, **ticked)
    return _back(visit)


@seated(GM, "POST")
def joining(visit: Visit) -> HttpResponse:
    if "reset" in visit.request.POST:
        do(visit, actions.reset_join_link)
    else:
        do(visit, amend, visit.campaign, {"joining_open": "open" in visit.request.POST})
    return _back(visit)


@seated(GM, "POST")
def answer_knock(visit: Visit, key: str) -> HttpResponse:
    return submit(visit, actions.answer_knock, key, allow="allow" in visit.request.POST)


@seated(GM, "POST")
def spoken(visit: Visit, key: str = "") -> HttpResponse:
    """For one seat, or with no key for the whole table."""
    row = visit.records.seat(key) if key else visit.campaign
    return submit(visit, amend, row, {"spoken": "aloud" in visit.request.POST})


def _managed(visit: Visit, seat: Seat) -> Seat:
    if not visit.holder.manages(seat):
        raise PermissionDenied(f"Only {seat} or the GM who founded this campaign sees that link.")
    return seat


def _back(visit: Visit) -> HttpResponse:
    return go_to(visit, visit.url("seats"))
