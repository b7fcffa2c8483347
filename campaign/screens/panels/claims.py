"""Characters with no player: as a player is offered them, and as the GM is asked for them."""

from django.utils.safestring import SafeString

from campaign.characters.claims import claimable, claimant_of, needs_leave
from campaign.core.models import Seat
from campaign.screens.panels.party import sheet
from campaign.screens.rendering import View
from campaign.screens.scene import Scene, remembered


def unclaimed(scene: Scene, seat: Seat) -> tuple[View, ...]:
    return tuple(
        View(
            key=each.creature.key,
            name=str(each),
            title=sheet(scene, each).title,
            needs_leave=needs_leave(each),
            asked_by=seat.key if each.claimant_id == seat.pk else "",
        )
        for each in claimable(scene)
    )


@remembered
def asking(scene: Scene) -> SafeString:
    view = tuple(
        View(key=each.creature.key, name=str(each), seat=seat.key, claimant=seat.name)
        for each in claimable(scene)
        if (seat := claimant_of(scene, each))
    )
    return scene.html("claims", view)
