"""The clock, its main button, what is counting down, and the session."""

from django.utils.safestring import SafeString

from campaign.core.models import Role
from campaign.fights.sides import running_fights
from campaign.journeys.models import Expedition
from campaign.screens.panels.clock import round_of_the_turn, todays_date
from campaign.screens.rendering import View
from campaign.screens.scene import Scene, remembered
from campaign.tabletop.models import Timer
from campaign.tabletop.timers import Due, time_left
from rules.time import TURN, describe_moment

SPANS = ("3 turns", "1 hour", "1 day")
# The timers that show under the clock, with the icon of each and any word that replaces its label.
COUNTDOWNS = {
    Due.LIGHT: ("flame", ""),
    Due.WANDERING: ("footprints", "Check"),
    Due.WEARY: ("armchair", "Rest"),
    Due.CUSTOM: ("timer", ""),
    Due.RULE: ("scale", ""),
}


@remembered
def clock(scene: Scene) -> SafeString:
    """A fight counts its own rounds."""
    now, fights = scene.game.now, running_fights(scene)
    count = f"round {fights[0].round}" if len(fights) == 1 else round_of_the_turn(scene)
    view = View(now=describe_moment(now), round=count, date=todays_date(scene))
    return scene.html("gm/clock", view)


@remembered
def controls(scene: Scene) -> SafeString:
    step = "fight" if running_fights(scene) else scene.only(Expedition).place
    return scene.html("gm/controls", View(step=step, spans=SPANS))


@remembered
def timers(scene: Scene) -> SafeString:
    shown = [timer for kind in COUNTDOWNS for timer in scene.all(Timer) if timer.kind == kind]
    return scene.html("gm/timers", tuple(_timer(scene, timer) for timer in shown))


def _timer(scene: Scene, timer: Timer) -> SafeString:
    (icon, word), left = COUNTDOWNS[timer.kind], timer.due - scene.game.now
    count, _, unit = time_left(timer, scene.game.now).partition(" ")
    view = View(
        key=timer.key,
        kind=timer.kind,
        icon=icon,
        word=word or (timer.label.rpartition("'s ")[2] if timer.kind == Due.LIGHT else timer.label),
        label=timer.label,
        count=count,
        unit=unit,
        secret=timer.secret,
        soon=left <= TURN,
    )
    return scene.part("gm/timer", view)


def session(scene: Scene) -> SafeString:
    others = [seat for seat in scene.seats.values() if not seat.revoked and not seat.is_gm]
    others.sort(key=lambda seat: seat.role == Role.DISPLAY)
    players = [seat for seat in others if seat.role == Role.PLAYER]
    view = View(
        under_way=bool(scene.game.session_key),
        number=scene.game.session_number,
        people=tuple(View(key=s.key, name=s.name, connected=scene.is_connected(s)) for s in others),
        players=len(players),
        connected=sum(map(scene.is_connected, players)),
    )
    return scene.html("gm/session", view)
