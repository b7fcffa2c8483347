"""The GM's hand: setting any field of any record, from the campaign's panel or Django's admin."""

from collections.abc import Mapping
from copy import copy
from typing import Any

from django.db import models

from campaign.core.act import Act
from campaign.core.events import Event
from campaign.core.merging import Edit
from campaign.core.models import Campaign, Record, Seat
from campaign.core.registry import action
from rules.refusal import Refusal

# These fields of a row have been set by hand, and it is not yet saved. A listener may refuse that,
# or bring other fields and rows into line. The kind is the row's model.
CORRECTING = Event[[Any, set[str]]](kind=lambda row, changed: type(row))
# The correction is saved and logged. Beside the row is a copy of it as it was.
CORRECTED = Event[[Any, Any]](kind=lambda row, before: type(row))
REMOVED = Event[[Any]](kind=type)


@action
def correct(act: Act, model: type[Record], key: str, values: Mapping[str, Any]) -> None:
    """`values` holds only what was changed on the form, so a stale form erases nothing."""
    row = act.get(model, key, even_removed=True)
    name, before = str(row), copy(row)
    if changes := apply_values(row, values):
        row.after_correction(set(values), act)
        CORRECTING.announce(act, row, set(values))
        row.save()
        act.log("core.correction", row, public=False, what=name, changes=changes)
        CORRECTED.announce(act, row, before)


@action
def remove(act: Act, model: type[Record], key: str) -> None:
    row = act.get(model, key)
    if not row.removable:
        raise Refusal(f"{row} cannot be removed.")
    act.log("core.removal", row, public=False, what=str(row))
    row.discard(act)
    REMOVED.announce(act, row)


@action
def amend(act: Act, row: Campaign | Seat, values: Mapping[str, Any]) -> None:
    """A change to who gets in. It is logged, and undo leaves it alone."""
    row.refresh_from_db()
    name = str(row)
    if changes := apply_values(row, values):
        row.save(update_fields=list(values))
        act.undoable = False
        act.log("core.correction", public=False, what=name, changes=changes, is_setting=True)


def apply_values(row: models.Model, values: Mapping[str, Any]) -> list[dict[str, str]]:
    """Set fields, merging edits to prose, and describe those that changed for the log."""
    changes = []
    for name, new in values.items():
        field: Any = row._meta.get_field(name)
        old = getattr(row, name)
        if isinstance(new, Edit):
            new = new.onto(old, field.max_length).text
        if old != new:
            setattr(row, name, new)
            before, after = (_shown(field, value) for value in (old, new))
            changes.append({"field": str(field.verbose_name), "before": before, "after": after})
    return changes


def _shown(field: Any, value: Any) -> str:
    if value in (None, ""):
        return "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if describe := getattr(field, "describe", None):
        return str(describe(value))
    return str(dict(field.flatchoices).get(value, value) if field.choices else value)
