"""A campaign's state, with each row loaded once, for one action or one rendering."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any, TypeVar

from django.db.models import QuerySet

from campaign.core.models import Campaign, Game, Record, Role, Seat
from campaign.core.models.selecting import select
from rules.options import Ruleset
from rules.refusal import Refusal

R = TypeVar("R", bound=Record)


class Gone(Refusal):
    def __init__(self, what: object) -> None:
        super().__init__(f"That {what} is no longer there, so nothing changed.")


class Outdated(RuntimeError):
    def __init__(self) -> None:
        super().__init__("These rows are from before an action. Answer with show() or go_to().")


class Records:
    is_outdated = False

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self._tables: dict[type[Record], dict[int, Any]] = {}

    def expire(self) -> None:
        """An action has changed the game since these were read, so any further use is a bug."""
        self.is_outdated = True
        self._tables.clear()
        for cached in ("game", "seats"):
            vars(self).pop(cached, None)

    def require_current(self) -> None:
        if self.is_outdated:
            raise Outdated

    @cached_property
    def game(self) -> Game:
        return self.all(Game)[0]

    @property
    def rules(self) -> Ruleset:
        return self.game.rules

    @cached_property
    def seats(self) -> dict[int, Seat]:
        self.require_current()
        return {seat.pk: seat for seat in select(Seat, "campaign_id = %s", self.campaign.pk)}

    @property
    def players(self) -> list[Seat]:
        return [s for s in self.seats.values() if s.role == Role.PLAYER and not s.revoked]

    def seat(self, key: str) -> Seat:
        for seat in self.seats.values():
            if seat.key == key and not seat.revoked:
                return seat
        raise Gone("seat")

    def all(self, model: type[R]) -> list[R]:
        """The rows in play, oldest first."""
        return [row for row in self._table(model).values() if not row.is_removed]

    def only(self, model: type[R]) -> R:
        """For a table with one row a campaign. It is unsaved until there is something to keep."""
        return next(iter(self.all(model)), None) or model()

    def of(self, model: type[R], **parent: Record) -> list[R]:
        """The rows that point at a parent: `of(Wound, creature=bran)`."""
        ((name, row),) = parent.items()
        column, pk = f"{name}_id", row.pk
        return [each for each in self._table(model).values() if getattr(each, column) == pk]

    def where(self, model: type[R], **lookup: object) -> list[R]:
        """Rows that need not be in play, oldest first: `where(Level, adventure=barrow)`."""
        table = self._table(model)
        for row in (found := self._ask(self._matching(model, lookup).order_by("pk"))):
            if row.pk not in table:
                self.remember(row)
                self._link(row)
        return [table[row.pk] for row in found if not table[row.pk].is_removed]

    def values(self, model: type[R], columns: Iterable[str], **lookup: object) -> list[Any]:
        """A few columns of many rows, without loading them."""
        return self._ask(self._matching(model, lookup).values_list(*columns))

    def watch(self, model: type[Record]) -> None:
        """What is being worked out rests on this table too, as by a join."""
        self._table(model)

    def get(self, model: type[R], key: str, *, even_removed: bool = False) -> R:
        found: R | None = next((r for r in self._table(model).values() if r.key == key), None)
        found = found or (self._fetch(model, key=key) if key.isalnum() else None)
        if found is None or (found.is_removed and not even_removed):
            raise Gone(model._meta.verbose_name)
        return found

    def children(self, row: Record) -> list[Record]:
        relations: Any = row._meta.related_objects
        return [
            child
            for relation in relations
            if issubclass(relation.related_model, Record)
            for child in self.of(relation.related_model, **{relation.field.name: row})
        ]

    def remember(self, row: Record) -> None:
        self._table(type(row))[row.pk] = row

    def forget(self, row: Record) -> None:
        self._table(type(row)).pop(row.pk, None)

    def _table(self, model: type[Record]) -> dict[int, Any]:
        if model not in self._tables:
            self.require_current()
            table = self._tables[model] = {row.pk: row for row in self._load(model)}
            for row in list(table.values()):
                self._link(row)
        return self._tables[model]

    def _load(self, model: type[R]) -> list[R]:
        return select(model, f"campaign_id = %s AND {model.in_play}", self.campaign.pk)

    def _matching(self, model: type[R], lookup: dict[str, object]) -> QuerySet[R]:
        self.watch(model)
        return model._base_manager.filter(campaign=self.campaign.pk, **lookup)

    def _ask(self, query: QuerySet[Any, Any]) -> list[Any]:
        return list(query)

    def _fetch(self, model: type[R], **lookup: object) -> R | None:
        row = self._matching(model, lookup).first()
        if row is not None:
            self.remember(row)
            self._link(row)
        return row

    def _link(self, row: Record) -> None:
        """Point foreign keys at the rows already loaded, so no two copies can disagree."""
        for field in row.parent_fields():
            if (pk := getattr(row, field.attname)) is not None:
                model: Any = field.related_model
                field.set_cached_value(row, self._table(model).get(pk) or self._fetch(model, pk=pk))
