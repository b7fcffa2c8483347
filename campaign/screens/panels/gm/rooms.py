"""The room that each group of the party is in."""

from django.utils.safestring import SafeString

from campaign.adventures.cards import card_of, onward_from
from campaign.adventures.finding import whereabouts
from campaign.adventures.models import Passage, Whereabouts
from campaign.adventures.phrases import Titles, page_titles
from campaign.adventures.text import laid_out
from campaign.core.models import Role, Seat
from campaign.fights.sides import fight_of
from campaign.screens.panels.place import passages
from campaign.screens.rendering import View
from campaign.screens.scene import Scene, remembered


@remembered
def rooms(scene: Scene) -> SafeString:
    """The journal and the log are no game tables, so they are asked each time."""
    groups = whereabouts(scene).values()
    pages = page_titles(scene) if groups else ()
    parts = (_room(scene, here, pages, passages(scene, here)) for here in groups)
    return scene.html("gm/rooms", tuple(parts))


@remembered
def _room(scene: Scene, here: Whereabouts, pages: Titles, shown: tuple[Passage, ...]) -> SafeString:
    text = laid_out(scene, Seat(campaign=scene.campaign, role=Role.GM), here.room, pages)
    level = here.room.level
    view = View(
        key=here.key,
        apart=here.apart,
        fighting=bool(fight_of(scene, here.apart)),
        adventure=level.adventure.key,
        timed=level.adventure.timed,
        outdoors=level.outdoors,
        room=card_of(scene, here.room, text, shown),
        exits=onward_from(scene, here),
    )
    return scene.part("gm/room", view)
