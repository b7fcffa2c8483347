"""One file for a player's phone, made of what their own screens show."""

from base64 import b64encode
from collections.abc import Iterator
from typing import Any

from django.template.loader import render_to_string

from campaign.archive.stills import still
from campaign.characters.holders import items_of
from campaign.characters.models import Character, Item
from campaign.characters.sheets import catalog_of
from campaign.characters.spell_book import spell_of, spells_of
from campaign.core.comments import without_comments
from campaign.core.models import Seat
from campaign.core.pictures import upload_path
from campaign.journal.markdown import Reader
from campaign.maps.showing import maps_to_keep
from campaign.screens.panels import clock, gear, party, sheet, spells
from campaign.screens.scene import Scene
from campaign.sessions.models import sessions_seen_by, upcoming
from campaign.town.rumors import heard_by
from rules.magic import as_ruled

PANELS = (sheet.numbers, spells.spells, gear.gear, sheet.pursuits)


def saved_copy(seat: Seat) -> str:
    """Its times are in the current zone, since it has no script to ask the phone for its own."""
    scene = Scene(seat.campaign)
    own = [c for c in scene.all(Character) if seat.pk in c.runners and not c.is_draft]
    own.sort(key=lambda each: (not each.is_active or each.is_gone, bool(each.employer_id)))
    context = {
        "title": seat.campaign.name,
        "player": seat.name,
        "now": scene.game.now,
        "date": clock.todays_date(scene),
        "next_game": upcoming(scene),
        "characters": [_character(scene, each) for each in own],
        "maps": list(maps_to_keep(scene, seat)),
        "recaps": list(_recaps(scene, seat)),
    }
    return render_to_string("archive/saved_copy.html", context)


def _character(scene: Scene, character: Character) -> dict[str, Any]:
    catalog = catalog_of(scene)
    known = (as_ruled(spell_of(catalog, each), scene.rules) for each in spells_of(scene, character))
    items = (item for item in items_of(scene, character) if item.identified)
    return {
        "row": party.row(scene, character, False),
        "is_past": not character.is_active or character.is_gone,
        "profile": still(sheet.profile(scene, character, False), _portrait(scene, character)),
        "parts": [still(panel(scene, character, False)) for panel in PANELS],
        "spells": list(dict.fromkeys(known)),
        "things": [(item.name, notes) for item in items if (notes := _notes(item))],
        "rumors": heard_by(scene, character.creature),
    }


def _notes(item: Item) -> str:
    magic = item.enchantment.description if item.enchantment else ""
    return f"{magic}\n{without_comments(item.notes)}".strip()


def _portrait(scene: Scene, character: Character) -> str:
    path = upload_path(scene.campaign, character.portrait)
    data = b64encode(path.read_bytes()).decode() if path.is_file() else ""
    return data and f"data:image/webp;base64,{data}"


def _recaps(scene: Scene, seat: Seat) -> Iterator[dict[str, Any]]:
    reader = Reader(scene, seat)
    for session in sessions_seen_by(seat).filter(published=True):
        text = still(reader.html(session.recap, session))
        yield {"name": str(session), "played_on": session.played_on, "text": text}
