"""A player may see a picture for as long as something that they may read shows it."""

from django.db.models import Q, QuerySet

from campaign.core.comments import without_comments
from campaign.core.models import Seat
from campaign.journal.models import PICTURE, Page, pages_seen_by
from rules.refusal import Refusal


def pictures_in(text: str) -> set[str]:
    return set(PICTURE.findall(without_comments(text)))


def may_see(seat: Seat, key: str, picture: str) -> bool:
    pages = Page.objects.filter(campaign=seat.campaign_id, key=key, removed=False)
    if seat.is_gm:
        return pages.exists()
    shown = pages.filter(key=seat.campaign.handout).values_list("body", flat=True)
    return any(picture in pictures_in(body) for body in shown) or _shown_in(
        pages_seen_by(seat).filter(key=key), seat, picture
    )


def refuse_unseen(seat: Seat, page: Page, typed: str) -> None:
    """Or a picture that was withdrawn could be had again, by naming it on another page."""
    if seat.is_gm:
        return
    for picture in set(PICTURE.findall(typed)) - pictures_in(page.body):
        pages = pages_seen_by(seat).filter(Q(pk=page.pk) | Q(body__contains=f"picture:{picture}"))
        if not _shown_in(pages, seat, picture):
            raise Refusal(f"There is no “picture:{picture}”. Take it out, and save again.")


def _shown_in(pages: QuerySet[Page], seat: Seat, picture: str) -> bool:
    for page in pages:
        versions = page.versions_seen_by(seat).filter(body__contains=f"picture:{picture}")
        bodies = versions.order_by("-number").values_list("body", flat=True).iterator(10)
        if any(picture in pictures_in(body) for body in bodies):
            return True
    return False
