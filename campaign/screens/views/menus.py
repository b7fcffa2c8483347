from django.http import HttpResponse, JsonResponse
from django.templatetags.static import static

from campaign.characters.party import find_character
from campaign.core.access import GM, PLAYING, Visit, seated
from campaign.core.responses import page
from campaign.play.offers import offers
from campaign.screens.panels import party, play
from campaign.screens.panels.arms import arms
from campaign.screens.panels.claims import unclaimed
from campaign.screens.panels.ready import ready
from campaign.screens.scene import Scene
from campaign.tabletop.health import Health
from rules.effects import CONDITIONS
from rules.figures import defenses


@seated(GM, "GET")
def character_menu(visit: Visit, key: str) -> HttpResponse:
    """From a character's row: all that its player can do, and what only the GM can."""
    scene = Scene(visit.campaign)
    character = find_character(scene, key)
    creature, health = character.creature, Health(scene, character.creature)
    others = [Health(scene, each.creature) for each in party.at_the_table(scene)]
    return page(
        visit,
        "screens/character_menu.html",
        character=character,
        creature=creature,
        row=party.row(scene, character, True),
        moves=play.moves(scene, character, True),
        pleas=play.pleas(scene, character),
        arms=arms(scene, character, visit.seat),
        ready=ready(scene, character, True),
        can_be_helped=any(offers(other, health) for other in others),
        figures=defenses(party.sheet(scene, character)),
        conditions=CONDITIONS,
        players=scene.players,
    )


@seated(PLAYING, "GET")
def player_menu(visit: Visit) -> HttpResponse:
    scene = Scene(visit.campaign)
    own = [party.row(scene, each, False) for each in play.run_by(scene, visit.seat)]
    return page(visit, "screens/player_menu.html", own=own, unclaimed=unclaimed(scene, visit.seat))


@seated(GM, "GET")
def keys(visit: Visit) -> HttpResponse:
    return page(visit, "screens/keys.html")


@seated(PLAYING, "GET")
def manifest(visit: Visit) -> HttpResponse:
    """For adding the sheet to a phone's home screen."""
    icons = [
        {"src": static(f"icon-{n}.png"), "sizes": f"{n}x{n}", "type": "image/png"}
        for n in (192, 512)
    ]
    about = {
        "name": visit.campaign.name,
        "short_name": "Tenfoot",
        "start_url": _home_screen_address(visit),
        "scope": "/",
        "display": "minimal-ui",
        "background_color": "#f4eee1",
        "icons": icons,
    }
    return JsonResponse(about, content_type="application/manifest+json")


def _home_screen_address(visit: Visit) -> str:
    """On Apple's devices it opens as an app with cookies of its own, and so needs a way in."""
    browser = visit.request.headers.get("User-Agent", "")
    on_apple = "AppleWebKit" in browser and "Chrome/" not in browser
    if on_apple and not visit.holder.is_gm:
        return f"{visit.holder.link}?app"
    return visit.url("play")
