"""Working out what an undo must take along, and restoring rows."""

from collections.abc import Iterable
from math import inf
from typing import Any

from django.apps import apps
from django.db import IntegrityError, connection, transaction
from django.db.models import QuerySet

from campaign.core.capture import Write
from campaign.core.models import Campaign, Record, UndoRecord
from rules.refusal import Refusal


class Tangled(Refusal):
    def __init__(self) -> None:
        super().__init__("Later entries depend on this one, so it cannot be undone alone.")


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
    deadline = inf
    for deed in standing(campaign).filter(version__gte=first.version).order_by("version"):
        overtook = deed.sweeping and deed.reach >= deadline
        # A note or a loose roll is about nothing, and survives even a clock move's undoing.
        if not taken or overtook or about.intersection(deed.about) or (everything and deed.about):
            taken.append(deed)
            about.update(deed.about)
            everything |= deed.sweeping
            deadline = deadline if deed.deadline is None else min(deadline, deed.deadline)
    return taken


def revert(deeds: Iterable[UndoRecord]) -> None:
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


def _restore(model: Any, write: Write) -> None:
    if (before := write["before"]) is None:
        model._base_manager.get(pk=write["pk"]).delete()
    else:
        fields = model._meta.concrete_fields
        model(**{field.attname: field.to_python(before[field.attname]) for field in fields}).save()


def _tables_to_check(writes: list[Write]) -> list[str]:
    written: set[type[Record]] = {apps.get_model(write["model"]) for write in writes}
    pointing: set[Any] = {r.related_model for model in written for r in model._meta.related_objects}
    return [model._meta.db_table for model in written | pointing]
