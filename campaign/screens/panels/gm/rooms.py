"""The room that each group of the party is in."""

from django.utils.safestring import SafeString

from campaign.adventures.cards import card_of
from campaign.adventures.finding import whereabouts
from campaign.adventures.models import Whereabouts
from campaign.adventures.phrases import Titles, page_titles
from campaign.adventures.text import laid_out
from campaign.core.models import Role, Seat
from campaign.fights.sides import fight_of
from campaign.screens.rendering import View
from campaign.screens.scene import Scene, remembered


@remembered
def rooms(scene: Scene) -> SafeString:
    """The journal is no game table, so its titles are asked for each time."""
    groups = whereabouts(scene).values()
    pages = page_titles(scene) if groups else ()
    return scene.html("gm/rooms", tuple(_room(scene, each, pages) for each in groups))


@remembered
def _room(scene: Scene, here: Whereabouts, pages: Titles) -> SafeString:
    room, gm = here.room, Seat(campaign=scene.campaign, role=Role.GM)
    view = View(
        key=here.key,
        apart=here.apart,
        came_from=here.came_from,
        fighting=bool(fight_of(scene, here.apart)),
        adventure=room.level.adventure.key,
        timed=room.level.adventure.timed,
        outdoors=room.level.outdoors,
        room=card_of(scene, room, laid_out(scene, gm, room, pages)),
    )
    return scene.part("gm/room", view)
