from django.utils.safestring import SafeString

from campaign.characters.split_party import Sight
from campaign.downtime.models import almanac_in
from campaign.fights.sides import running_fights
from campaign.journeys.models import Expedition
from campaign.screens.panels.fight import seen_groups
from campaign.screens.rendering import View
from campaign.screens.scene import Scene, remembered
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
    return round_of_the_turn(scene)


def round_of_the_turn(scene: Scene) -> str:
    """Only a dungeon counts in turns. Elsewhere a fight's odd rounds would linger for days."""
    past = scene.game.now % TURN
    return f"round {past + 1} of the turn" if past and scene.only(Expedition).delving else ""


@remembered
def todays_date(scene: Scene) -> str:
    almanac = almanac_in(scene)
    return almanac.describe(day_of(scene.game.now)) if almanac else ""
