"""The GM's hand: setting any field of any record, from the campaign's panel or Django's admin."""

from collections.abc import Mapping
from typing import Any

from django.db import models

from campaign.core.act import Act
from campaign.core.models import Campaign, MomentField, Record, Seat
from campaign.core.registry import action
from rules.refusal import Refusal
from rules.time import describe_moment


@action
def correct(act: Act, model: type[Record], key: str, values: Mapping[str, Any]) -> None:
    """`values` holds only what was changed on the form, so a stale form erases nothing."""
    row = act.get(model, key, even_removed=True)
    name = str(row)
    if changes := apply_values(row, values):
        row.after_correction(set(values), act)
        row.save()
        act.log("core.correction", row, public=False, what=name, changes=changes)


@action
def remove(act: Act, model: type[Record], key: str) -> None:
    row = act.get(model, key)
    if not row.removable:
        raise Refusal(f"{row} cannot be removed.")
    act.log("core.removal", row, public=False, what=str(row))
    row.discard(act)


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
    """Set fields, and describe those that changed for the log."""
    changes = []
    for name, new in values.items():
        field: Any = row._meta.get_field(name)
        if (old := getattr(row, name)) != new:
            setattr(row, name, new)
            before, after = (_shown(field, value) for value in (old, new))
            changes.append({"field": str(field.verbose_name), "before": before, "after": after})
    return changes


def _shown(field: Any, value: Any) -> str:
    if value in (None, ""):
        return "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(field, MomentField):
        return describe_moment(value)
    return str(dict(field.flatchoices).get(value, value) if field.choices else value)
