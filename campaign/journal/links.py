"""What a [[link]] can lead to, and what leads back."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from django.db.models import Q, QuerySet

from campaign.core.folding import fold
from campaign.core.models import Campaign, Seat
from campaign.core.records import Records
from campaign.journal.models import Link, Page, pages_seen_by

LINK = re.compile(r"\[\[([^\[\]|\n]{1,120})(?:\|([^\[\]\n]{1,120}))?\]\]")


@dataclass(frozen=True)
class Target:
    key: str
    name: str
    route: str


# Later apps add what else can be linked to. Each gives only what this seat may see.
LINKABLE: list[Callable[[Records, Seat], Iterable[Target]]] = []


def targets(records: Records, seat: Seat) -> list[Target]:
    pages = pages_seen_by(seat).order_by("pk").values_list("key", "title")
    found = [Target(key, title, "journal_page") for key, title in pages]
    return found + [target for find in LINKABLE for target in find(records, seat)]


def relink(page: Page) -> None:
    pinned = dict(page.links.exclude(target="").values_list("name", "target"))
    names = {
        fold(m[1]): secret
        for text, secret in ((page.secret, True), (page.body, False))
        for m in LINK.finditer(text)
    }
    page.links.all().delete()
    Link.objects.bulk_create(
        Link(
            campaign_id=page.campaign_id,
            page=page,
            name=name,
            target=pinned.get(name, ""),
            is_secret=secret,
        )
        for name, secret in names.items()
    )


def follow_rename(campaign: Campaign, old_name: str, key: str) -> None:
    Link.objects.filter(campaign=campaign, name=fold(old_name), target="").update(target=key)


def backlinks(seat: Seat, key: str, name: str) -> QuerySet[Page]:
    links = Link.objects.filter(
        Q(target=key) | Q(target="", name=fold(name)), campaign=seat.campaign_id
    )
    sources = (links if seat.is_gm else links.filter(is_secret=False)).values("page")
    return pages_seen_by(seat).filter(pk__in=sources).only("key", "title").order_by("title")
