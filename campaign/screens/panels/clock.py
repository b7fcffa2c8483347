from django.utils.safestring import SafeString

from campaign.characters.split_party import Sight, in_sight
from campaign.downtime.models import almanac_in
from campaign.fights.sides import running_fights
from campaign.screens.panels.ailments import countdown
from campaign.screens.panels.fight import seen_groups
from campaign.screens.rendering import View
from campaign.screens.scene import Scene, remembered
from campaign.tabletop.models import Timer
from campaign.tabletop.timers import Due
from rules.time import TURN, day_of, describe_moment


@remembered
def clock(scene: Scene, gm: bool = False, sight: Sight = frozenset()) -> SafeString:
    game = scene.game
    session = game.session_number if game.session_key else None
    view = View(
        now=describe_moment(game.now),
        round=_round(scene, gm, sight),
        session=session,
        date=todays_date(scene),
    )
    return scene.html("clock", view)


def _round(scene: Scene, gm: bool, sight: Sight) -> str:
    """A fight counts its own rounds. That count is the GM's, since a foe may have lain hidden."""
    fights = running_fights(scene)
    if gm and fights:
        return f"round {fights[0].round}" if len(fights) == 1 else ""
    if any(seen_groups(scene, fight, sight) for fight in fights):
        return ""
    return f"round {scene.game.now % TURN + 1} of the turn"


@remembered
def todays_date(scene: Scene) -> str:
    almanac = almanac_in(scene)
    return almanac.describe(day_of(scene.game.now)) if almanac else ""


@remembered
def timers(scene: Scene, gm: bool, sight: Sight) -> SafeString:
    lines = tuple(
        _timer(scene, timer, gm)
        for timer in scene.all(Timer)
        if timer.kind in (Due.CUSTOM, Due.LIGHT)
        and (gm or not timer.secret)
        and (not timer.creature or in_sight(timer.creature, sight))
    )
    return scene.html("timers", lines)


def _timer(scene: Scene, timer: Timer, gm: bool) -> SafeString:
    left = countdown(scene, timer)
    view = View(key=timer.key, label=timer.label, countdown=left, secret=timer.secret, gm=gm)
    return scene.part("timer", view)
