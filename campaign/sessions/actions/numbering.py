"""One count of sessions, whether it is set on the clock or corrected in Records."""

from campaign.core.act import Act
from campaign.core.actions.corrections import CORRECTING
from campaign.core.events import on
from campaign.core.models import Game
from campaign.sessions.models import PlaySession, played, waiting_sessions
from rules.refusal import Refusal


def number_session(act: Act, number: int) -> None:
    """Number the session under way, or else the next. Those prepared after it follow on."""
    last = played(act.campaign).order_by("number").last()
    if last and number <= last.number:
        raise Refusal(
            f"{last} has been played, so this one's number is {last.number + 1} or more. "
            "An earlier session's number can be corrected in Records."
        )
    game = act.game
    game.session_number = number
    game.save()
    tonight = [act.get(PlaySession, game.session_key)] if game.session_key else []
    for later, session in enumerate([*tonight, *waiting_sessions(act)]):
        session.number = number + later
        session.save()


@on(CORRECTING, Game)
def follow_the_games_number(act: Act, game: Game, changed: set[str]) -> None:
    if "session_number" in changed:
        number_session(act, game.session_number)


@on(CORRECTING, PlaySession)
def keep_numbers_apart(act: Act, session: PlaySession, changed: set[str]) -> None:
    if "number" not in changed:
        return
    game, number = act.game, session.number
    if session.ended is None:
        if session.key != (game.session_key or waiting_sessions(act)[0].key):
            raise Refusal("A prepared session takes its number from the one before it.")
        number_session(act, number)
    elif played(act.campaign).filter(number=number).exists():
        raise Refusal(f"There is already a session {number}.")
    elif number >= game.session_number:
        state = "session under way" if game.session_key else "next session"
        raise Refusal(
            f"The {state} is number {game.session_number}, so an earlier one's must be less. "
            "Raise that first, on the clock."
        )
    else:
        act.involve(*played(act.campaign))
