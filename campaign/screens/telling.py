"""An entry in the parts that every screen sets: the outcome, the die, and the arithmetic."""

from dataclasses import dataclass
from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from campaign.core.log import DETAIL, entry_context, entry_html
from campaign.core.models import Entry
from campaign.screens.kinds import DICE, icon_for


@dataclass(frozen=True)
class Telling:
    words: SafeString
    working: SafeString
    icon: str
    die: int | None
    # It was read from a real die.
    typed: bool
    succeeded: bool | None
    # The outcome in a word or three, for a headline. Most entries have none.
    verdict: SafeString


def tell(entry: Entry, *, for_gm: bool = False) -> Telling:
    """What an entry's template puts in `<small>` is its working."""
    html, context = entry_html(entry, for_gm=for_gm), entry_context(entry, for_gm=for_gm)
    thrown = part_of(context, DICE.get(entry.kind, "")) or {}
    verdict = render_to_string("screens/log/verdict.html", context | {"kind": entry.kind})
    return Telling(
        words=mark_safe(" ".join(DETAIL.sub("", html).split())),
        working=mark_safe(" ".join(filter(_says_something, DETAIL.findall(html)))),
        icon=icon_for(entry.kind),
        die=thrown.get("total", thrown.get("face")),
        typed=any(die.get("typed") for die in thrown.get("dice", [thrown])),
        succeeded=entry.data.get("succeeded"),
        verdict=mark_safe(" ".join(verdict.split())),
    )


def part_of(data: Any, path: str) -> Any:
    """What a template would find at "roll.die", or None."""
    for name in path.split("."):
        data = data.get(name) if isinstance(data, dict) else None
    return data


def _says_something(small: str) -> bool:
    return bool(small.partition(">")[2].removesuffix("</small>").strip())
