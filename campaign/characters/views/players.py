from django.http import HttpResponse

from campaign.characters.actions import players as actions
from campaign.core.access import GM, PLAYING, Visit, seated
from campaign.core.models import Role
from campaign.core.responses import do, go_to, submit


@seated((Role.PLAYER,), "POST")
def claim(visit: Visit, key: str) -> HttpResponse:
    if visit.is_preview:
        do(visit, actions.hand_over, key, visit.seat.key)
    elif not do(visit, actions.claim, key):
        return go_to(visit, visit.url("play"))
    return go_to(visit, visit.url("play", key))


@seated(GM, "POST")
def hand_over(visit: Visit, key: str) -> HttpResponse:
    sent = visit.request.POST
    lend = "lend" in sent
    return submit(visit, actions.hand_over, key, sent.get("seat", ""), for_the_evening=lend)


@seated(PLAYING, "POST")
def here(visit: Visit, key: str) -> HttpResponse:
    return submit(visit, actions.mark_here, key, here="here" in visit.request.POST)
