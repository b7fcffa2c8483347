from django.http import HttpResponse

from campaign.chat import outbox
from campaign.chat.discord import is_allowed
from campaign.chat.forms import WebhookForm
from campaign.chat.models import STUCK, UNDER_WAY, Kind, Post, State, Webhook
from campaign.core.access import GM, Visit, seated
from campaign.core.responses import form_dialog, page, posted
from campaign.journal.saving import changing
from campaign.sessions.models import PlaySession, upcoming

POSTS_SHOWN = 20
UNSENT = (State.WAITING, *STUCK)


@seated(GM, "GET")
def chat(visit: Visit) -> HttpResponse:
    webhook = Webhook.objects.filter(campaign=visit.campaign).first()
    posts = Post.objects.filter(campaign=visit.campaign).order_by("-pk")
    shown = dict.fromkeys([*posts.filter(state__in=UNSENT), *posts[:POSTS_SHOWN]])
    numbers = dict(visit.records.values(PlaySession, ["key", "number"]))
    return page(
        visit,
        "chat/chat.html",
        is_connected=bool(webhook),
        is_gone=webhook and webhook.is_gone,
        is_barred=webhook and not is_allowed(webhook.address),
        is_busy=posts.filter(state__in=UNDER_WAY).exists(),
        posts=[(post, numbers.get(post.about)) for post in shown],
    )


@seated(GM, "GET", "POST")
def connect_chat(visit: Visit) -> HttpResponse:
    def connect(form: WebhookForm) -> None:
        address, posts = form.cleaned_data["address"], Post.objects.filter(campaign=campaign)
        with changing(campaign):
            if not Webhook.objects.filter(campaign=campaign, address=address).exists():
                # Another channel has heard of no game.
                posts.filter(kind=Kind.NEXT_GAME).exclude(state=State.SENDING).update(parts=[])
            values = {"address": address, "is_gone": False}
            Webhook.objects.update_or_create(values, campaign=campaign)
            outbox.send_again(posts.filter(state=State.WAITING))
            if upcoming(visit.records):
                outbox.queue(campaign, Kind.NEXT_GAME)

    campaign, form = visit.campaign, WebhookForm(posted(visit))
    hint = (
        "In Discord, open the channel's settings, then Integrations, Webhooks, New Webhook and "
        "Copy Webhook URL. If the next game has a date, it is posted. "
        "A post cannot be withdrawn."
    )
    return form_dialog(visit, form, "Connect a channel", connect, hint=hint, button="Connect")


@seated(GM, "POST")
def disconnect_chat(visit: Visit) -> HttpResponse:
    with changing(visit.campaign):
        Webhook.objects.filter(campaign=visit.campaign).delete()
        unsent = Post.objects.filter(campaign=visit.campaign, state__in=UNSENT)
        unsent.update(state=State.DROPPED)
    return HttpResponse(status=204)


@seated(GM, "POST")
def try_chat(visit: Visit) -> HttpResponse:
    with changing(visit.campaign):
        outbox.queue(visit.campaign, Kind.TEST)
    return HttpResponse(status=204)


@seated(GM, "POST")
def settle_post(visit: Visit, key: str) -> HttpResponse:
    post = Post.objects.filter(campaign=visit.campaign, key=key, state__in=UNSENT)
    if "again" in visit.request.POST:
        outbox.send_again(post.filter(state__in=STUCK))
    elif "arrived" in visit.request.POST:
        outbox.count_as_sent(post.filter(state=State.UNSURE))
    else:
        post.update(state=State.DROPPED)
    return HttpResponse(status=204)
