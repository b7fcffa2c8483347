"""A party that splits up, on the one clock."""

from collections.abc import Iterable, Sequence

from campaign.characters.models import Character
from campaign.characters.party import find_character
from campaign.characters.split_party import (
    everyone_in,
    groups_not_back,
    is_hidden,
    place,
    tell_everyone_of,
)
from campaign.core.act import Act
from campaign.core.events import Event
from campaign.core.registry import action
from campaign.core.withdrawing import pass_the_veil
from campaign.fights.members import update_members
from campaign.fights.models import Stage
from campaign.fights.sides import fight_of, fights_under_way, groups_of
from rules.refusal import Refusal

# Someone has gone to the group of this name, from the second.
SPLIT_OFF = Event[[str, str]]()
# The group of this name is no more. If it has joined a hidden one, that is the second name.
REJOINED = Event[[str, str]]()


@action
def set_apart(act: Act, keys: Sequence[str], name: str, *, hidden: bool = False) -> None:
    """They join whoever already goes by that name."""
    movers = [find_character(act, key) for key in keys]
    group = dict.fromkeys([*movers, *everyone_in(act, name)])
    left = {each.creature.apart for each in movers} - {name}
    act.involve(*act.all(Character))
    for former in sorted(left)[:1]:
        SPLIT_OFF.announce(act, name, former)
    _move(act, group, name, hidden=hidden)
    for emptied in sorted(left - set(groups_not_back(act)) - {""}):
        _dissolve(act, emptied, into=name)
    act.log("journeys.apart", names=list(map(str, group)), name=name, gm={"hidden": hidden})


@action
def rejoin(act: Act, name: str) -> None:
    if not name or not (group := everyone_in(act, name)):
        raise Refusal("That group has already rejoined the party.")
    act.involve(*act.all(Character))
    _dissolve(act, name)
    names = [str(each) for each in group if not each.creature.is_dead]
    lost = [str(each) for each in group if each.creature.is_dead]
    act.log("journeys.rejoined", names=names, lost=lost)


def _move(act: Act, group: Iterable[Character], name: str, *, hidden: bool) -> None:
    for character in group:
        place(character.creature, name, hidden=hidden)
        character.creature.save()
    for fight in fights_under_way(act):
        for foes in groups_of(act, fight):
            update_members(act, foes)
    if name and not hidden:
        tell_everyone_of(act, name)


def _dissolve(act: Act, name: str, into: str = "") -> None:
    """Its fight and its secrets go with it, to the main party or another group."""
    for fight in [each for each in fights_under_way(act) if each.apart == name]:
        if fight.stage == Stage.RUNNING and fight_of(act, into):
            raise Refusal("Both groups are in a fight. End or pause one first.")
        fight.apart = into
        fight.save()
    hidden = is_hidden(act, into)
    _move(act, everyone_in(act, name), into, hidden=hidden)
    if hidden:
        pass_the_veil(act, name, into)
    else:
        tell_everyone_of(act, name)
    REJOINED.announce(act, name, into if hidden else "")
