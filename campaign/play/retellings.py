"""The entries that tell of one roll: as it is thrown, re-rolled, called and overruled."""

from collections import defaultdict
from collections.abc import Iterable

from campaign.core.models import Entry

PENDING, OVERRULED = "play.pending", "play.overruled"
ROLLS = (PENDING, OVERRULED, "play.roll", "fights.attack", "fights.defense")


def first_tellings(entries: Iterable[Entry]) -> dict[str, str]:
    """Of entries in order, each that carries on an earlier one's roll, and where that began."""
    firsts: dict[str, str] = {}
    uncalled: defaultdict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        if entry.kind == OVERRULED:
            if called := entry.gm_data.get("of"):
                firsts[entry.key] = firsts.get(called, called)
        elif entry.kind in ROLLS and entry.data.get("roll"):
            theirs = uncalled[entry.about.partition(" ")[0]]
            if first := next((each for each in theirs[::-1] if _carries_on(entry, each)), None):
                firsts[entry.key] = first.key
                if entry.kind != PENDING and not entry.undone:
                    theirs.remove(first)
            elif entry.kind == PENDING:
                theirs.append(entry)
    return firsts


def _carries_on(later: Entry, first: Entry) -> bool:
    """A creature has one uncalled roll at a time, and a re-roll keeps the dice it threw away."""
    was, now = _dice(first), _dice(later)
    is_thrown_afresh = later.kind == PENDING and len(now) <= len(was)
    return (
        now[: len(was)] == was
        and later.data["roll"].get("label") == first.data["roll"].get("label")
        and not is_thrown_afresh
        and later.undone >= first.undone
    )


def _dice(entry: Entry) -> list[object]:
    roll = entry.data["roll"]
    return [*roll.get("discarded", ()), roll.get("die")]
