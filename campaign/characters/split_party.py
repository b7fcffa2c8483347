"""A split party: who is with whom, whom a seat may see, and who may read a line of the log.

A group goes by its name, and the main party's is "". The GM may hide a group from the others.
No other module reads `Creature.veiled` or `Entry.veil`.
"""

from collections.abc import Iterable

from campaign.characters.models import Character
from campaign.characters.party import living, present
from campaign.core.act import Act
from campaign.core.events import LOGGING, on
from campaign.core.models import Entry, Record, Seat
from campaign.core.records import Records
from campaign.core.withdrawing import unveil
from campaign.tabletop.models import Creature

# The hidden groups that a seat sees into.
Sight = frozenset[str]


# Who is with whom.


def are_together(one: Creature, other: Creature) -> bool:
    return one.apart == other.apart


def together(records: Records, apart: str) -> list[Character]:
    """Those of one group who are present."""
    return [each for each in present(records) if each.creature.apart == apart]


def everyone_in(records: Records, apart: str) -> list[Character]:
    """With its dead, its absent and its benched."""
    return [each for each in records.all(Character) if each.creature.apart == apart]


def by_group(creatures: Iterable[Creature]) -> dict[str, list[Creature]]:
    """In the order of their names, and so with the main party first."""
    groups: dict[str, list[Creature]] = {}
    for creature in creatures:
        groups.setdefault(creature.apart, []).append(creature)
    return dict(sorted(groups.items()))


def groups_apart(records: Records) -> list[str]:
    """Those with someone alive in them."""
    return [name for name in by_group(each.creature for each in living(records)) if name]


def groups_not_back(records: Records) -> dict[str, list[Creature]]:
    """Each group apart and its members, even one whose last member has died unseen."""
    return by_group(each.creature for each in records.all(Character) if each.creature.apart)


def place(creature: Creature, apart: str, *, hidden: bool) -> None:
    """The caller saves it."""
    creature.apart, creature.veiled = apart, hidden


def place_with(records: Records, creature: Creature, apart: str) -> None:
    """A foe or a new retainer is as hidden as the group that it joins. The caller saves it."""
    place(creature, apart, hidden=is_hidden(records, apart))


# Whom a seat may see.


def is_hidden(records: Records, apart: str) -> bool:
    return any(each.creature.veiled for each in everyone_in(records, apart))


def in_hidden_group(creature: Creature) -> bool:
    """If so, nothing of it belongs where the whole table can look."""
    return creature.veiled


def hidden_group_of(creature: Creature) -> str:
    return creature.apart if creature.veiled else ""


def sight_of(records: Records, seat: Seat | None) -> Sight:
    return frozenset(
        creature.apart
        for creature in records.all(Creature)
        if seat and creature.veiled
        for character in records.of(Character, creature=creature)
        if character.is_run_by(seat)
    )


def in_sight(creature: Creature, sight: Sight) -> bool:
    return not creature.veiled or creature.apart in sight


def is_on_the_roster(character: Character, sight: Sight) -> bool:
    """A hidden group's PCs are still listed. Its retainers are not, as any might be newly hired."""
    return in_sight(character.creature, sight) or not character.employer_id


# Who may read a line.


@on(LOGGING)
def keep_to_the_group(act: Act, entry: Entry, about: tuple[Record, ...]) -> None:
    """A line about a hidden group is for its players. One about two is for the GM alone."""
    hidden = {row.apart for row in about if isinstance(row, Creature) and row.veiled}
    if hidden and entry.public:
        entry.public = False
        if len(hidden) == 1:
            entry.veil = hidden.pop()
            runners = {pk for each in everyone_in(act, entry.veil) for pk in each.runners}
            entry.seats = " ".join(sorted(act.seats[pk].key for pk in runners))


def tell_everyone_of(act: Act, apart: str) -> None:
    """Show all the lines that were kept to this group."""
    unveil(act, act.campaign.entries.filter(veil=apart, public=False))
