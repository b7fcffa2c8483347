"""Setting the date of the next game, and saying who is coming."""

from datetime import datetime

from campaign.characters.actions.players import mark_here
from campaign.characters.party import living
from campaign.core.access import GM
from campaign.core.act import Act
from campaign.core.buttons import button
from campaign.core.events import on
from campaign.core.registry import action
from campaign.sessions.actions.start_and_end import SESSION_ENDED
from campaign.sessions.models import NextGame
from rules.refusal import Refusal


@action
def set_next_game(
    act: Act, starts: datetime, zone: str, hours: int, place: str, *, is_another: bool = False
) -> None:
    """`is_another` says that the last date has passed, and so this one does not move it."""
    game = act.only(NextGame)
    is_moved = game.starts != starts
    if not is_moved and (game.hours, game.place) == (hours, place):
        return
    game.number += is_another
    game.starts, game.zone, game.hours, game.place = starts, zone, hours, place
    act.log("sessions.next_game", starts=starts.isoformat(), when=game.when, place=place)
    if is_moved:
        _forget_replies(act, game)
    game.save()


@button(GM)
def call_off_game(act: Act) -> None:
    game = _planned(act)
    act.log("sessions.called_off")
    _forget_replies(act, game)
    game.starts = None
    game.save()


@action
def reply(act: Act, seat: str, *, coming: bool) -> None:
    """An answer given at the table is about next time, so it marks nobody away tonight."""
    game, player = _planned(act), act.seat(seat)
    if game.replies.get(seat) == coming:
        return
    game.replies = game.replies | {seat: coming}
    act.log("sessions.reply", who=player.name, coming=coming)
    if act.game.session_key:
        game.unmarked = sorted({*game.unmarked, seat})
    else:
        _mark(act, seat, here=coming)
    game.save()


@on(SESSION_ENDED)
def mark_those_who_answered(act: Act) -> None:
    game = act.only(NextGame)
    if game.unmarked:
        for seat in game.unmarked:
            _mark(act, seat, here=game.replies.get(seat, True))
        game.unmarked = []
        game.save()


def _planned(act: Act) -> NextGame:
    if (game := act.only(NextGame)).starts is None:
        raise Refusal("No date is set for the next game.")
    return game


def _forget_replies(act: Act, game: NextGame) -> None:
    """Whoever could not make one date is expected at another, until they say."""
    absent = {seat for seat, coming in game.replies.items() if not coming}
    game.replies = {}
    if act.game.session_key:
        game.unmarked = sorted({*game.unmarked, *absent})
    else:
        for seat in sorted(absent):
            _mark(act, seat, here=True)


def _mark(act: Act, seat: str, *, here: bool) -> None:
    """Their retainers too, but not a character that they have lent to someone else."""
    act.involve(*living(act))
    for character in living(act):
        if character.runners and act.seats[character.runners[0]].key == seat:
            mark_here(act, character.creature.key, here=here)
