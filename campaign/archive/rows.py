"""From an archive's lines to rows, trusting nothing in them."""

import re
from collections import defaultdict
from typing import Any

from django.core.exceptions import ValidationError
from django.db import models

from campaign.archive.columns import check_nested
from campaign.archive.entries import EntryChecker
from campaign.archive.format import Section
from campaign.archive.nested import LARGEST
from campaign.archive.unpacking import Line
from campaign.core.models import Campaign, Entry

KEY = re.compile(r"[a-z0-9]{1,12}")


class Builder:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        # References are looked up only here, so none can reach another campaign.
        self.ids: dict[type[models.Model], dict[str, int]] = defaultdict(dict)
        self.entries = EntryChecker()
        self.employers: list[tuple[Any, Any, str]] = []

    def build(self, section: Section, line: Line) -> Any:
        row = section.model(campaign_id=self.campaign.pk)
        self.fill(section, row, line)
        check_nested(section.name, line)
        if isinstance(row, Entry):
            self.entries.check(row)
        elif hasattr(row, "index"):
            row.index()
        return row

    def fill(self, section: Section, row: Any, line: Line) -> None:
        for name, field in section.fields.items():
            if (value := line[name]) is None and not field.null:
                raise ValidationError(f"“{name}” is empty")
            if value is not None and field.related_model is section.model:
                self.employers.append((row, field, value))
            elif value is not None and field.is_relation:
                setattr(row, field.attname, self._id(field, value))
            else:
                setattr(row, field.attname, None if value is None else _checked(name, field, value))

    def store(self, section: Section, rows: list[Any]) -> None:
        section.model._base_manager.bulk_create(rows)
        if "key" in section.fields and section.model is not Entry:
            self.ids[section.model] |= {row.key: row.pk for row in rows}

    def finish(self, section: Section) -> None:
        """A retainer may come before their employer."""
        while self.employers:
            row, field, key = self.employers.pop()
            section.model._base_manager.filter(pk=row.pk).update(
                **{field.attname: self._id(field, key)}
            )

    def _id(self, field: Any, key: str) -> int:
        if key not in self.ids[field.related_model]:
            raise ValidationError(f"its {field.name} is not in the archive")
        return self.ids[field.related_model][key]


def _checked(name: str, field: Any, value: Any) -> Any:
    """Limits that only a form enforces are not checked, since play can pass them."""
    value = field.to_python(value)
    if isinstance(field, models.CharField | models.TextField):
        too_long = isinstance(field, models.CharField) and len(value) > (field.max_length or 0)
        if too_long or "\0" in value or (name == "key" and not KEY.fullmatch(value)):
            raise ValidationError(f"“{name}” is not valid")
    if isinstance(field, models.IntegerField):
        largest = LARGEST if isinstance(field, models.BigIntegerField) else 2**31 - 1
        if abs(value) > largest:
            raise ValidationError(f"“{name}” is too large")
    if field.choices and value not in dict(field.flatchoices) and not (field.blank and value == ""):
        raise ValidationError(f"“{name}” is not one of its choices")
    return value
