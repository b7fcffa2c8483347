from django.http import Http404, HttpResponse

from campaign.characters.party import find_character
from campaign.characters.sheets import sheet_of
from campaign.characters.split_party import is_on_the_roster, sight_of
from campaign.core.access import PLAYING, Visit, seated
from campaign.core.comments import without_comments
from campaign.core.responses import page
from campaign.journal.links import backlinks


@seated(PLAYING, "GET")
def character_card(visit: Visit, key: str) -> HttpResponse:
    """What the whole table knows of a character."""
    character = find_character(visit.records, key)
    if character.is_draft or not is_on_the_roster(character, sight_of(visit.records, visit.seat)):
        raise Http404
    return page(
        visit,
        "characters/character_card.html",
        key=key,
        name=str(character),
        title=sheet_of(visit.records, character).title,
        description=without_comments(character.description),
        portrait=character.portrait,
        own=character.is_run_by(visit.seat),
        backlinks=backlinks(visit.seat, key, str(character)),
    )
