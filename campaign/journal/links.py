"""What a [[link]] can lead to, and what leads back."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass

from django.apps import apps
from django.db.models import Q

from campaign.core.folding import fold, in_order
from campaign.core.models import Campaign, ProseField, Record, Seat
from campaign.core.records import Records
from campaign.journal.mentions import names_in
from campaign.journal.models import Link, Page, Pin, pages_seen_by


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


def pins(source: Page | Record) -> dict[str, str]:
    """By name, the keys of what has been renamed since this text linked to it."""
    if isinstance(source, Page):
        return dict(source.links.exclude(target="").values_list("name", "target"))
    found = Pin.objects.filter(campaign=source.campaign_id, source=source.key)
    return dict(found.order_by("-pk").values_list("name", "target"))


def relink(page: Page, names: Mapping[str, bool]) -> None:
    pinned = pins(page)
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
    name = fold(old_name)
    Link.objects.filter(campaign=campaign, name=name, target="").update(target=key)
    sources = {source for source, text in _linking_prose(campaign) if name in names_in(text)}
    Pin.objects.bulk_create(
        Pin(campaign=campaign, source=source, name=name, target=key) for source in sorted(sources)
    )


def _linking_prose(campaign: Campaign) -> Iterator[tuple[str, str]]:
    for model in apps.get_models():
        for field in model._meta.fields:
            if isinstance(field, ProseField) and issubclass(model, Record):
                rows = model._base_manager.filter(campaign=campaign)
                linking = rows.filter(**{f"{field.name}__contains": "["})
                yield from linking.values_list("key", field.name)


def backlinks(seat: Seat, key: str, name: str) -> list[Page]:
    links = Link.objects.filter(
        Q(target=key) | Q(target="", name=fold(name)), campaign=seat.campaign_id
    )
    sources = (links if seat.is_gm else links.filter(is_secret=False)).values("page")
    pages = pages_seen_by(seat).filter(pk__in=sources).exclude(key=key).only("key", "title")
    return sorted(pages, key=lambda page: in_order(page.title))
