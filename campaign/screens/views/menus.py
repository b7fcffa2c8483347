from django.http import Http404, HttpResponse, JsonResponse
from django.templatetags.static import static

from campaign.characters.party import find_character, own_character
from campaign.core.access import GM, PLAYING, Visit, seated
from campaign.core.responses import page
from campaign.play.offers import offers
from campaign.screens.panels import moves, party, play
from campaign.screens.panels.arms import arms
from campaign.screens.panels.claims import unclaimed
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
        moves=moves.all_listed(scene, character),
        pleas=play.pleas(scene, character),
        arms=arms(scene, character, visit.seat),
        can_be_helped=any(offers(other, health) for other in others),
        figures=defenses(party.sheet(scene, character)),
        conditions=CONDITIONS,
        players=scene.players,
    )


@seated(PLAYING, "GET")
def moves_menu(visit: Visit, key: str, menu: str) -> HttpResponse:
    if menu not in moves.MENUS:
        raise Http404
    scene = Scene(visit.campaign)
    character, heading = own_character(scene, visit.seat, key), moves.MENUS[menu].heading
    listed = moves.listed(scene, character, visit.seat.is_gm, menu)
    return page(visit, "screens/moves.html", heading=heading, character=character, moves=listed)


@seated(PLAYING, "GET")
def weapons(visit: Visit, key: str) -> HttpResponse:
    """For an attack on something that the GM has not put into a fight."""
    scene = Scene(visit.campaign)
    character = own_character(scene, visit.seat, key)
    listed = arms(scene, character, visit.seat)
    return page(visit, "screens/moves.html", heading="Attack", character=character, moves=listed)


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
