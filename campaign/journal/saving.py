"""Every change to the journal, made under the campaign's lock and once for each tap."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import copy

from django.db import transaction
from django.db.models import F
from django.http import Http404
from django.utils import timezone

from campaign.core.changes import wake_screens
from campaign.core.comments import with_comments_of, without_comments
from campaign.core.merging import Edit
from campaign.core.models import Campaign, Seat
from campaign.core.taps import keeps_taps
from campaign.journal.links import follow_rename, relink
from campaign.journal.mentions import names_linked
from campaign.journal.models import LONGEST_BODY, Audience, Page, Receipt, readable_by
from rules.refusal import Refusal

KEPT = ("title", "body", "secret", "audience", "readers", "number", "author", "saved_at")


@contextmanager
def changing(campaign: Campaign) -> Iterator[None]:
    with transaction.atomic():
        Campaign.objects.filter(pk=campaign.pk).update(version=F("version") + 1)
        yield
        wake_screens(campaign.pk)


@keeps_taps
def is_spent(campaign: Campaign, tap: str) -> bool:
    return Receipt.objects.filter(campaign=campaign, tap=tap).exists()


def spend(campaign: Campaign, tap: str) -> bool:
    """Under the lock. False if this tap has already counted."""
    return not tap or Receipt.objects.get_or_create(campaign=campaign, tap=tap)[1]


def save_page(
    seat: Seat,
    key: str,
    values: Mapping[str, str],
    began_from: int = 0,
    tap: str = "",
    author: str = "",
) -> bool:
    """`began_from` is the version that the editor opened. Says whether another's was merged in.

    The slow work is done before the lock is taken, and again if someone else saved meanwhile.
    """
    campaign = seat.campaign
    stored = Page.objects.filter(campaign=campaign, key=key)
    while not is_spent(campaign, tap):
        before = stored.first() or Page(campaign=campaign, key=key, owner=seat.key)
        if before.pk and not stored.filter(readable_by(seat)).exists():
            raise Http404
        page = _edited(before, seat, values, began_from)
        is_changed = not page.pk or any(getattr(page, n) != getattr(before, n) for n in values)
        page.author, page.saved_at = author or seat.name, timezone.now()
        page.index()
        names = names_linked(page.body, page.secret)
        with changing(campaign):
            now = stored.values_list("number", "removed", "open_from").first() or (0, False, 0)
            if now == (before.number, before.removed, before.open_from):
                if not spend(campaign, tap) or not is_changed:
                    return False
                _write(before, page, names)
                return 0 < began_from < before.number
    return False


def add_pages(seat: Seat, pages: Sequence[Page], tap: str = "") -> None:
    """New pages, all or none. The slow work is done before the lock is taken."""
    for page in pages:
        page.campaign, page.owner, page.author, page.number = seat.campaign, seat.key, seat.name, 1
        page.index()
    linked = [names_linked(page.body, page.secret) for page in pages]
    with changing(seat.campaign):
        if spend(seat.campaign, tap):
            for page, names in zip(pages, linked, strict=True):
                _write(Page(audience=page.audience), page, names)


def _edited(before: Page, seat: Seat, values: Mapping[str, str], began_from: int) -> Page:
    page, is_overtaken = copy(before), 0 < began_from < before.number
    base = before.revisions.filter(number=began_from).first() if is_overtaken else None
    for name, value in values.items():
        setattr(page, name, value)
    for name in values.keys() & {"body", "secret"}:
        text = _text(getattr(base or before, name), getattr(before, name), values[name], seat)
        setattr(page, name, text)
    page.number = before.number + 1
    if seat.is_gm and _shown_words(before) - _shown_words(page):
        page.open_from = page.number
    return page


def _shown_words(page: Page) -> Counter[str]:
    return Counter(re.findall(r"\w+", f"{page.title} {without_comments(page.body)}"))


def _text(base: str, current: str, typed: str, seat: Seat) -> str:
    if seat.is_gm:
        text = _merged(base, current, typed)
    else:
        shown = _merged(without_comments(base), without_comments(current), typed)
        text = with_comments_of(current, shown)
    if len(text) > max(LONGEST_BODY, len(current)):
        raise Refusal(f"A page can have {LONGEST_BODY:,} characters. Move some to another page.")
    return text


def _merged(base: str, current: str, typed: str) -> str:
    return Edit(base, typed).onto(current, LONGEST_BODY).text


def _write(before: Page, page: Page, names: Mapping[str, bool]) -> None:
    page.save()
    page.revisions.create(campaign=page.campaign, **{name: getattr(page, name) for name in KEPT})
    relink(page, names)
    if before.title and before.title != page.title:
        follow_rename(page.campaign, before.title, page.key)
    if page.audience not in (Audience.PUBLIC, before.audience):
        take_off_screens(page)


def set_removed(page: Page, *, removed: bool, tap: str = "") -> None:
    with changing(page.campaign):
        if spend(page.campaign, tap):
            Page.objects.filter(pk=page.pk).update(removed=removed)
            take_off_screens(page)


def take_off_screens(page: Page) -> None:
    Campaign.objects.filter(pk=page.campaign_id, handout=page.key).update(handout="")


def show_handout(seat: Seat, key: str, tap: str = "", *, keep: bool = False) -> None:
    """Players have it only while it is shown, unless it is theirs to keep. No key puts it away."""
    with changing(seat.campaign):
        if spend(seat.campaign, tap):
            if keep:
                save_page(seat, key, {"audience": Audience.PUBLIC.value})
            Campaign.objects.filter(pk=seat.campaign_id).update(handout=key)


def withdraw_page(seat: Seat, page: Page, tap: str = "") -> None:
    """From every screen and every player's journal."""
    with changing(seat.campaign):
        if spend(seat.campaign, tap):
            save_page(seat, page.key, {"audience": Audience.GM.value})
            take_off_screens(page)


def withdraw_versions(page: Page, tap: str = "") -> None:
    with changing(page.campaign):
        if spend(page.campaign, tap):
            Page.objects.filter(pk=page.pk).update(open_from=F("number"))
