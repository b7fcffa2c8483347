"""The database's side of a push: one scene, drawn for everyone watching."""

from collections.abc import Collection
from dataclasses import dataclass

from django.db import connection
from django.utils import timezone

from campaign.core.models import Campaign, Seat
from campaign.screens.catalog import draw
from campaign.screens.scene import Panels, Scene, Viewer, snapshot


@dataclass(frozen=True)
class Pass:
    """A viewer, and the seat that let them in. It lapses if that seat's link is reset."""

    viewer: Viewer
    holder: int
    token: str
    is_preview: bool


def draw_for(campaign_id: int, passes: Collection[Pass]) -> dict[Pass, Panels | None]:
    try:
        with snapshot():
            campaign = Campaign.objects.filter(pk=campaign_id).first()
            scene = campaign and Scene(campaign)
            return {
                p: draw(scene, p.viewer) if scene and _holds(scene, p) else None for p in passes
            }
    except Exception:
        connection.close()  # So that the next try gets a new one, if the database restarted.
        raise


def mark_presence(here: Collection[int], gone: Collection[int] = ()) -> None:
    try:
        Seat.objects.filter(pk__in=here).update(seen_at=timezone.now())
        Seat.objects.filter(pk__in=gone).update(seen_at=None)
    except Exception:
        connection.close()
        raise


def _holds(scene: Scene, held: Pass) -> bool:
    seat = scene.seats[held.holder]
    return not seat.revoked and seat.token == held.token and (seat.is_gm or not held.is_preview)
