"""Queries that every hit needs, compiled once. Building one costs more than running it."""

from collections.abc import Callable, Sequence
from functools import cache, cached_property
from inspect import signature
from typing import Any, Generic, TypeVar

from django.db import connection
from django.db.models import Model, QuerySet
from django.db.models.base import ModelState

M = TypeVar("M", bound=Model)

# Stand-ins for the arguments, to find where each lands among the query's parameters.
FIRST_MARKER = 2_000_000_001


class Prepared(Generic[M]):
    """`build` takes ids or keys, and may use them only as the plain values of filters."""

    def __init__(self, build: Callable[..., QuerySet[M, Any]]) -> None:
        self.build = build

    @cached_property
    def _compiled(self) -> tuple[QuerySet[M, Any], Any, str, tuple[Any, ...]]:
        markers = range(FIRST_MARKER, FIRST_MARKER + len(signature(self.build).parameters))
        queryset = self.build(*markers)
        compiler = queryset.query.get_compiler(connection.alias)
        sql, parameters = compiler.as_sql()
        return queryset, compiler, sql, tuple(parameters)

    def values(self, *arguments: int | str) -> list[Any]:
        return self._convert(self.fetch(*arguments))

    def fetch(self, *arguments: int | str) -> list[Any]:
        """As the database gives them. JSON is still text, so they can be kept and shared."""
        _, _, sql, parameters = self._compiled
        given = {str(FIRST_MARKER + index): value for index, value in enumerate(arguments)}
        with connection.cursor() as cursor:
            cursor.execute(sql, [given.get(str(each), each) for each in parameters])
            return list(cursor.fetchall())

    def _convert(self, fetched: list[Any]) -> list[Any]:
        return list(self._compiled[1].apply_converters(fetched, self._converters))

    @cached_property
    def _converters(self) -> Any:
        compiler = self._compiled[1]
        return compiler.get_converters([column for column, *_ in compiler.select])

    def __call__(self, *arguments: int | str) -> list[M]:
        return self.rows(self.fetch(*arguments))

    def rows(self, fetched: list[Any]) -> list[M]:
        """Rows are made as unpickling makes them, which skips the work of `Model.__init__`."""
        model, alias, rows = self._compiled[0].model, connection.alias, []
        names = [field.attname for field in model._meta.concrete_fields]
        for values in self._convert(fetched):
            row = model.__new__(model)
            vars(row).update(zip(names, values, strict=True), _state=ModelState())
            row._state.adding, row._state.db = False, alias
            rows.append(row)
        return rows


def update(row: Model, names: Sequence[str]) -> None:
    """Like `save(update_fields=names)`, which spends most of its time building the query."""
    sql, fields = _update_sql(type(row), tuple(names))
    values = [field.get_db_prep_save(getattr(row, field.attname), connection) for field in fields]
    with connection.cursor() as cursor:
        cursor.execute(sql, [*values, row.pk])


@cache
def _update_sql(model: type[Model], names: tuple[str, ...]) -> tuple[str, list[Any]]:
    fields: list[Any] = [model._meta.get_field(name) for name in names]
    columns = ", ".join(f'"{field.column}" = %s' for field in fields)
    return f'UPDATE "{model._meta.db_table}" SET {columns} WHERE "id" = %s', fields
