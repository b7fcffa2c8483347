"""The journal on live screens: the handout, and a page that someone has open."""

from django.utils.safestring import SafeString, mark_safe

from campaign.core.models import Role, Seat
from campaign.journal import article as articles
from campaign.journal.links import targets
from campaign.journal.markdown import Reader
from campaign.journal.models import Audience, Page, pages_seen_by
from campaign.screens.memos import once
from campaign.screens.rendering import NOTHING, View
from campaign.screens.scene import Scene


@once
def handout(scene: Scene, gm: bool) -> SafeString:
    """Everyone gets it as the table display would."""
    if not scene.campaign.handout:
        return NOTHING
    pages = Page.objects.filter(campaign=scene.campaign, key=scene.campaign.handout, removed=False)
    for page in pages.defer("body", "secret", "words", "gm_words"):
        body, is_kept = "" if gm else _body(scene, page), page.audience == Audience.PUBLIC
        view = View(key=page.key, title=page.title, body=body, gm=gm, is_kept=is_kept)
        return scene.html("handout", view)
    return NOTHING


def _body(scene: Scene, page: Page) -> SafeString:
    onlooker = Seat(campaign=scene.campaign, role=Role.DISPLAY)

    def render() -> SafeString:
        # A panel's white space is closed up, which would spoil a map drawn in letters.
        html = Reader(scene, onlooker).html(page.body, page)
        return mark_safe(html.replace("\n", "&#10;").replace("  ", " &#32;"))

    return scene.keep(_body, (page.key, page.number, *targets(scene, onlooker)), render)


@once
def article(scene: Scene, seat: Seat, key: str) -> SafeString:
    """A long page is not laid out again for every blow."""
    pages = pages_seen_by(seat).order_by("pk").values_list("key", "number", "open_from")
    state = *pages, *targets(scene, seat), *((s.name, s.role) for s in scene.seats.values())
    return scene.keep((article, seat.key, key), state, lambda: articles.article(scene, seat, key))
