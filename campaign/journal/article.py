"""A page as one seat reads it. Its own address and its live screen both draw it from here."""

from collections.abc import Callable
from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from campaign.core.models import Seat
from campaign.core.records import Records
from campaign.journal.links import backlinks
from campaign.journal.markdown import Reader
from campaign.journal.models import Audience, Page, Writing, pages_seen_by

# Later apps add what goes under a page's text. Each gives only what this seat may see.
APPENDICES: list[Callable[[Records, Seat, Page], str]] = []


def texts(records: Records, seat: Seat, writing: Writing, page: Page) -> dict[str, str]:
    reader = Reader(records, seat)
    secret = reader.html(writing.secret, page) if seat.is_gm else ""
    return {"title": writing.title, "body": reader.html(writing.body, page), "secret": secret}


def appendix(records: Records, seat: Seat, key: str) -> SafeString:
    """Unlike the rest of the article, it follows the game."""
    pages = pages_seen_by(seat).filter(key=key).only("key", "title", "kind", "open_from")
    return mark_safe("".join(draw(records, seat, page) for page in pages for draw in APPENDICES))


def article(records: Records, seat: Seat, key: str) -> SafeString:
    page = pages_seen_by(seat).filter(key=key).first()
    context = {"campaign": records.campaign.key} | (_about(records, seat, page) if page else {})
    return mark_safe(render_to_string("journal/article.html", context))


def _about(records: Records, seat: Seat, page: Page) -> dict[str, Any]:
    seen = page.versions_seen_by(seat).order_by("-number")
    versions = [
        each | {"is_open": each["number"] >= page.open_from and each["audience"] != Audience.GM}
        for each in seen.values("number", "author", "saved_at", "audience")
    ]
    return texts(records, seat, page, page) | {
        "key": page.key,
        "kind": page.get_kind_display(),
        "audience": page.audience,
        "is_shown": records.campaign.handout == page.key,
        "readers": [s.name for s in records.seats.values() if s.key in page.readers.split()],
        "is_gm": seat.is_gm,
        "can_edit": page.editable_by(seat),
        "can_remove": seat.is_gm or page.owner == seat.key,
        "appendix": appendix(records, seat, page.key),
        "backlinks": backlinks(seat, page.key, page.title),
        "versions": versions,
        "has_open_past": any(each["is_open"] for each in versions[1:]),
    }
