"""Who sits at the table. These are logged, and never undone."""

from collections.abc import Mapping
from typing import Any

from django.contrib.auth.models import User

from campaign.accounts.models import Knock
from campaign.accounts.names import check_change, check_name
from campaign.core.act import Act
from campaign.core.actions.corrections import amend
from campaign.core.keys import new_token
from campaign.core.models import Role, Seat
from campaign.core.registry import action
from rules.refusal import Refusal

MOST_SEATS = 100


@action
def add_seat(act: Act, name: str, role: str, user: User | None = None) -> Seat:
    if role == Role.GM and act.by not in (None, act.campaign.founder):
        raise Refusal("Only the GM who founded this campaign can seat another GM.")
    check_name(name, act.seats.values())
    if sum(not seat.revoked for seat in act.seats.values()) >= MOST_SEATS:
        raise Refusal(f"A campaign has at most {MOST_SEATS} seats.")
    seat = act.campaign.seats.create(name=name, role=role, user=user)
    _log(act, seat.name, "added")
    return seat


@action
def change_seat(act: Act, seat: Seat, values: Mapping[str, Any]) -> None:
    """From Setup or Django's admin. `values` holds only what was changed on the form."""
    seat = _managed(act, act.seats[seat.pk])
    check_change(seat, values)
    amend(act, seat, values)
    # Whoever had the link had it for the seat as it was.
    if values.keys() & {"user", "revoked"}:
        _renew_link(seat)


@action
def reset_link(act: Act, key: str) -> Seat:
    seat = _managed(act, act.seat(key))
    _renew_link(seat)
    _log(act, seat.name, "reset")
    return seat


@action
def revoke_seat(act: Act, key: str, *, join_link: bool = False, every_link: bool = False) -> None:
    """It can also reset the links that the seat has seen, and could come back by."""
    seat = _managed(act, act.seat(key))
    if act.by == seat:
        raise Refusal("You cannot revoke your own seat.")
    seat.revoked = True
    seat.save(update_fields=["revoked"])
    seat.knocks.all().delete()
    _log(act, seat.name, "revoked")
    if join_link:
        reset_join_link(act)
    if every_link:
        for other in act.seats.values():
            if not other.revoked and not other.is_gm:
                reset_link(act, other.key)


@action
def reset_join_link(act: Act) -> None:
    act.campaign.join_token = new_token()
    act.campaign.save(update_fields=["join_token"])
    Knock.objects.filter(seat__campaign=act.campaign, allowed=False).delete()
    _log(act, "", "join_reset")


@action
def answer_knock(act: Act, key: str, *, allow: bool) -> None:
    knocks = Knock.objects.waiting(act.campaign.pk).filter(key=key)
    knock = next((each for each in knocks if each.is_open), None)
    if knock is None:
        raise Refusal("That request has already been answered, or has lapsed.")
    if allow:
        knocks.update(allowed=True)
    else:
        knocks.delete()
    _log(act, knock.seat.name, "allowed" if allow else "turned_away")


def _managed(act: Act, seat: Seat) -> Seat:
    if act.by and not act.by.manages(seat):
        raise Refusal(f"Only {seat} or the GM who founded this campaign can change that seat.")
    return seat


def _renew_link(seat: Seat) -> None:
    seat.token = new_token()
    seat.save(update_fields=["token"])
    seat.knocks.all().delete()


def _log(act: Act, name: str, event: str) -> None:
    act.undoable = False
    act.log("core.seat", public=False, name=name, event=event)
