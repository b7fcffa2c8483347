"""Whoever can hold gear and coins: a character, or the party's stash."""

from typing import Any

from campaign.characters.models import Character, Item, Stash
from campaign.characters.party import find_character, own_character
from campaign.characters.split_party import hidden_group_of
from campaign.core.act import Act
from campaign.core.models import Entry, Record, Seat
from campaign.core.records import Records
from rules.refusal import Refusal

Holder = Character | Stash

# In routes and forms, where a character goes by its creature's key.
STASH = "stash"


def stash_of(act: Act) -> Stash:
    stash = act.only(Stash)
    stash.save()
    return stash


def find_holder(act: Act, key: str) -> Holder:
    return stash_of(act) if key == STASH else find_character(act, key)


def own_holder(act: Act, key: str) -> Holder:
    """Any player may use the stash."""
    return stash_of(act) if key == STASH else own_character(act, act.by, key)


def own_receiver(act: Act, key: str) -> Holder:
    """A player's draft has only what its starting gold buys."""
    holder = own_holder(act, key)
    if not act.by_gm:
        refuse_drafts(holder)
    return holder


def key_of(holder: Holder) -> str:
    return holder.creature.key if isinstance(holder, Character) else STASH


def subject_of(holder: Holder) -> Record:
    """What a log entry about it is about."""
    return holder.creature if isinstance(holder, Character) else holder


def holder_seen_by(records: Records, seat: Seat, key: str) -> Holder:
    return records.only(Stash) if key == STASH else own_character(records, seat, key)


def items_of(records: Records, holder: Holder) -> list[Item]:
    if isinstance(holder, Character):
        return records.of(Item, character=holder)
    return records.of(Item, stash=holder) if holder.pk else []


def refuse_drafts(*holders: Holder) -> None:
    """A draft's purse is its starting gold, and nothing passes between it and the party."""
    for holder in holders:
        if isinstance(holder, Character) and holder.is_draft:
            raise Refusal(f"{holder} has not joined the party yet.")


def in_reach(one: Holder, other: Holder) -> bool:
    """A hidden group deals only within itself, or the others would see it happen."""
    return _hidden_group(one) == _hidden_group(other)


def refuse_handing(act: Act, giver: Holder, taker: Holder) -> None:
    refuse_drafts(giver, taker)
    if not (act.by_gm or in_reach(giver, taker)):
        raise Refusal(f"{taker} is out of reach while the party is split.")


def _hidden_group(holder: Holder) -> str:
    return hidden_group_of(holder.creature) if isinstance(holder, Character) else ""


def tell(
    act: Act,
    holder: Holder,
    kind: str,
    /,
    *others: Record,
    private: bool = False,
    gm: dict[str, object] | None = None,
    **data: Any,
) -> Entry:
    """Log something about a sheet. Only its player and the GM follow a draft."""
    if isinstance(holder, Stash):
        return act.log(kind, holder, *others, gm=gm, who=str(holder), **data)
    private |= holder.is_draft
    seats = [act.seats[pk] for pk in holder.runners] if private else []
    about = (holder.creature, *others)
    return act.log(kind, *about, public=not private, seats=seats, gm=gm, who=str(holder), **data)
