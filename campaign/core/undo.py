"""Keeping deeds, working out what an undo must take along, and restoring rows."""

from collections.abc import Sequence
from math import inf
from typing import Any

from django.apps import apps
from django.db import IntegrityError, connection, transaction
from django.db.models import QuerySet

from campaign.core.act import Act
from campaign.core.capture import Write
from campaign.core.models import Campaign, Entry, Record, UndoRecord
from rules.refusal import Refusal


class Tangled(Refusal):
    def __init__(self) -> None:
        super().__init__("Later entries depend on this one, so it cannot be undone alone.")


def keep_deed(act: Act, head: Entry) -> None:
    """A deed that wrote only what undo leaves alone cannot be taken back."""
    capture = act.capture
    if capture.writes or act.reverses is not None or (act.undoable and not capture.tables):
        UndoRecord.objects.create(
            campaign=act.campaign,
            entry=head,
            version=act.campaign.version,
            writes=capture.writes,
            marks=capture.marks,
            about=sorted(capture.about),
            changed=bool(capture.writes),
            sweeping=capture.sweeping,
            timeless=capture.timeless,
            deadline=capture.deadline,
            reach=max(act.reach, act.now),
            reverses=act.reverses,
        )


def standing(campaign: Campaign | int) -> QuerySet[UndoRecord]:
    """The deeds that are in force, and could be taken back."""
    deeds = UndoRecord.objects.filter(campaign=campaign, reverses__isnull=True, entry__undone=False)
    return deeds.select_related("entry")


def plan(campaign: Campaign, key: str, *, everything: bool = False) -> list[UndoRecord]:
    """The deed named by `key`, then each later one that rests on it, oldest first."""
    first = standing(campaign).filter(entry__key=key).first()
    if first is None:
        raise Refusal("That entry is already undone, or is too old to undo.")
    taken: list[UndoRecord] = []
    about: set[str] = set()
    deadline, swept = inf, False
    for deed in standing(campaign).filter(version__gte=first.version).order_by("version"):
        overtook = deed.sweeping and deed.reach >= deadline
        # A note or a loose roll is about nothing. Like prep, it survives a clock move's undoing.
        goes_too = deed.about and (everything or (swept and not deed.timeless))
        if not taken or overtook or goes_too or about.intersection(deed.about):
            taken.append(deed)
            about.update(deed.about)
            swept |= deed.sweeping
            deadline = deadline if deed.deadline is None else min(deadline, deed.deadline)
    return taken


def next_redo(campaign: Campaign | int) -> UndoRecord | None:
    """The latest undo that is in force, unless play has moved on from where it left things."""
    deeds = UndoRecord.objects.filter(campaign=campaign, entry__undone=False).defer("writes")
    undos = deeds.filter(entry__kind="core.undo").select_related("entry")
    if (undo := undos.order_by("-version").first()) is None:
        return None
    since = deeds.filter(version__gt=undo.version, reverses__isnull=True, changed=True)
    for timeless, about in since.values_list("timeless", "about"):
        if not timeless or set(about).intersection(undo.about):
            return None
    return undo


def revert(act: Act, deeds: Sequence[UndoRecord]) -> None:
    """Restore every row that these deeds wrote, newest write first."""
    writes: list[Write] = [write for deed in deeds for write in deed.writes]
    try:
        with transaction.atomic():
            for write in reversed(writes):
                _restore(apps.get_model(write["model"]), write)
            # Foreign keys are otherwise checked at commit, too late to offer a way out.
            connection.check_constraints(_tables_to_check(writes))
    except IntegrityError as error:
        raise Tangled from error
    for column, was, now, lines in reversed([mark for deed in deeds for mark in deed.marks]):
        act.campaign.entries.filter(pk__in=lines).update(**{column: was})
        act.capture.marks.append((column, now, was, lines))


def _restore(model: Any, write: Write) -> None:
    rows = model._base_manager.filter(pk=write["pk"])
    if (before := write["before"]) is None:
        rows.get().unmake()
    else:
        values = {f.attname: f.to_python(before[f.attname]) for f in model._meta.concrete_fields}
        kept = rows.values(*names).first() if (names := model.outside_undo()) else None
        model(**values | (kept or {})).save()


def _tables_to_check(writes: list[Write]) -> list[str]:
    written: set[type[Record]] = {apps.get_model(write["model"]) for write in writes}
    pointing: set[Any] = {r.related_model for model in written for r in model._meta.related_objects}
    return [model._meta.db_table for model in written | pointing]
