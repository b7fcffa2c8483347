"""Reading what every hit reads. Building a queryset takes far longer than answering it."""

import json
from collections.abc import Callable, Collection, Iterable, Sized
from datetime import UTC, datetime
from functools import cache
from typing import Any, NamedTuple, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection
from django.db.models import DateTimeField, JSONField, Model

M = TypeVar("M", bound=Model)


def ask(sql: str, *values: Any) -> list[Any]:
    """Rows as the database gives them, which is right for text, numbers and flags."""
    with connection.cursor() as cursor:
        cursor.execute(sql, values)
        return list(cursor.fetchall())


def select(model: type[M], where: str, *values: object) -> list[M]:
    """Oldest first."""
    query, names, decoders = _layout(model)
    rows = [list(row) for row in ask(f"{query} WHERE {where} ORDER BY id", *values)]
    for at, decode in decoders:
        for row in rows:
            if row[at] is not None:
                row[at] = decode(row[at])
    return [model.from_db(DEFAULT_DB_ALIAS, names, row) for row in rows]


def columns_of(model: type[Model], names: Iterable[str], pks: Collection[int]) -> list[Any]:
    """Each row's id, and then these columns."""
    sql = f"SELECT id, {', '.join(names)} FROM {model._meta.db_table} WHERE id IN {slots(pks)}"
    return ask(sql, *pks) if pks else []


def slots(values: Sized) -> str:
    """What follows IN."""
    return f"({', '.join(['%s'] * len(values))})"


def _in_utc(moment: datetime) -> datetime:
    """SQLite keeps no zone."""
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


_DECODERS: dict[type, Callable[[Any], Any]] = {JSONField: json.loads, DateTimeField: _in_utc}


class _Layout(NamedTuple):
    query: str
    names: list[str]
    decoders: list[tuple[int, Callable[[Any], Any]]]


@cache
def _layout(model: type[Model]) -> _Layout:
    fields = model._meta.concrete_fields
    columns = ", ".join(f'"{field.column}"' for field in fields)
    return _Layout(
        f"SELECT {columns} FROM {model._meta.db_table}",
        [field.attname for field in fields],
        [
            (at, decode)
            for at, field in enumerate(fields)
            for kind, decode in _DECODERS.items()
            if isinstance(field, kind)
        ],
    )
