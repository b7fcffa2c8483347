from collections.abc import Callable, Iterator
from contextvars import ContextVar
from functools import cache, partial
from typing import Any, ClassVar, Protocol

from django.db import models

from campaign.core.keys import KEY_LENGTH, new_key
from campaign.core.models.campaign import Campaign
from campaign.core.models.inert import InertField
from campaign.core.models.prose import ProseField
from campaign.core.models.seat import Seat
from campaign.core.models.selecting import select
from rules.options import Ruleset


class UnrecordedWrite(RuntimeError):
    """A game table was written in a way that undo could not take back."""


class Recorder(Protocol):
    """What a row hands its writes to. It calls `write`, which is Django's own method."""

    def save(self, row: "Record", write: Callable[..., None]) -> None: ...

    def delete(self, row: "Record", write: Callable[[], Any]) -> Any: ...


class LoadedRows(Protocol):
    """As much of `Records` as a row may use."""

    @property
    def rules(self) -> Ruleset: ...

    def children(self, row: "Record") -> list["Record"]: ...


RECORDER: ContextVar[Recorder | None] = ContextVar("recorder")


def _recorder() -> Recorder | None:
    try:
        return RECORDER.get()
    except LookupError:
        raise UnrecordedWrite("Game records change only inside perform().") from None


class Record(models.Model):
    """A row of game state. It changes only inside `perform()`, which records how."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+", editable=False)
    key = models.CharField(max_length=KEY_LENGTH, editable=False)

    # Undoing a change to a sweeping record takes back everything after it.
    sweeping: ClassVar[bool] = False
    # In SQL: the rows loaded together for each action and screen. The rest are fetched by key.
    in_play: ClassVar[str] = "TRUE"
    removable: ClassVar[bool] = True
    # The columns that undo leaves as they are, besides its prose.
    kept_by_undo: ClassVar[tuple[str, ...]] = ()

    class Meta:
        abstract = True
        constraints = [models.UniqueConstraint("campaign", "key", name="%(class)s_key")]

    def save(self, **kwargs: Any) -> None:
        if recorder := _recorder():
            recorder.save(self, super().save)
        else:
            self.key = self.key or new_key()
            super().save(**kwargs)

    def delete(self, *args: Any, **kwargs: Any) -> Any:
        write = partial(super().delete, *args, **kwargs)
        return recorder.delete(self, write) if (recorder := _recorder()) else write()

    def stored(self) -> dict[str, Any] | None:
        """This row as the database has it."""
        rows = select(type(self), "id = %s", self.pk) if self.pk else []
        return rows[0].columns() if rows else None

    def columns(self) -> dict[str, Any]:
        return {field.attname: getattr(self, field.attname) for field in self._meta.fields}

    @classmethod
    @cache
    def parent_fields(cls) -> tuple["models.ForeignKey[Any]", ...]:
        return tuple(
            field
            for field in cls._meta.concrete_fields
            if isinstance(field, models.ForeignKey) and issubclass(field.related_model, Record)  # type: ignore[arg-type]
        )

    @classmethod
    @cache
    def prose_fields(cls) -> dict[str, ProseField]:
        return {field.name: field for field in cls._meta.fields if isinstance(field, ProseField)}

    @classmethod
    @cache
    def inert_fields(cls) -> tuple[str, ...]:
        return tuple(field.name for field in cls._meta.fields if isinstance(field, InertField))

    @classmethod
    @cache
    def outside_undo(cls) -> frozenset[str]:
        return frozenset({*cls.prose_fields(), *cls.kept_by_undo})

    def parents(self) -> Iterator["Record"]:
        """What a change to this row is also about."""
        return filter(None, (getattr(self, field.name) for field in self.parent_fields()))

    @property
    def is_removed(self) -> bool:
        return False

    @property
    def timeless(self) -> bool:
        """Whether it is the GM's prep, which stands when a move of the clock is undone."""
        return False

    def writable_by(self, seat: Seat) -> bool:
        """Whether they may write its prose, and so bring an earlier version back."""
        return seat.is_gm

    def stale_at(self, before: dict[str, Any]) -> int | None:
        """The moment by which the clock would have acted on this row, were it left as `before`."""
        return None

    def discard(self, records: LoadedRows) -> None:
        """Delete this row and those that hang on it. A trashable record sets a flag instead."""
        for child in records.children(self):
            child.discard(records)
        self.delete()

    def unmake(self) -> None:
        """Undo is taking back the making of this row."""
        self.delete()

    def after_correction(self, changed: set[str], records: LoadedRows) -> None:
        """Bring other fields into line with those that the GM changed by hand."""


class Trashable(Record):
    """A record that is only ever flagged as removed, so that it can be brought back."""

    removed = models.BooleanField(default=False)

    class Meta(Record.Meta):
        abstract = True

    @property
    def is_removed(self) -> bool:
        return self.removed

    def discard(self, records: LoadedRows) -> None:
        self.removed = True
        self.save()
