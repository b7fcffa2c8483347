from django.http import Http404, HttpResponse

from campaign.characters.party import find_character, living
from campaign.characters.sheets import sheet_of
from campaign.characters.sight import sight_of
from campaign.core.access import GM, PLAYING, Visit, seated
from campaign.core.comments import without_comments
from campaign.core.responses import page
from campaign.journal.links import backlinks
from campaign.screens.panels import clock, party
from campaign.screens.scene import Scene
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
    timers = clock.timers(scene, True, sight_of(scene, visit.seat))
    return page(
        visit,
        "chronicle/paper_copy.html",
        rows=rows,
        clock=clock.clock(scene),
        timers=timers,
        saves=CATEGORIES,
    )


@seated(PLAYING, "GET")
def character_card(visit: Visit, key: str) -> HttpResponse:
    """What the whole table knows of a character."""
    character = find_character(visit.records, key)
    if character.is_draft:
        raise Http404
    return page(
        visit,
        "chronicle/character_card.html",
        key=key,
        name=str(character),
        title=sheet_of(visit.records, character).title,
        description=without_comments(character.description),
        portrait=character.portrait,
        own=character.is_run_by(visit.seat),
        backlinks=backlinks(visit.seat, key, str(character)),
    )
