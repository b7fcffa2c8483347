"""A seat's name must be seen, and must not pass for another's."""

import unicodedata
from collections.abc import Iterable, Mapping
from typing import Any

from campaign.core.models import Seat
from rules.refusal import Refusal
from rules.typed import plain

# Unicode files these as letters, marks and symbols, yet they draw nothing.
BLANKS = {0x34F, 0x115F, 0x1160, 0x17B4, 0x17B5, 0x2800, 0x3164, 0xFFA0, *range(0xFE00, 0xFE10)}


def check_name(name: str, others: Iterable[Seat]) -> None:
    seen = _as_seen(name)
    if all(unicodedata.category(each).startswith("M") for each in seen):
        raise Refusal("That name cannot be seen. Use some letters.")
    if any(_as_seen(seat.name) == seen for seat in others if not seat.revoked):
        raise Refusal(f"{name} already has a seat here. Pick that seat, or use another name.")


def check_change(seat: Seat, values: Mapping[str, Any]) -> None:
    """A revoked seat's name is free, so it may have been taken by the time the seat comes back."""
    if "name" in values or values.get("revoked") is False:
        check_name(values.get("name", seat.name), seat.campaign.seats.exclude(pk=seat.pk))


def _as_seen(name: str) -> str:
    return plain("".join(filter(_is_drawn, plain(name))))


def _is_drawn(character: str) -> bool:
    return unicodedata.category(character) not in ("Cc", "Cf") and ord(character) not in BLANKS
