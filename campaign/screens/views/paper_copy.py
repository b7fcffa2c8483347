from django.http import HttpResponse

from campaign.characters.party import living
from campaign.core.access import GM, Visit, seated
from campaign.core.responses import page
from campaign.screens.panels import clock, party
from campaign.screens.scene import Scene
from campaign.tabletop.timers import Due, time_left, timers_of_kind
from rules.coins import describe_coins
from rules.saves import CATEGORIES


@seated(GM, "GET")
def paper_copy(visit: Visit) -> HttpResponse:
    """Enough to play on, the night that the laptop dies."""
    scene = Scene(visit.campaign)
    rows = [
        {
            "row": party.row(scene, each, True),
            "thac0": party.sheet(scene, each).thac0.total,
            "saves": [party.sheet(scene, each).save_target(kind).total for kind in CATEGORIES],
            "xp": each.xp,
            "coins": describe_coins(each.coins),
        }
        for each in living(scene)
    ]
    running = timers_of_kind(scene, Due.CUSTOM, Due.LIGHT)
    timers = [(timer, time_left(timer, scene.game.now)) for timer in running]
    return page(
        visit,
        "screens/paper_copy.html",
        rows=rows,
        clock=clock.clock(scene),
        timers=timers,
        saves=CATEGORIES,
    )
