"""Posts wait in the database, and go one message at a time, each campaign's in order."""

from datetime import timedelta
from threading import Event

from django.db import transaction
from django.db.models import Min, QuerySet
from django.utils import timezone

from campaign.chat import discord
from campaign.chat.models import UNDER_WAY, Kind, Post, State, Webhook
from campaign.chat.wording import messages_of
from campaign.core.models import Campaign

# Time to take back a slip.
GRACE = timedelta(seconds=10)
# Far longer than a call can take.
LEASE = timedelta(minutes=2)
FIRST_RETRY, LONGEST_RETRY = 5, 600
INTERRUPTED = "Tenfoot stopped while sending it. Look in the channel for it."

# Set when this process has put something in.
stirred = Event()


def queue(campaign: Campaign, kind: Kind, about: str = "") -> None:
    """Under the campaign's lock. A recap goes once, however often it is published."""
    if not Webhook.objects.filter(campaign=campaign).exists():
        return
    due = timezone.now() + (timedelta() if kind == Kind.TEST else GRACE)
    alike = Post.objects.filter(campaign=campaign, kind=kind, about=about)
    if kind == Kind.RECAP:
        is_queued = alike.exclude(state=State.DROPPED, sent=0).exists()
    else:
        is_queued = alike.filter(state=State.WAITING).exists()
    if is_queued:
        alike.filter(state=State.WAITING, due__lt=due).update(due=due)
    else:
        Post.objects.create(campaign=campaign, kind=kind, about=about, due=due)
    transaction.on_commit(stirred.set)


def send_again(posts: QuerySet[Post]) -> None:
    posts.update(state=State.WAITING, due=timezone.now(), failures=0, trouble="")
    transaction.on_commit(stirred.set)


def count_as_sent(posts: QuerySet[Post]) -> None:
    """The GM has seen the message that was in doubt. Any after it go on."""
    for post in posts:
        state = State.WAITING if post.sent + 1 < len(post.parts) else State.SENT
        posts.filter(pk=post.pk).update(state=state, sent=post.sent + 1, trouble="")
    transaction.on_commit(stirred.set)


def next_in_line() -> list[tuple[Post, Webhook]]:
    """The first of each campaign's posts, soonest first, if its webhook may be called."""
    waiting = Post.objects.filter(state__in=UNDER_WAY)
    firsts = waiting.values("campaign").annotate(first=Min("pk")).values("first")
    posts = list(Post.objects.filter(pk__in=firsts).select_related("campaign").order_by("due"))
    hooks = Webhook.objects.filter(campaign__in=[post.campaign for post in posts], is_gone=False)
    usable = {hook.campaign_id: hook for hook in hooks if discord.is_allowed(hook.address)}
    return [(post, usable[post.campaign_id]) for post in posts if post.campaign_id in usable]


def send_next() -> float | None:
    """Deal with one message, if one is due. Returns the seconds until another may be."""
    for post, webhook in next_in_line()[:1]:
        if (early := (post.due - timezone.now()).total_seconds()) > 0:
            return early
        attempt(post, webhook)
        return 0
    return None


def attempt(post: Post, webhook: Webhook) -> None:
    """Each write holds only if the row is as it was read, so of several workers one goes on."""
    untouched = Post.objects.filter(pk=post.pk, state=post.state, due=post.due)
    if post.state == State.SENDING:
        untouched.update(state=State.UNSURE, trouble=INTERRUPTED)
    elif not (parts := messages_of(post)):
        _drop(untouched, post)
    elif untouched.update(state=State.SENDING, parts=parts, due=timezone.now() + LEASE):
        post.parts = parts
        _note(post, webhook, discord.send(webhook.address, parts[post.sent]))


def _drop(untouched: QuerySet[Post], post: Post) -> None:
    if post.sent:
        untouched.update(state=State.DROPPED, trouble="")
    else:
        untouched.delete()


@transaction.atomic
def _note(post: Post, webhook: Webhook, outcome: discord.Outcome) -> None:
    state, wait, sent, failures = outcome.state, outcome.wait, post.sent, post.failures + 1
    if state == State.SENT:
        sent, failures = sent + 1, 0
        state = State.SENT if sent == len(post.parts) else State.WAITING
    elif state == State.WAITING:
        wait = wait or min(FIRST_RETRY * 2**post.failures, LONGEST_RETRY)
    due = timezone.now() + timedelta(seconds=wait)
    posts = Post.objects.filter(campaign=post.campaign)
    posts.filter(pk=post.pk).update(
        state=state, sent=sent, failures=failures, trouble=outcome.trouble, due=due
    )
    # A pause is asked of the webhook, and so of all that waits for it.
    posts.filter(state=State.WAITING, due__lt=due).update(due=due)
    if outcome.is_gone:
        Webhook.objects.filter(pk=webhook.pk, address=webhook.address).update(is_gone=True)
