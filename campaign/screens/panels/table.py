"""Who is knocking, and whom the box can whisper to."""

from django.utils.safestring import SafeString

from campaign.accounts.models import Knock
from campaign.characters.models import Character
from campaign.core.models import Role
from campaign.core.models.selecting import select
from campaign.screens.panels.claims import asking
from campaign.screens.rendering import NOTHING, View
from campaign.screens.scene import Scene, remembered


@remembered
def knocks(scene: Scene) -> SafeString:
    """Requests for a seat, and for a character."""
    seats = "SELECT id FROM core_seat WHERE campaign_id = %s"
    waiting = select(Knock, f"NOT allowed AND seat_id IN ({seats})", scene.campaign.pk)
    for knock in waiting:
        knock.seat = scene.seats[knock.seat_id]
    recent = [knock for knock in waiting if knock.is_open]
    view = tuple(View(key=k.key, name=k.name, code=k.code) for k in recent)
    return (scene.html("knocks", view) if view else NOTHING) + asking(scene)


@remembered
def steps(scene: Scene) -> SafeString:
    """What a new campaign's GM does next. It goes once there is a party and a session."""
    game = scene.game
    done = View(
        invited=any(seat.role == Role.PLAYER for seat in scene.seats.values()),
        party=bool(scene.all(Character)),
        started=bool(game.session_key) or game.session_number > 1,
    )
    return NOTHING if done["party"] and done["started"] else scene.html("steps", done)
