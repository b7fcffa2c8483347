"""Every change to the journal, made under the campaign's lock."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from django.db import transaction
from django.db.models import F
from django.http import Http404
from django.utils import timezone

from campaign.core.changes import announce
from campaign.core.models import Campaign, Seat
from campaign.journal.links import follow_rename, relink
from campaign.journal.merging import merge
from campaign.journal.models import Audience, Page, readable_by

KEPT = ("title", "body", "secret", "audience", "readers", "number", "author", "saved_at")


@contextmanager
def changing(campaign: Campaign) -> Iterator[None]:
    with transaction.atomic():
        Campaign.objects.filter(pk=campaign.pk).update(version=F("version") + 1)
        yield
        announce(campaign.pk)


def save_page(seat: Seat, key: str, values: Mapping[str, str], began_from: int = 0) -> bool:
    """`began_from` is the version that the editor opened. Says whether another's was merged in."""
    with changing(seat.campaign):
        pages = Page.objects.filter(campaign=seat.campaign_id)
        page = pages.filter(key=key).first() or Page(
            campaign=seat.campaign, key=key, owner=seat.key
        )
        if page.pk and not pages.filter(readable_by(seat), key=key):
            raise Http404
        before = {name: getattr(page, name) for name in values}
        overtaken = 0 < began_from < page.number
        base = page.revisions.filter(number=began_from).first() if overtaken else None
        for name, value in values.items():
            is_text = name in ("body", "secret")
            setattr(
                page,
                name,
                merge(getattr(base, name), before[name], value) if base and is_text else value,
            )
        if page.pk and all(getattr(page, name) == was for name, was in before.items()):
            return False
        page.number, page.author, page.saved_at = page.number + 1, seat.name, timezone.now()
        page.index()
        page.save()
        page.revisions.create(
            campaign=seat.campaign, **{name: getattr(page, name) for name in KEPT}
        )
        relink(page)
        if before.get("title") and before["title"] != page.title:
            follow_rename(seat.campaign, before["title"], key)
    return overtaken


def set_removed(page: Page, *, removed: bool) -> None:
    with changing(page.campaign):
        Page.objects.filter(pk=page.pk).update(removed=removed)


def show_handout(seat: Seat, key: str) -> None:
    """Showing a page makes it public. With no key, whatever is shown is put away."""
    with changing(seat.campaign):
        if key:
            save_page(seat, key, {"audience": Audience.PUBLIC.value})
        Campaign.objects.filter(pk=seat.campaign_id).update(handout=key)
