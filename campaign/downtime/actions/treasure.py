"""Finding treasure, and sharing it out."""

from collections.abc import Sequence

from campaign.characters import inventory
from campaign.characters.actions.coins import receive
from campaign.characters.actions.levels import grant_xp
from campaign.characters.holders import stash_of
from campaign.characters.models import Item, Spoil
from campaign.characters.party import find_character
from campaign.core.act import Act
from campaign.core.registry import action
from campaign.downtime.shares import divide
from rules.coins import add_coins, worth
from rules.level_table import MOST_XP
from rules.refusal import Refusal
from rules.treasure import read_hoard


@action
def find_treasure(act: Act, what: str, lines: Sequence[str], there: Sequence[str]) -> None:
    hoard, stash = read_hoard(lines), stash_of(act)
    stash.coins = add_coins(stash.coins, hoard.coins)
    stash.save()
    for each in hoard.valuables:
        inventory.stow(act, stash, Item(name=each.name, quantity=each.quantity, price=each.price))
    inventory.acquire_as_written(act, stash, hoard.other)
    finders = [find_character(act, key).creature for key in there]
    xp = min(hoard.xp, MOST_XP)
    if xp or worth(hoard.coins):
        Spoil(what=what or "Treasure", xp=xp, there=list(there), coins=hoard.coins).save()
    copper = worth(hoard.coins)
    act.log("downtime.treasure", stash, *finders, what=what, lines=lines, xp=xp, copper=copper)


@action
def share_out(
    act: Act, spoils: Sequence[str], keys: Sequence[str], *, whole_stash: bool = False
) -> None:
    """Coins that will not divide stay in the stash, and so do gems."""
    shares, stash = divide(act, spoils, keys, whole_stash=whole_stash), stash_of(act)
    if not any(share.xp or worth(share.coins) for share in shares):
        raise Refusal("There is nothing to share out.")
    xp, copper = sum(s.xp for s in shares), sum(worth(s.coins) for s in shares)
    act.log("downtime.shared", stash, count=len(shares), xp=xp, copper=-copper)
    for key in spoils:
        act.get(Spoil, key).delete()
    for share in shares:
        act.involve(share.character)
        if worth(share.coins):
            stash.coins = {coin: n - share.coins.get(coin, 0) for coin, n in stash.coins.items()}
            receive(act, share.character, share.coins, "a share")
        if share.xp:
            grant_xp(act, share.character, share.xp, "a share")
    stash.save()


@action
def award_xp(act: Act, keys: Sequence[str], xp: int, reason: str, *, bonus: bool = True) -> None:
    for key in keys:
        grant_xp(act, find_character(act, key), xp, reason, bonus=bonus)
