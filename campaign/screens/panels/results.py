"""The newest result: a player's own, pinned under the thumb, and the table's, on the display."""

from collections.abc import Callable
from itertools import takewhile

from django.utils.safestring import SafeString

from campaign.characters.models import Character
from campaign.core.models import Entry, Role, Seat
from campaign.screens.panels.log import newest_lines
from campaign.screens.panels.log_lines import Line
from campaign.screens.rendering import NOTHING, View
from campaign.screens.scene import Scene
from rules.time import TURN

# The dock asks these as questions, a note announces itself, and a sheet shows its own changes.
NOT_RESULTS = (
    *("play.asked", "play.wounds_applied", "fights.assault", "fights.acted", "house_rules.asked"),
    *("core.note", "characters."),
)
MOST_SEQUELS = 2
# By how a roll came out, or else by the kind of entry.
TONES: dict[bool | str, str] = {
    **dict.fromkeys((True, "play.healing"), "healthy"),
    **dict.fromkeys((False, "play.damage", "play.wound_roll", "house_rules.fate"), "blood"),
}


def own_result(scene: Scene, seat: Seat, own: list[Character]) -> SafeString:
    keys = {character.creature.key for character in own}

    def is_theirs(entry: Entry) -> bool:
        if entry.kind == "core.dice":
            return entry.author == seat.name or seat.key in entry.seats
        return not entry.kind.startswith(NOT_RESULTS) and not keys.isdisjoint(entry.about.split())

    if not own and seat.role != Role.PLAYER:
        return NOTHING
    lines = newest_lines(scene, seat)
    line = _newest(scene, lines, is_theirs)
    # A roll that Grit could still change is a question.
    if line is None or line.entry.kind == "play.pending":
        return NOTHING
    return scene.html("play/result", _view(lines, line))


def big_roll(scene: Scene) -> SafeString:
    lines = newest_lines(scene, None)
    line = _newest(scene, [each for each in lines if _has_a_die(each)], lambda entry: True)
    return scene.html("display/roll", _view(lines, line)) if line else NOTHING


def _newest(scene: Scene, lines: list[Line], wanted: Callable[[Entry], bool]) -> Line | None:
    """The latest deed's last roll, first outcome or first line. A turn later it is no news."""
    found = [line for line in lines if wanted(line.entry)]
    if not found:
        return None
    deed = _deed_of(found, found[0])
    rolls = [each for each in reversed(deed) if _has_a_die(each)]
    verdicts = [each for each in deed if each.telling(False).verdict]
    line, game = (rolls or verdicts or deed)[0], scene.game
    is_news = game.now - line.entry.moment < TURN and line.entry.session_key == game.session_key
    return line if is_news else None


def _deed_of(lines: list[Line], line: Line) -> list[Line]:
    same = (each for each in lines if each.entry.deed == line.entry.deed)
    return sorted(same, key=lambda each: each.entry.pk)


def _has_a_die(line: Line) -> bool:
    return line.telling(False).die is not None


def _view(lines: list[Line], line: Line) -> View:
    deed = _deed_of(lines, line)
    after = takewhile(lambda each: not _has_a_die(each), deed[deed.index(line) + 1 :])
    sequels = tuple(each.telling(False).words for each in after)
    told = line.telling(False)
    tone = TONES.get(line.entry.kind if told.succeeded is None else told.succeeded, "")
    return View(key=line.entry.key, told=told, tone=tone, sequels=sequels[:MOST_SEQUELS])
