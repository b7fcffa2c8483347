"""Starting and ending a play session."""

from datetime import date

from campaign.characters.models import Character
from campaign.core.act import Act
from campaign.core.events import Event
from campaign.core.registry import action
from campaign.play.actions.grit import grant_starting_grit
from campaign.play.rolls import call_pending
from campaign.sessions.models import PlaySession, next_session
from campaign.tabletop.models import Prompt
from campaign.tabletop.prompts import Waiting
from rules.refusal import Refusal

SESSION_STARTED = Event[[]]()
# The session is still under way when this is announced.
SESSION_ENDING = Event[[]]()
SESSION_ENDED = Event[[]]()


@action
def start_session(act: Act, today: date) -> None:
    game = act.game
    if game.session_key:
        raise Refusal(f"Session {game.session_number} is already under way.")
    session = next_session(act)
    session.number, session.played_on, session.started = game.session_number, today, act.now
    session.attendees = ", ".join(_players(act))
    session.save()
    game.session_key = session.key
    game.save()
    act.involve(*act.all(Character))
    grant_starting_grit(act)
    act.log("play.session_started", number=session.number, grit=game.grit_is_live)
    SESSION_STARTED.announce(act)


@action
def end_session(act: Act) -> None:
    game = act.game
    if not game.session_key:
        raise Refusal("No session is under way.")
    with act.beforehand():
        SESSION_ENDING.announce(act)
        while prompt := next((p for p in act.all(Prompt) if p.kind == Waiting.PENDING), None):
            call_pending(act, prompt)
    session = act.get(PlaySession, game.session_key)
    came = [*filter(None, session.attendees.split(", ")), *_players(act)]
    session.attendees = ", ".join(dict.fromkeys(came))
    for character in act.all(Character):
        character.grit, character.borrower = 0, None
        character.here &= not character.creature.is_dead
        character.save()
    session.ended = act.now
    session.save()
    act.log("play.session_ended", number=session.number)
    game.session_key, game.session_number = "", game.session_number + 1
    game.save()
    SESSION_ENDED.announce(act)


def _players(act: Act) -> list[str]:
    here = [each for each in act.all(Character) if each.is_active and each.here and each.runners]
    return list(dict.fromkeys(act.seats[each.runners[0]].name for each in here))
