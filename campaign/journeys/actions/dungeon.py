"""Delving: marching order, wandering monsters, rests, and what the GM rolls in secret."""

from collections.abc import Sequence

from campaign.characters.models import Character
from campaign.characters.party import find_character
from campaign.characters.sheets import sheet_of
from campaign.core.access import GM
from campaign.core.act import Act
from campaign.core.buttons import button
from campaign.core.events import Event, Poll, on
from campaign.core.records import Records
from campaign.core.registry import Phase, action, step
from campaign.fights.actions.aftermath import BREATHER_BEGUN
from campaign.fights.sides import running_fights
from campaign.journeys.actions.tables import meet
from campaign.journeys.march import marching_order, set_out
from campaign.journeys.models import Expedition
from campaign.play.actions.clock import TIME_PASSING, head_on, move_to, refuse_while_stopped
from campaign.play.talents import try_thief_skill
from campaign.tabletop.models import Creature, Timer
from campaign.tabletop.timers import NIGHTS, TIMER_DUE, Due, start_timer, timers_of_kind
from rules import delving
from rules.refusal import Refusal
from rules.time import DAY, TURN

# The clock has reached a whole turn while the party is in a dungeon.
DUNGEON_TURN = Event[[]]()
# Whether a listener sees to wandering monsters, in place of the usual check.
WANDERS_OTHERWISE = Poll[[], bool]()
# The key of a table that comes before the dungeon's or the road's own, such as a level's.
WANDERING_TABLE = Poll[[], str]()
# These have listened, searched or tried a door. That is its kind.
TRIED_IN_SECRET = Event[[str, list[Creature]]](kind=lambda deed, who: deed)


@action
def delve(act: Act, *, inside: bool) -> None:
    if act.only(Expedition).delving == inside:
        raise Refusal(f"The party is {'already' if inside else 'not'} in a dungeon.")
    set_out(act, delving=inside)
    for timer in timers_of_kind(act, Due.WANDERING, Due.WEARY):
        timer.delete()
    if inside:
        _await_wanderers(act)
        _march_on(act)
    act.log("journeys.delving", inside=inside)


@button(GM)
def move_up(act: Act, key: str) -> None:
    """One place forward. Whoever leads goes to the back."""
    order = marching_order(act)
    character = find_character(act, key)
    if character not in order:
        raise Refusal(f"{character} is not marching with the party.")
    act.involve(*act.all(Character))
    place = order.index(character)
    order.insert(place - 1 if place else len(order), order.pop(place))
    set_out(act, order=[each.creature.key for each in order])
    act.log("journeys.order", names=list(map(str, order)))


@button(GM)
def rest_a_turn(act: Act) -> None:
    refuse_while_stopped(act)
    act.log("fights.breather", until=head_on(act, TURN))
    count_as_rested(act)


@on(BREATHER_BEGUN)
def count_as_rested(act: Act) -> None:
    for timer in timers_of_kind(act, Due.WEARY):
        timer.delete()
    if set_out(act).delving:
        _march_on(act, after=TURN)


@action
def try_in_secret(act: Act, keys: Sequence[str], deed: str) -> None:
    """`deed` is listening, searching, a door, or a thief skill."""
    characters = [find_character(act, key) for key in keys]
    if not characters:
        raise Refusal("Nobody is here to try.")
    if deed not in delving.DEEDS:
        for character in characters:
            try_thief_skill(act, character, deed, secret=True)
        return
    chances = [delving.attempt(sheet_of(act, c), deed, act.dice, str(c)) for c in characters]
    tries = [
        {"who": str(character), "chance": chance, "succeeded": chance.comes_up}
        for character, chance in zip(characters, chances, strict=True)
    ]
    about = [character.creature for character in characters]
    act.log("journeys.secret", *about, public=False, deed=deed, tries=tries)
    TRIED_IN_SECRET.announce(act, deed, about)


@on(TIME_PASSING)
def count_dungeon_turns(act: Act, until: int) -> None:
    """A turn in which no listener changes anything costs no round of settling."""
    expedition, writes = act.only(Expedition), act.capture.count
    first = (act.now // TURN + 1) * TURN
    for moment in range(first, until + 1, TURN) if expedition.delving else ():
        move_to(act, moment)
        DUNGEON_TURN.announce(act)
        if act.capture.count != writes:
            act.involve(expedition)
            return


@on(TIMER_DUE, Due.WANDERING)
def check_for_wanderers(act: Act, timer: Timer) -> None:
    asleep = _is_asleep(act, Due.REST)
    _await_wanderers(act, after=_night_left(act) if asleep else 0)
    if might_be_found(act) and not WANDERS_OTHERWISE.first(act):
        chance = delving.wandering_check(act.secret_dice, act.rules)
        act.log("journeys.wandering", public=False, chance=chance, comes=chance.comes_up)
        if chance.comes_up:
            meet(act, wandering_table(act), "A wandering monster")


def wandering_table(records: Records) -> str:
    return WANDERING_TABLE.first(records) or records.only(Expedition).dungeon_table


def road_table(records: Records) -> str:
    return WANDERING_TABLE.first(records) or records.only(Expedition).road_table


def might_be_found(act: Act) -> bool:
    """No monster wanders by during a fight, or a night somewhere safe."""
    return not running_fights(act) and not _is_asleep(act, Due.REST)


@on(TIMER_DUE, Due.WEARY)
def tire(act: Act, timer: Timer) -> None:
    if _is_asleep(act, *NIGHTS):
        _march_on(act, after=_night_left(act))
    else:
        act.log("journeys.weary")


@step(Phase.CONSEQUENCES)
def leave_for_a_long_while(act: Act) -> None:
    """A day or more at a stroke is time between scenes, unless it is one night's rest."""
    is_long = _night_left(act) >= DAY and not timers_of_kind(act, *NIGHTS)
    if is_long and act.only(Expedition).delving:
        delve(act, inside=False)


def _is_asleep(act: Act, *kinds: str) -> bool:
    """Whether the main party is, whatever a group apart is doing."""
    return any(not timer.creature.apart for timer in timers_of_kind(act, *kinds))


def _night_left(act: Act) -> int:
    left: int = (act.game.heading_for or act.now) - act.now
    return left


def _await_wanderers(act: Act, after: int = 0) -> None:
    span = after + act.rules.wander_turns * TURN
    start_timer(act, Due.WANDERING, "Wandering check", span, secret=True)
    act.involve(act.only(Expedition), *act.all(Character))


def _march_on(act: Act, after: int = 0) -> None:
    start_timer(act, Due.WEARY, "A turn of rest", after + act.rules.march_turns * TURN)
