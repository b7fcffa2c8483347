"""Recording every write to a game table, so that no action needs undo code of its own."""

import re
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from random import Random
from typing import TYPE_CHECKING, Any, TypedDict

from django.apps import apps
from django.db import connection

from campaign.core.prepared import update

if TYPE_CHECKING:
    from campaign.core.models import Record
    from campaign.core.records import Records

WRITE = re.compile(r'\s*(?:INSERT (?:OR \w+ )?INTO|UPDATE|DELETE FROM) "?(\w+)', re.IGNORECASE)


class UnrecordedWrite(RuntimeError):
    """A game table was written in a way that undo could not take back."""


class Write(TypedDict):
    model: str
    pk: int
    before: dict[str, Any] | None


class Capture:
    def __init__(self, records: "Records", chance: Random) -> None:
        # With no cycle between them, an action's rows are freed at once, and not in a pause.
        self.records: Records = weakref.proxy(records)
        self.chance = chance
        self.writes: list[Write] = []
        # Lines of the log that were shown or withdrawn: the flag, its new value, and their ids.
        self.marks: list[tuple[str, bool, list[int]]] = []
        self.tables: set[str] = set()
        self.about: set[str] = set()
        # Prose that was replaced: its row, its field, what it said and what it says.
        self.rewritten: list[tuple[Record, str, str, str]] = []
        self.last_saved: dict[tuple[type, int], dict[str, Any]] = {}
        self.unwritten: dict[tuple[type, int], Record] = {}
        self.count = 0
        self.sweeping = False
        self.timeless = True
        self.for_good = False
        self.deadline: int | None = None
        self.saving = False
        self._updated: set[str] = set()

    def involve(self, row: "Record") -> None:
        self.about.add(row.key)
        self.timeless &= row.timeless
        for parent in row.parents():
            self.involve(parent)

    def note(
        self,
        row: "Record",
        before: dict[str, Any] | None,
        *,
        deleted: bool = False,
        kept: bool = False,
    ) -> None:
        """`kept` says that undo would leave all that changed as it is."""
        self.count += 1
        self.tables.add(row._meta.label_lower)
        if kept or self.for_good:
            return
        self.sweeping |= row.sweeping
        if before and (stale := row.stale_at(before)) is not None:
            self.deadline = stale if self.deadline is None else min(self.deadline, stale)
        # Undo ends at a row's first image, so a long clock move need not keep every step.
        if deleted or row.key not in self._updated:
            self._updated.add(row.key)
            self.writes.append({"model": row._meta.label_lower, "pk": row.pk, "before": before})

    def note_rewriting(self, row: "Record", field: str, old: str, new: str) -> None:
        if old:
            self.rewritten.append((row, field, old, new))

    @contextmanager
    def permitted(self) -> Iterator[None]:
        self.saving = True
        try:
            yield
        finally:
            self.saving = False

    def guard(self, execute: Callable[..., Any], sql: str, *args: Any) -> Any:
        if not self.saving and (write := WRITE.match(sql)) and write[1] in _game_tables():
            raise UnrecordedWrite(f"Write to {write[1]} with save() or delete(), a row at a time.")
        return execute(sql, *args)


_capture: ContextVar[Capture | None] = ContextVar("capture")


def current_capture() -> Capture | None:
    try:
        return _capture.get()
    except LookupError:
        raise UnrecordedWrite("Game records change only inside perform().") from None


@contextmanager
def capturing(capture: Capture) -> Iterator[None]:
    token = _capture.set(capture)
    try:
        with connection.execute_wrapper(capture.guard):
            yield
        for key, row in capture.unwritten.items():
            update(row, [name for name in capture.last_saved[key] if name != "id"])
    finally:
        _capture.reset(token)


@contextmanager
def unrecorded() -> Iterator[None]:
    """For writes with no past to return to, such as a new campaign's first rows."""
    token = _capture.set(None)
    try:
        yield
    finally:
        _capture.reset(token)


@cache
def _game_tables() -> frozenset[str]:
    return frozenset(m._meta.db_table for m in apps.get_models() if hasattr(m, "stale_at"))
