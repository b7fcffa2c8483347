from collections.abc import Mapping

from campaign.characters.holders import (
    Holder,
    find_holder,
    own_holder,
    own_receiver,
    refuse_handing,
    subject_of,
    tell,
)
from campaign.core.act import Act
from campaign.core.registry import action
from rules.coins import add_coins, describe_coins, pay, worth
from rules.refusal import Refusal


@action
def deal(act: Act, key: str, coins: Mapping[str, int], reason: str, *, paying: bool) -> None:
    (spend if paying else receive)(act, own_receiver(act, key), coins, reason)


@action
def give_coins(act: Act, key: str, to: str, coins: Mapping[str, int]) -> None:
    giver, taker = own_holder(act, key), find_holder(act, to)
    refuse_handing(act, giver, taker)
    if giver == taker:
        raise Refusal("Choose someone else to give them to.")
    if not worth(coins):
        raise Refusal("Say how much to hand over.")
    giver.coins, taker.coins = pay(giver.coins, coins), add_coins(taker.coins, coins)
    giver.save()
    taker.save()
    about = subject_of(taker)
    tell(
        act,
        giver,
        "characters.coins_given",
        about,
        to=str(taker),
        coins=describe_coins(coins),
        copper=worth(coins),
    )


def spend(act: Act, holder: Holder, coins: Mapping[str, int], reason: str) -> None:
    """Pay, making change, and log why. Refused if the purse is short."""
    holder.coins = pay(holder.coins, coins)
    _account(act, holder, coins, -worth(coins), reason)


def receive(act: Act, holder: Holder, coins: Mapping[str, int], reason: str) -> None:
    holder.coins = add_coins(holder.coins, coins)
    _account(act, holder, coins, worth(coins), reason)


def _account(act: Act, holder: Holder, coins: Mapping[str, int], copper: int, reason: str) -> None:
    holder.save()
    tell(act, holder, "characters.coins", coins=describe_coins(coins), copper=copper, reason=reason)
