"""A campaign as its screens see it. What is worked out is kept until something it read changes."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import is_dataclass
from functools import wraps
from operator import attrgetter
from typing import Any, Concatenate, ParamSpec, TypeVar
from weakref import WeakValueDictionary

from django.apps import apps
from django.db import connection
from django.db.models import Model, QuerySet

from campaign.core.models import Campaign, Game, Record, Seat
from campaign.core.models.inert import inert_label, looked_on_by
from campaign.core.models.selecting import columns_of
from campaign.core.records import Records
from campaign.screens.rendering import Partial, render
from rules.options import Ruleset

P = ParamSpec("P")
R = TypeVar("R", bound=Record)
T = TypeVar("T")

# A read is of a table `Wound`, a row `(Wound, pk)`, a parent's rows `(Wound, "creature", pk)`,
# or one of these. A row stands also for all the rows that its foreign keys lead to, but not for
# inert columns, which are read as `(Creature, pk, INERT)`, or by a query as `(Creature, INERT)`.
INERT = "its inert columns"
RULES = "the rules"
LOG = "the log"
UNVERSIONED = "something that may differ at every look, such as the answer to a query"
BEHIND_ITS_BACK = "a row that Django may have left cached on one of the scene's"


def remembered(build: Callable[Concatenate[Any, P], T]) -> Callable[Concatenate["Scene", P], T]:
    """Work it out once for all viewers, and again only when something that it read has changed."""

    @wraps(build)
    def recall(scene: "Scene", /, *args: P.args, **kwargs: P.kwargs) -> T:
        key = (build, *args, *kwargs.items())
        if (memo := scene.memos.get(key)) is None:
            with scene.reading() as reads:
                reads.update((type(row), row.pk) for row in _rows_among(key))
                memo = scene.memos[key] = build(scene, *args, **kwargs), tuple(reads)
            scene.reads |= reads
        elif scene.depth:
            scene.reads.update(memo[1])
        result: T = memo[0]
        return result

    return recall


class Scene(Records):
    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        self.reads: set[Hashable] = set()
        # How many things are being worked out, one inside another.
        self.depth = 0
        # Each result and its reads, which as a set would take eight times the memory.
        self.memos: dict[Hashable, tuple[Any, tuple[Hashable, ...]]] = {}
        # The log and the journal are not game tables, so their panels keep what is slow to draw.
        self.log_lines: dict[Hashable, Any] = {}
        self.writings: dict[Hashable, Any] = {}
        # Each lasts while a memo or an open screen has it.
        self._rendered: WeakValueDictionary[Hashable, Partial] = WeakValueDictionary()
        self._setting: list[str] = []
        self._connected: set[int] = set()

    def html(self, template: str, view: Hashable) -> Partial:
        """A template sees only its view and the rules, so it is rendered when they change."""
        return self._render(template, view, is_part=False)

    def part(self, template: str, view: Hashable) -> Partial:
        """For a template of one element with an id, which can be sent without its panel."""
        return self._render(template, view, is_part=True)

    def _render(self, template: str, view: Hashable, *, is_part: bool) -> Partial:
        key = template, view, self.rules
        if (html := self._rendered.get((key, is_part))) is None:
            html = self._rendered[key, is_part] = render(self.campaign.key, *key, is_part=is_part)
        return html

    # Noting what is read.

    @contextmanager
    def reading(self) -> Iterator[set[Hashable]]:
        """Set apart what is read meanwhile."""
        outer, self.reads = self.reads, set()
        self.depth += 1
        try:
            yield self.reads
        finally:
            self.reads, self.depth = outer, self.depth - 1

    @contextmanager
    def asking_the_log(self) -> Iterator[None]:
        """For queries of the log and nothing else, whose answers last until the next deed."""
        self.reads.add(LOG)
        with self.reading():
            yield

    @property
    def game(self) -> Game:
        return self.all(Game)[0]

    @property
    def rules(self) -> Ruleset:
        self.reads.add(RULES)
        (game,) = self._unnoted(Game).values()
        rules: Ruleset = game.rules
        return rules

    def is_connected(self, seat: Seat) -> bool:
        self.reads.add(UNVERSIONED)
        return seat.pk in self._connected

    def of(self, model: type[R], **parent: Record) -> list[R]:
        ((name, row),) = parent.items()
        self.reads.add((model, name, row.pk))
        column, pk = f"{name}_id", row.pk
        return [each for each in self._unnoted(model).values() if getattr(each, column) == pk]

    def watch(self, model: type[Record]) -> None:
        super().watch(model)
        self.reads.add((model, INERT))

    def _table(self, model: type[Record]) -> dict[int, Any]:
        self.reads.add(model)
        return self._unnoted(model)

    def _unnoted(self, model: type[Record]) -> dict[int, Any]:
        if model not in self._tables:
            with self.reading():
                super()._table(model)
        return self._tables[model]

    def _ask(self, query: QuerySet[Any, Any]) -> list[Any]:
        with self.reading():
            return super()._ask(query)

    def _fetch(self, model: type[R], **lookup: object) -> R | None:
        with self.reading():
            return super()._fetch(model, **lookup)

    def _note_inert(self, row: Record) -> None:
        self.reads.add((type(row), row.pk, INERT))

    def _note_query(self, execute: Callable[..., Any], sql: str, *args: Any) -> Any:
        self.reads.add(UNVERSIONED)
        if sql.partition(' FROM "')[2].partition('"')[0] in _TABLES_ONE_STEP_AWAY:
            self.reads.add(BEHIND_ITS_BACK)
        return execute(sql, *args)

    # Forgetting what has changed.

    @contextmanager
    def looking(self, campaign: Campaign) -> Iterator[None]:
        """Catch up with the campaign, for drawing it. A scene used only once needs none of this."""
        before, self.campaign = self.campaign, campaign
        # Nearly everything rests on the seats and the campaign's row, and they seldom change.
        was, self._setting = self._setting, self._load_setting()
        if was != self._setting or BEHIND_ITS_BACK in self.reads:
            for kept in (self._tables, self.memos, self.writings):
                kept.clear()
        changed = self._reload(before.table_versions, campaign.table_versions)
        if before.version != campaign.version:
            changed.add(LOG)
        for key in [key for key, (_, reads) in self.memos.items() if not changed.isdisjoint(reads)]:
            del self.memos[key]
        self.reads = set()
        with connection.execute_wrapper(self._note_query), looked_on_by(self._note_inert):
            yield

    def _load_setting(self) -> list[str]:
        vars(self).pop("seats", None)
        seats = self.seats.values()
        self._connected = {seat.pk for seat in seats if seat.is_connected}
        for seat in seats:
            seat.seen_at = None  # It changes all the time. Ask `is_connected`, which is noted.
        own = _columns(Campaign, "version", "table_versions")(self.campaign)
        return [own, *map(_columns(Seat), seats)]

    def _reload(self, then: dict[str, int], now: dict[str, int]) -> set[Hashable]:
        """Replace the rows that differ, and return every read whose answer that changes."""
        rules = self.rules
        labels = {label for label in now if now[label] != then.get(label)}
        written = [model for model in self._tables if model._meta.label_lower in labels]
        changed: set[Hashable] = {UNVERSIONED, *written}
        for model in self._tables:
            if inert_label(model) in labels:
                changed.update(self._recount(model))
        rows: list[Record] = []
        for model in written:
            old, new = self._tables[model], {row.pk: row for row in self._load(model)}
            columns = _columns(model)
            same = {pk for pk in old.keys() & new if columns(old[pk]) == columns(new[pk])}
            self._tables[model] = {pk: old[pk] if pk in same else new[pk] for pk in new}
            rows += [row for row in (*old.values(), *new.values()) if row.pk not in same]
        while rows:
            for row in rows:
                changed.update(_reads_of(row))
                if self._tables[type(row)].get(row.pk) is row:
                    self._link(row)
            rows = [row for row in self._pointing_at(rows) if (type(row), row.pk) not in changed]
        return changed if self.rules == rules else changed | {RULES}

    def _recount(self, model: type[Record]) -> Iterator[Hashable]:
        """Inert columns are changed in place, so all else that rests on their rows still holds."""
        table, names = self._tables[model], model.inert_fields()
        for pk, *values in columns_of(model, names, table):
            for name, value in zip(names, values, strict=True):
                if getattr(table[pk], name) != value:
                    setattr(table[pk], name, value)
                    yield model, pk, INERT
        yield model, INERT

    def _pointing_at(self, parents: list[Record]) -> Iterator[Record]:
        for model, table in self._tables.items():
            for field in model.parent_fields():
                if pks := {row.pk for row in parents if type(row) is field.related_model}:
                    yield from (row for row in table.values() if getattr(row, field.attname) in pks)


def _reads_of(row: Record) -> Iterator[Hashable]:
    model = type(row)
    yield from (model, (model, row.pk))
    for field in model.parent_fields():
        yield model, field.name, getattr(row, field.attname)


def _columns(model: type[Model], *but: str) -> Callable[[Model], str]:
    """As text, since a dict in another order is equal, and is drawn differently."""
    values = attrgetter(*(field.attname for field in model._meta.fields if field.name not in but))
    return lambda row: repr(values(row))


def _rows_among(values: Iterable[Any]) -> Iterator[Record]:
    for value in values:
        if isinstance(value, Record):
            yield value
        elif isinstance(value, tuple | frozenset):
            yield from _rows_among(value)
        elif is_dataclass(value):
            yield from _rows_among(vars(value).values())


# What a row can load by itself and then keep, as `character.player` or `creature.character` would.
_TABLES_ONE_STEP_AWAY = {
    field.related_model._meta.db_table  # type: ignore[union-attr]
    for model in apps.get_models()
    if issubclass(model, Record | Seat)
    for field in model._meta.get_fields()
    if field.many_to_one or field.one_to_one
}
