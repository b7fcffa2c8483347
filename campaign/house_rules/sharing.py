"""The campaign's rules and tables, as they are copied out and pasted in."""

from collections.abc import Iterator, Sequence

from campaign.core.records import Records
from campaign.house_rules.models import HouseRule
from campaign.journeys.models import RandomTable
from rules.house.sharing import Shared, split_title


def rules_in_order(records: Records) -> list[HouseRule]:
    return sorted(records.all(HouseRule), key=lambda rule: (rule.position, rule.pk))


def as_shared(row: HouseRule | RandomTable) -> Shared:
    if isinstance(row, RandomTable):
        return Shared(row.name, row.notation, is_table=True, pinned=row.pinned)
    title, body = split_title(row.text)
    return Shared(title or row.title, body, row.enabled, row.secret, row.tie, row.tied_to)


def whole_set(records: Records) -> list[Shared]:
    """With the random tables, since rules call them."""
    rows: list[HouseRule | RandomTable] = [*rules_in_order(records), *records.all(RandomTable)]
    return [as_shared(row) for row in rows]


def matched(
    records: Records, pasted: Sequence[Shared]
) -> list[tuple[Shared, HouseRule | RandomTable | None]]:
    """Each with the row of the same name that it would replace."""
    unclaimed: list[HouseRule | RandomTable] = [*rules_in_order(records), *records.all(RandomTable)]
    pairs = []
    for shared in pasted:
        if old := next(_namesakes(shared, unclaimed), None):
            unclaimed.remove(old)
        pairs.append((shared, old))
    return pairs


def _namesakes(
    shared: Shared, rows: list[HouseRule | RandomTable]
) -> Iterator[HouseRule | RandomTable]:
    kind = RandomTable if shared.is_table else HouseRule
    return (r for r in rows if type(r) is kind and str(r).casefold() == shared.title.casefold())
