"""A party that splits up, on the one clock."""

from collections.abc import Iterable, Sequence

from campaign.characters.models import Character
from campaign.characters.party import find_character
from campaign.core.act import AUDIENCE_LIMITS, Act
from campaign.core.models import Entry, Record
from campaign.core.records import Records
from campaign.core.registry import action
from campaign.core.withdrawing import unveil
from campaign.fights.members import update_members
from campaign.fights.models import Stage
from campaign.fights.sides import fight_of, fights_under_way, groups_of
from campaign.tabletop.models import Creature
from rules.refusal import Refusal


@action
def set_apart(act: Act, keys: Sequence[str], name: str, *, hidden: bool = False) -> None:
    """They join whoever already goes by that name."""
    movers = [find_character(act, key) for key in keys]
    group = dict.fromkeys([*movers, *_members(act, name)])
    left = {each.creature.apart for each in movers} - {name}
    act.involve(*act.all(Character))
    _place(act, group, name, hidden=hidden)
    for emptied in sorted(left - set(groups_not_back(act)) - {""}):
        _dissolve(act, emptied)
    act.log("journeys.apart", names=list(map(str, group)), name=name, gm={"hidden": hidden})


@action
def rejoin(act: Act, name: str) -> None:
    if not name or not (group := _members(act, name)):
        raise Refusal("That group has already rejoined the party.")
    act.involve(*act.all(Character))
    _dissolve(act, name)
    names = [str(each) for each in group if not each.creature.is_dead]
    lost = [str(each) for each in group if each.creature.is_dead]
    act.log("journeys.rejoined", names=names, lost=lost)


def groups_not_back(records: Records) -> dict[str, list[Creature]]:
    """Each group apart and its members, even if none of them is alive or in the party."""
    apart = [each.creature for each in records.all(Character) if each.creature.apart]
    names = sorted({creature.apart for creature in apart})
    return {name: [each for each in apart if each.apart == name] for name in names}


def keep_to_the_group(act: Act, entry: Entry, about: tuple[Record, ...]) -> None:
    veils = {row.apart for row in about if isinstance(row, Creature) and row.veiled}
    if veils and entry.public:
        entry.public = False
        if len(veils) == 1:
            entry.veil = veils.pop()
            runners = {pk for each in _members(act, entry.veil) for pk in each.runners}
            entry.seats = " ".join(sorted(act.seats[pk].key for pk in runners))


AUDIENCE_LIMITS.append(keep_to_the_group)


def _members(act: Act, name: str) -> list[Character]:
    return [each for each in act.all(Character) if each.creature.apart == name]


def _place(act: Act, group: Iterable[Character], name: str, *, hidden: bool) -> None:
    for character in group:
        character.creature.apart, character.creature.veiled = name, hidden
        character.creature.save()
    for fight in fights_under_way(act):
        for foes in groups_of(act, fight):
            update_members(act, foes)
    if name and not hidden:
        _unveil(act, name)


def _dissolve(act: Act, name: str) -> None:
    """The group's fight becomes the party's."""
    for fight in [each for each in fights_under_way(act) if each.apart == name]:
        if fight.stage == Stage.RUNNING and fight_of(act, ""):
            raise Refusal("Both groups are in a fight. End or pause one first.")
        fight.apart = ""
        fight.save()
    _place(act, _members(act, name), "", hidden=False)
    _unveil(act, name)


def _unveil(act: Act, name: str) -> None:
    unveil(act, act.campaign.entries.filter(veil=name, public=False))
