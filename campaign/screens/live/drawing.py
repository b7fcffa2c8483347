"""The database's side of a push: one scene, drawn for everyone watching."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from django.db import Error, connection

from campaign.core.models import Campaign
from campaign.core.prepared import Prepared
from campaign.screens.catalog import draw
from campaign.screens.scene import Panels, Scene, Viewer, snapshot


@dataclass(frozen=True)
class Pass:
    """A viewer, and the seat that let them in. It lapses if that seat's link is reset."""

    viewer: Viewer
    holder: int
    token: str
    is_preview: bool


_CAMPAIGN = Prepared(lambda pk: Campaign.objects.filter(pk=pk))


class Artist:
    """Draws one campaign again and again, loading only the tables that have changed."""

    def __init__(self, campaign_id: int) -> None:
        self.campaign_id = campaign_id
        self.scene: Scene | None = None

    def draw(self, passes: Collection[Pass]) -> dict[Pass, Panels | None]:
        earlier, self.scene = self.scene, None
        with reconnecting(), snapshot():
            for campaign in _CAMPAIGN(self.campaign_id):
                scene = Scene(campaign)
                # With no new version this is a heartbeat, which takes a wholly fresh look.
                if earlier and earlier.campaign.version < campaign.version:
                    scene.follow(earlier)
                drawn = {p: draw(scene, p.viewer) if _holds(scene, p) else None for p in passes}
                self.scene = scene
                return drawn
        return dict.fromkeys(passes)


@contextmanager
def reconnecting() -> Iterator[None]:
    """If the database has restarted, the next try must get a new connection."""
    try:
        yield
    except Error:
        connection.close()
        raise


def _holds(scene: Scene, held: Pass) -> bool:
    seat = scene.seats[held.holder]
    return not seat.revoked and seat.token == held.token and (seat.is_gm or not held.is_preview)
