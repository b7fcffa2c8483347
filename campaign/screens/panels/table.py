"""Who is connected, who is knocking, and whom the box can whisper to."""

from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone
from django.utils.safestring import SafeString

from campaign.characters.models import Character
from campaign.core.models import Knock, Role
from campaign.core.prepared import Prepared
from campaign.screens.scene import NOTHING, Scene, View, once

KNOCK_LASTS = timedelta(hours=1)

_KNOCKS = Prepared(lambda pk: Knock.objects.filter(seat__campaign=pk, allowed=False).order_by("pk"))


@dataclass(frozen=True)
class Person:
    key: str
    name: str
    connected: bool = False


@dataclass(frozen=True)
class Knocking:
    key: str
    name: str
    code: str


def seats(scene: Scene) -> SafeString:
    others = [seat for seat in scene.seats.values() if not seat.revoked and not seat.is_gm]
    others.sort(key=lambda seat: seat.role == Role.DISPLAY)
    return scene.html("seats", tuple(Person(s.key, s.name, s.is_connected) for s in others))


def knocks(scene: Scene) -> SafeString:
    recent = [k for k in _KNOCKS(scene.campaign.pk) if timezone.now() - k.made_at < KNOCK_LASTS]
    view = tuple(Knocking(k.key, scene.seats[k.seat_id].name, k.code) for k in recent)
    return scene.html("knocks", view)


@once
def listeners(scene: Scene) -> SafeString:
    players = [s for s in scene.seats.values() if s.role == Role.PLAYER and not s.revoked]
    return scene.html("listeners", tuple(Person(seat.key, seat.name) for seat in players))


@once
def steps(scene: Scene) -> SafeString:
    """What a new campaign's GM does next. It goes once there is a party and a session."""
    game = scene.game
    done = View(
        invited=any(seat.role == Role.PLAYER for seat in scene.seats.values()),
        party=bool(scene.all(Character)),
        started=bool(game.session_key) or game.session_number > 1,
    )
    return NOTHING if done["party"] and done["started"] else scene.html("steps", done)
