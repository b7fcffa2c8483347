"""Finding treasure, and sharing it out."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from campaign.characters import inventory
from campaign.characters.actions.coins import receive
from campaign.characters.actions.levels import grant_xp
from campaign.characters.holders import stash_of, subject_of
from campaign.characters.models import Character, Spoil
from campaign.characters.party import find_character
from campaign.characters.sheets import catalog_of
from campaign.characters.split_party import are_together, in_hidden_group
from campaign.core.act import Act
from campaign.core.events import Event
from campaign.core.registry import action
from campaign.downtime.shares import Share, divide
from campaign.tabletop.prompts import Waiting, still_open
from rules.coins import Coins, add_coins, describe_coins, describe_price, worth
from rules.level_table import MOST_XP
from rules.readers.hoards.reading import read_find
from rules.readers.preview import Preview
from rules.readers.things import GearLine
from rules.refusal import Refusal
from rules.treasure import split_coins
from rules.typed import capitalized

# Those with these keys have found what these lines say.
TREASURE_FOUND = Event[[Sequence[str], Sequence[str]]]()


@action
def find_treasure(
    act: Act,
    what: str,
    lines: Sequence[str],
    there: Sequence[str],
    answers: Mapping[str, str] | None = None,
    loot: str = "",
) -> None:
    """The log tells what was found, and never repeats the GM's own text."""
    if loot:
        still_open(act, loot, Waiting.LOOT).delete()
    preview = Preview(answers)
    find = read_find("\n".join(lines), catalog_of(act), preview, act.dice, in_play=True)
    preview.refuse_doubts()
    finders = [find_character(act, key) for key in there]
    # The stash is in everyone's sight, so a hidden group carries what it finds.
    unseen = [c for c in finders if in_hidden_group(c.creature) and not c.creature.is_dead]
    carrier = unseen[0] if unseen else None
    holder = carrier or stash_of(act)
    holder.coins = add_coins(holder.coins, find.coins)
    holder.save()
    if carrier:
        _divide_on_the_spot(carrier, unseen, find.coins)
    things = [replace(each, name=capitalized(each.name)) for each in find.things]
    items = [inventory.acquire(act, holder, each, wear=False) for each in things]
    xp, copper = min(find.xp, MOST_XP), worth(find.coins)
    if xp or copper:
        coins = {} if carrier else find.coins
        Spoil(what=what or "Treasure", xp=xp, there=list(there), coins=coins).save()
    unknown = [each for each in things if not each.identified]
    act.log(
        "downtime.treasure",
        subject_of(holder),
        *(each.creature for each in finders),
        # So that making one of them unknown takes this line back.
        *items,
        gm={"secrets": [each.true_name for each in unknown], "xp": xp} if unknown else None,
        what=what,
        lines=[describe_coins(find.coins)] * (bool(copper) or not things)
        + [_as_seen(each) for each in things],
        # It would tell what an unknown thing is worth.
        xp=0 if any(each.price for each in unknown) else xp,
        copper=copper,
    )
    TREASURE_FOUND.announce(act, there, lines)


def _divide_on_the_spot(carrier: Character, finders: list[Character], coins: Coins) -> None:
    """Only the stash's coins can be shared out later. What will not divide stays where it is."""
    group = {c.key: c for c in finders if are_together(c.creature, carrier.creature)}
    weights = {key: Share(each).percent for key, each in group.items()}
    for key, purse in split_coins(coins, weights).items():
        carrier.coins = {coin: n - purse.get(coin, 0) for coin, n in carrier.coins.items()}
        group[key].coins = add_coins(group[key].coins, purse)
    for each in group.values():
        each.save()


def _as_seen(thing: GearLine) -> str:
    if not (thing.price and thing.identified):
        return thing.stack
    return f"{thing.stack}, {describe_price(thing.price)}{' each' * (thing.quantity > 1)}"


@action
def share_out(
    act: Act,
    spoils: Sequence[str],
    keys: Sequence[str],
    *,
    whole_stash: bool = False,
    evenly: bool = False,
) -> None:
    """Coins that will not divide stay in the stash, and so do gems."""
    shares = divide(act, spoils, keys, whole_stash=whole_stash, evenly=evenly)
    stash, takers = stash_of(act), [share.character.creature for share in shares]
    # A finder of one that is left for later is no guest at these.
    act.involve(*act.all(Spoil))
    if not any(share.xp or worth(share.coins) for share in shares):
        raise Refusal("There is nothing to share out.")
    xp, copper = sum(s.xp for s in shares), sum(worth(s.coins) for s in shares)
    act.log("downtime.shared", stash, *takers, count=len(shares), xp=xp, copper=-copper)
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
