"""The database's side of a push: one scene, drawn for everyone watching."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from threading import Lock

from django.db import Error, connection

from campaign.core.access import Visit
from campaign.core.accounts import Account
from campaign.core.models import Campaign
from campaign.core.models.selecting import select
from campaign.core.snapshot import snapshot
from campaign.screens.catalog import Viewer, draw
from campaign.screens.rendering import Panels
from campaign.screens.scene import Scene


@dataclass(frozen=True)
class Subscription:
    """A viewer, and what let them in. It lapses if any of that changes."""

    viewer: Viewer
    holder: int
    token: str
    is_preview: bool
    account: Account | None = None
    # Of the seat viewed. What is on the page outside its panels was drawn for this role.
    role: str = ""

    @classmethod
    def of(cls, visit: Visit, screen: str, subject: str) -> "Subscription":
        viewer, holder = Viewer(visit.seat.key, screen, subject), visit.holder
        return cls(
            viewer, holder.pk, holder.token, visit.is_preview, visit.account, visit.seat.role
        )


class ScreenRenderer:
    """Draws one campaign again and again, loading only the tables that have changed."""

    def __init__(self, campaign_id: int) -> None:
        self.campaign_id = campaign_id
        self.scene: Scene | None = None
        self._busy = Lock()

    def draw(self, subscriptions: Collection[Subscription]) -> dict[Subscription, Panels | None]:
        with self._busy, reconnecting(), snapshot():
            # A drawing that fails leaves no scene behind.
            scene, self.scene = self.scene, None
            for campaign in select(Campaign, "id = %s", self.campaign_id):
                scene = scene if scene and _precedes(scene.campaign, campaign) else Scene(campaign)
                accounts = {each.account for each in subscriptions}
                good = {each for each in accounts if each is None or each.is_unchanged()}
                with scene.looking(campaign):
                    drawn = {
                        each: draw(scene, each.viewer)
                        if each.account in good and _holds(scene, each)
                        else None
                        for each in subscriptions
                    }
                self.scene = scene
                return drawn
        return dict.fromkeys(subscriptions)


def renderer_for(campaign_id: int) -> ScreenRenderer:
    """Pages and streams share one. Inside a transaction, what is seen may never be committed."""
    return (
        ScreenRenderer(campaign_id) if connection.in_atomic_block else _shared_renderer(campaign_id)
    )


_shared_renderer = lru_cache(maxsize=200)(ScreenRenderer)


def _precedes(earlier: Campaign, later: Campaign) -> bool:
    """Not so once a backup has been put in the database's place."""
    return earlier.key == later.key and earlier.version <= later.version


@contextmanager
def reconnecting() -> Iterator[None]:
    """If the database has restarted, the next try must get a new connection."""
    try:
        yield
    except Error:
        connection.close()
        raise


def _holds(scene: Scene, subscription: Subscription) -> bool:
    holder, account = scene.seats[subscription.holder], subscription.account
    viewed = next(seat for seat in scene.seats.values() if seat.key == subscription.viewer.seat)
    return (
        not holder.revoked
        and holder.token == subscription.token
        and (holder.is_gm or not subscription.is_preview)
        and subscription.role in ("", viewed.role)
        and holder.user_id == (account and account.user)
    )
