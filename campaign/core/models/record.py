from collections.abc import Iterator
from copy import deepcopy
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar

from django.db import models

from campaign.core.capture import current_capture
from campaign.core.keys import KEY_LENGTH, new_key
from campaign.core.models.campaign import Campaign
from campaign.core.models.prose import ProseField
from campaign.core.prepared import Prepared, update

if TYPE_CHECKING:
    from campaign.core.models.seat import Seat
    from campaign.core.records import Records


@cache
def _by_pk(model: type["Record"]) -> Prepared["Record"]:
    return Prepared(lambda pk: model._base_manager.filter(pk=pk))


class Record(models.Model):
    """A row of game state. It changes only inside `perform()`, which records how."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+", editable=False)
    key = models.CharField(max_length=KEY_LENGTH, editable=False)

    # Undoing a change to a sweeping record takes back everything after it.
    sweeping: ClassVar[bool] = False
    # The rows loaded together for each action and screen. The rest are fetched by key.
    in_play: ClassVar[models.Q] = models.Q()
    removable: ClassVar[bool] = True
    # Its changes reach the database once, as the deed ends. No action may query its table.
    written_last: ClassVar[bool] = False
    # The columns that undo leaves as they are, besides its prose.
    kept_by_undo: ClassVar[tuple[str, ...]] = ()

    class Meta:
        abstract = True
        constraints = [models.UniqueConstraint("campaign", "key", name="%(class)s_key")]

    def save(self, **kwargs: Any) -> None:
        capture = current_capture()
        self.key = self.key or new_key(capture.chance if capture else None)
        if capture is None:
            super().save(**kwargs)
            return
        self.campaign_id = capture.records.campaign.pk
        capture.involve(self)
        before = capture.last_saved.get((type(self), self.pk)) or self.stored()
        changed = [name for name, was in (before or {}).items() if getattr(self, name) != was]
        if before and not changed:
            return
        with capture.permitted():
            if before and self.written_last:
                capture.unwritten[type(self), self.pk] = self
            elif before:
                update(self, changed)
            else:
                super().save(force_insert=True)
        capture.note(self, before, kept=bool(before) and self.outside_undo().issuperset(changed))
        for name in self.prose_fields().keys() & changed:
            capture.note_rewriting(self, name, (before or {})[name], getattr(self, name))
        # A long clock move saves the same few rows hundreds of times.
        capture.last_saved[type(self), self.pk] = deepcopy(self._columns())
        capture.records.remember(self)

    def delete(self, *args: Any, **kwargs: Any) -> tuple[int, dict[str, int]]:
        capture = current_capture()
        if capture is None:
            return super().delete(*args, **kwargs)
        capture.involve(self)
        capture.note(self, self.stored(), deleted=True)
        for name in self.prose_fields():
            capture.note_rewriting(self, name, getattr(self, name), "")
        capture.records.forget(self)
        capture.last_saved.pop((type(self), self.pk), None)
        with capture.permitted():
            return super().delete(*args, **kwargs)

    def stored(self) -> dict[str, Any] | None:
        """This row as the database has it."""
        for row in _by_pk(type(self))(self.pk) if self.pk else ():
            return row._columns()
        return None

    def _columns(self) -> dict[str, Any]:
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

    def writable_by(self, seat: "Seat") -> bool:
        """Whether they may write its prose, and so bring an earlier version back."""
        return seat.is_gm

    def stale_at(self, before: dict[str, Any]) -> int | None:
        """The moment by which the clock would have acted on this row, were it left as `before`."""
        return None

    def discard(self, records: "Records") -> None:
        """Delete this row and those that hang on it. A trashable record sets a flag instead."""
        for child in records.children(self):
            child.discard(records)
        self.delete()

    def unmake(self) -> None:
        """Undo is taking back the making of this row."""
        self.delete()

    def after_correction(self, changed: set[str], records: "Records") -> None:
        """Bring other fields into line with those that the GM changed by hand."""


class Trashable(Record):
    """A record that is only ever flagged as removed, so that it can be brought back."""

    removed = models.BooleanField(default=False)

    class Meta(Record.Meta):
        abstract = True

    @property
    def is_removed(self) -> bool:
        return self.removed

    def discard(self, records: "Records") -> None:
        self.removed = True
        self.save()
