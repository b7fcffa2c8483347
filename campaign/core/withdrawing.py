"""Changing who sees lines that are already in the log. Undo changes it back."""

from collections.abc import Iterable

from django.db.models import QuerySet

from campaign.core.act import Act
from campaign.core.models import Entry, Record


def withdraw(act: Act, entries: Iterable[Entry], *, withdrawn: bool = True) -> None:
    """Take lines from the players, without undoing what they tell of."""
    _mark(act, entries, "withdrawn", was=not withdrawn, now=withdrawn)


def unveil(act: Act, entries: Iterable[Entry]) -> None:
    """Show private lines to everyone."""
    _mark(act, entries, "public", was=False, now=True)


def pass_the_veil(act: Act, group: str, to: str) -> None:
    """What was kept to one hidden group now waits until another is seen."""
    _mark(act, act.campaign.entries.filter(veil=group, public=False), "veil", was=group, now=to)


def lines_about(act: Act, row: Record) -> QuerySet[Entry]:
    return act.campaign.entries.filter(about__contains=row.key)


def meant_for_players(lines: QuerySet[Entry]) -> QuerySet[Entry]:
    """Those that everyone sees, or will once a hidden group is seen again."""
    return lines.filter(public=True) | lines.exclude(veil="")


def _mark(
    act: Act, entries: Iterable[Entry], column: str, *, was: bool | str, now: bool | str
) -> None:
    if changing := [entry.pk for entry in entries if getattr(entry, column) == was]:
        act.campaign.entries.filter(pk__in=changing).update(**{column: now})
        if not act.capture.for_good:
            act.capture.marks.append((column, was, now, changing))
