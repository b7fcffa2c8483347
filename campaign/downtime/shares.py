"""Who would get what, worked out alike for the preview and for the share-out."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

from campaign.characters.models import Character, Spoil, Stash
from campaign.characters.party import find_character, living, present
from campaign.characters.sheets import sheet_of
from campaign.core.records import Records
from rules import advancement, treasure
from rules.coins import Coins, add_coins, describe_coins


@dataclass
class Share:
    character: Character
    xp: int = 0
    coins: dict[str, int] = field(default_factory=dict)

    @property
    def percent(self) -> int:
        return self.character.share if self.character.employer_id else treasure.FULL_SHARE


def _finders(records: Records) -> set[str]:
    return {key for spoil in records.all(Spoil) for key in spoil.there}


def usual_takers(records: Records) -> list[str]:
    there = _finders(records)
    party = [c for c in living(records) if c.creature.key in there] or present(records)
    return [each.creature.key for each in party]


def divide(
    records: Records,
    spoils: Sequence[str],
    keys: Sequence[str],
    *,
    whole_stash: bool,
    evenly: bool = False,
) -> list[Share]:
    """Each spoil goes to those who were there. A guest, who found none at all, shares in each."""
    shares = {key: Share(find_character(records, key)) for key in keys}
    chosen = [records.get(Spoil, key) for key in spoils]
    guests = set(keys) - (set() if evenly else _finders(records))
    left = records.only(Stash).coins

    def deal(xp: int, coins: Coins, among: Collection[str]) -> None:
        weights = {key: share.percent for key, share in shares.items() if key in among}
        held = {coin: min(count, left[coin]) for coin, count in coins.items()}
        for key, part in treasure.split(xp, weights).items():
            shares[key].xp += part
        for key, purse in treasure.split_coins(held, weights).items():
            shares[key].coins = add_coins(shares[key].coins, purse)
            for coin, count in purse.items():
                left[coin] -= count

    # Spoils that go to the same people are divided as one, so that each loses nothing to rounding.
    heaps = defaultdict[frozenset[str], list[Spoil]](list)
    for spoil in chosen:
        heaps[frozenset(guests | set(spoil.there) & set(keys) or keys)].append(spoil)
    for among, heap in heaps.items():
        coins = sum((Counter(each.coins) for each in heap), Counter[str]())
        deal(sum(each.xp for each in heap), coins, among)
    if whole_stash:
        deal(0, dict(left), keys)
    return list(shares.values())


def preview(records: Records, share: Share) -> dict[str, object]:
    sheet = sheet_of(records, share.character)
    xp = advancement.with_bonus(sheet, share.xp)
    return {
        "name": str(share.character),
        "percent": share.percent,
        "coins": describe_coins(share.coins),
        "xp": xp,
        "bonus": xp - share.xp,
        "gains_a_level": advancement.has_earned_a_level(replace(sheet, xp=sheet.xp + xp)),
    }
