"""Recording every write to a game table, so that no action needs undo code of its own."""

import re
import weakref
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from copy import deepcopy
from functools import cache
from random import Random
from typing import Any, TypedDict

from django.apps import apps
from django.core.exceptions import ObjectDoesNotExist
from django.db import connection

from campaign.core.keys import new_key
from campaign.core.models.inert import inert_label
from campaign.core.models.record import RECORDER, Record, UnrecordedWrite
from campaign.core.records import Records

WRITE = re.compile(r'\s*(?:INSERT (?:OR \w+ )?INTO|UPDATE|DELETE FROM) "?(\w+)', re.IGNORECASE)


class Write(TypedDict):
    model: str
    pk: int
    before: dict[str, Any] | None


class Capture:
    def __init__(self, records: Records, chance: Random) -> None:
        # With no cycle between them, an action's rows are freed at once, and not in a pause.
        self.records: Records = weakref.proxy(records)
        self.chance = chance
        self.writes: list[Write] = []
        # Lines of the log that were shown or withdrawn: a column, before, after, and their ids.
        self.marks: list[tuple[str, bool | str, bool | str, list[int]]] = []
        self.tables: set[str] = set()
        self.about: set[str] = set()
        # Prose that was replaced: its row, its field, what it said and what it says.
        self.rewritten: list[tuple[Record, str, str, str]] = []
        self.count = 0
        self.inert_count = 0
        self.sweeping = False
        self.timeless = True
        self.for_good = False
        self.deadline: int | None = None
        self._saving = False
        self._noted: set[str] = set()
        self._last_saved: dict[tuple[type, int], dict[str, Any]] = {}

    def save(self, row: Record, write: Callable[..., None]) -> None:
        row.key = row.key or new_key(self.chance)
        row.campaign_id = self.records.campaign.pk
        self.involve(row)
        before = self._last_saved.get((type(row), row.pk)) or row.stored()
        changed = [name for name, was in (before or {}).items() if getattr(row, name) != was]
        if before and not changed:
            return
        with self._permitted():
            write(force_insert=not before, update_fields=changed or None)
        inert = bool(before) and set(changed).issubset(row.inert_fields())
        self.inert_count += inert
        self.tables.add(inert_label(type(row)) if inert else row._meta.label_lower)
        self._note(row, before, kept=bool(before) and row.outside_undo().issuperset(changed))
        for name in row.prose_fields().keys() & changed:
            self._note_rewriting(row, name, (before or {})[name], getattr(row, name))
        # A long clock move saves the same few rows hundreds of times.
        written = {name: getattr(row, name) for name in changed} or row.columns()
        self._last_saved[type(row), row.pk] = (before or {}) | deepcopy(written)
        self.records.remember(row)

    def delete(self, row: Record, write: Callable[[], Any]) -> Any:
        self.involve(row)
        before = self._last_saved.pop((type(row), row.pk), None) or row.stored()
        self.tables.add(row._meta.label_lower)
        self._note(row, before, deleted=True)
        for name in row.prose_fields():
            self._note_rewriting(row, name, getattr(row, name), "")
        self.records.forget(row)
        with self._permitted():
            return write()

    @property
    def is_inert(self) -> bool:
        return 0 < self.count == self.inert_count

    def involve(self, row: Record) -> None:
        self.about.add(row.key)
        self.timeless &= row.timeless
        # Midway through an undo a parent may be missing. Its own write involves it.
        with suppress(ObjectDoesNotExist):
            for parent in row.parents():
                self.involve(parent)

    def _note(
        self,
        row: Record,
        before: dict[str, Any] | None,
        *,
        deleted: bool = False,
        kept: bool = False,
    ) -> None:
        """`kept` says that undo would leave all that changed as it is."""
        self.count += 1
        if kept or self.for_good:
            return
        self.sweeping |= row.sweeping
        if before and (stale := row.stale_at(before)) is not None:
            self.deadline = stale if self.deadline is None else min(self.deadline, stale)
        # Undo ends at a row's first image, so a long clock move need not keep every step.
        if deleted or row.key not in self._noted:
            self._noted.add(row.key)
            self.writes.append({"model": row._meta.label_lower, "pk": row.pk, "before": before})

    def _note_rewriting(self, row: Record, field: str, old: str, new: str) -> None:
        if old:
            self.rewritten.append((row, field, old, new))

    @contextmanager
    def _permitted(self) -> Iterator[None]:
        self._saving = True
        try:
            yield
        finally:
            self._saving = False

    def guard(self, execute: Callable[..., Any], sql: str, *args: Any) -> Any:
        if not self._saving and (write := WRITE.match(sql)) and write[1] in _game_tables():
            raise UnrecordedWrite(f"Write to {write[1]} with save() or delete(), a row at a time.")
        return execute(sql, *args)


@contextmanager
def capturing(capture: Capture) -> Iterator[None]:
    with _recorded_by(capture), connection.execute_wrapper(capture.guard):
        yield


def unrecorded() -> AbstractContextManager[None]:
    """For writes with no past to return to, such as a new campaign's first rows."""
    return _recorded_by(None)


@contextmanager
def _recorded_by(capture: Capture | None) -> Iterator[None]:
    token = RECORDER.set(capture)
    try:
        yield
    finally:
        RECORDER.reset(token)


@cache
def _game_tables() -> frozenset[str]:
    return frozenset(m._meta.db_table for m in apps.get_models() if issubclass(m, Record))
