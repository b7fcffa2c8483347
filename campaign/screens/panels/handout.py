"""The journal on live screens: the handout, and a page that someone has open."""

from collections.abc import Callable, Hashable
from functools import partial

from django.utils.safestring import SafeString, mark_safe

from campaign.core.models import Role, Seat
from campaign.journal import article as articles
from campaign.journal.links import targets
from campaign.journal.markdown import Reader
from campaign.journal.models import Audience, Page, pages_seen_by
from campaign.screens.rendering import NOTHING, View
from campaign.screens.scene import Scene, remembered

WRITINGS_KEPT = 500


@remembered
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

    edition = page.key, page.number, journal_of(scene, onlooker)
    return laid_out(scene, "handout", edition, render)


@remembered
def article(scene: Scene, seat: Seat, key: str) -> SafeString:
    render = partial(articles.article, scene, seat, key)
    edition = scene.campaign.handout, journal_of(scene, seat), articles.appendix(scene, seat, key)
    return laid_out(scene, (seat.key, key), edition, render)


def journal_of(scene: Scene, reader: Seat) -> Hashable:
    """The version of each page that they may see, and all that their links can lead to."""
    pages = pages_seen_by(reader).order_by("pk").values_list("key", "number", "open_from")
    return *pages, *targets(scene, reader)


def laid_out(
    scene: Scene, name: Hashable, edition: Hashable, render: Callable[[], SafeString]
) -> SafeString:
    """Long writing is not laid out again for every blow."""
    if len(scene.writings) > WRITINGS_KEPT:
        scene.writings.clear()
    kept = scene.writings.get(name)
    if kept is None or kept[0] != edition:
        kept = scene.writings[name] = edition, render()
    html: SafeString = kept[1]
    return html
