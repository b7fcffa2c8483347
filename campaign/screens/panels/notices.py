"""News that waits for a player until they dismiss it, which their phone remembers."""

from django.utils.safestring import SafeString

from campaign.characters.models import Character
from campaign.core.models import Entry, Role, Seat
from campaign.core.models.selecting import select
from campaign.screens.panels.log import newest_entries
from campaign.screens.panels.party import sheet_as_seen
from campaign.screens.rendering import NOTHING, View
from campaign.screens.scene import Scene, remembered
from campaign.sessions.models import upcoming
from rules.advancement import fixed_gain, has_earned_a_level

# More than an evening's worth, for a phone that slept through it.
LINES_SEARCHED = 600
MOST_NOTES = 5
RECAP = "sessions.written"
NOTE, ANSWER, RUMOR = "core.note", "town.answer", "town.heard"


def notices(scene: Scene, seat: Seat, own: list[Character]) -> SafeString:
    if seat.role != Role.PLAYER:
        return NOTHING
    told = _told(scene)
    recaps = [each for each in told if each.kind == RECAP]
    notes = [each for each in told if each.kind != RECAP and seat.key in each.seats]
    view = View(
        levels=tuple(level for each in own if (level := _level(scene, each))),
        recaps=tuple(
            View(key=e.key, session=e.about, number=e.data["number"]) for e in recaps[-1:]
        ),
        game=_unanswered(scene, seat),
        notes=tuple(_note(each) for each in notes[-MOST_NOTES:]),
    )
    return scene.html("play/notices", view) if any(view.values()) else NOTHING


@remembered
def _told(scene: Scene) -> list[Entry]:
    """Recaps, and what has been said to particular players. One query serves every phone."""
    where = f"""id IN (
        SELECT id FROM {newest_entries(LINES_SEARCHED)}
        WHERE campaign_id = %s AND NOT (undone OR withdrawn OR by_player)
        AND ((kind = %s AND public) OR (kind IN (%s, %s, %s) AND seats != ''))
    )"""
    campaign = scene.campaign.pk
    with scene.asking_the_log():
        return select(Entry, where, campaign, campaign, RECAP, NOTE, ANSWER, RUMOR)


def _unanswered(scene: Scene, seat: Seat) -> View | None:
    """The next game is asked about once this one is over."""
    game = None if scene.game.session_key else upcoming(scene)
    if game is None or seat.key in game.replies:
        return None
    return View(stamp=game.stamp, when=game.when)


def _note(entry: Entry) -> View:
    data, icon, lead = entry.data, "lock", f"{entry.author}, to you alone"
    if entry.kind == RUMOR:
        icon, lead = "ear", f"{data['who']} hears a rumor"
    elif entry.kind == ANSWER:
        icon = "scroll-text"
        lead = f"{data['who']}'s order is {'called off' if data['called_off'] else 'answered'}"
    return View(key=entry.key, icon=icon, lead=lead, text=data["text"], private=not entry.public)


@remembered
def _level(scene: Scene, character: Character) -> View | None:
    creature, own = character.creature, sheet_as_seen(scene, character, False)
    if creature.is_dead or not has_earned_a_level(own):
        return None
    return View(key=creature.key, name=creature.name, level=own.level + 1, fixed=fixed_gain(own))
