"""Who sits at the table. These are logged, and never undone."""

from django.contrib.auth.models import User

from campaign.core.act import Act
from campaign.core.keys import new_token
from campaign.core.models import Knock, Role, Seat
from campaign.core.registry import action
from rules.refusal import Refusal
from rules.typed import plain

MOST_SEATS = 100


@action
def add_seat(act: Act, name: str, role: str, user: User | None = None) -> Seat:
    seated = [seat for seat in act.seats.values() if not seat.revoked]
    if any(plain(seat.name) == plain(name) for seat in seated):
        raise Refusal(f"{name} already has a seat here. Pick that seat, or use another name.")
    if len(seated) >= MOST_SEATS:
        raise Refusal(f"A campaign has at most {MOST_SEATS} seats.")
    seat = act.campaign.seats.create(name=name, role=role, user=user)
    _log(act, seat.name, "added")
    return seat


@action
def reset_link(act: Act, key: str) -> Seat:
    seat = act.seat(key)
    seat.token = new_token()
    seat.save(update_fields=["token"])
    seat.knocks.all().delete()
    _log(act, seat.name, "reset")
    return seat


@action
def revoke_seat(act: Act, key: str) -> None:
    seat = act.seat(key)
    if act.by == seat:
        raise Refusal("You cannot revoke your own seat.")
    seat.revoked = True
    seat.save(update_fields=["revoked"])
    seat.knocks.all().delete()
    _log(act, seat.name, "revoked")


@action
def reset_join_link(act: Act) -> None:
    act.campaign.join_token = new_token()
    act.campaign.save(update_fields=["join_token"])
    _log(act, "", "join_reset")


@action
def answer_knock(act: Act, key: str, *, allow: bool) -> None:
    knocks = Knock.objects.filter(seat__campaign=act.campaign, seat__role=Role.PLAYER, key=key)
    knock = knocks.filter(allowed=False).first()
    if knock is None:
        raise Refusal("That request has already been answered.")
    if allow:
        knocks.update(allowed=True)
    else:
        knocks.delete()
    _log(act, knock.seat.name, "allowed" if allow else "turned_away")


def _log(act: Act, name: str, event: str) -> None:
    act.undoable = False
    act.log("core.seat", public=False, name=name, event=event)
