"""Changing who sees lines that are already in the log. Undo changes it back."""

from collections.abc import Iterable

from django.db.models import QuerySet

from campaign.core.act import Act
from campaign.core.models import Entry, Record


def withdraw(act: Act, entries: Iterable[Entry], *, withdrawn: bool = True) -> None:
    """Take lines from the players, without undoing what they tell of."""
    _mark(act, entries, "withdrawn", value=withdrawn)


def unveil(act: Act, entries: Iterable[Entry]) -> None:
    """Show private lines to everyone."""
    _mark(act, entries, "public", value=True)


def lines_about(act: Act, row: Record) -> QuerySet[Entry]:
    return act.campaign.entries.filter(about__contains=row.key)


def meant_for_players(lines: QuerySet[Entry]) -> QuerySet[Entry]:
    """Those that everyone sees, or will once a hidden group is seen again."""
    return lines.filter(public=True) | lines.exclude(veil="")


def _mark(act: Act, entries: Iterable[Entry], flag: str, *, value: bool) -> None:
    if changing := [entry.pk for entry in entries if getattr(entry, flag) != value]:
        act.campaign.entries.filter(pk__in=changing).update(**{flag: value})
        if not act.capture.for_good:
            act.capture.marks.append((flag, value, changing))
