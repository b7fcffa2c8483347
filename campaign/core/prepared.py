"""Queries that every hit needs, compiled once. Building one costs more than running it."""

from collections.abc import Callable
from functools import cached_property
from inspect import signature
from typing import Any, Generic, TypeVar

from django.db import connection
from django.db.models import Model, QuerySet

M = TypeVar("M", bound=Model)

# Stand-ins for the arguments, to find where each lands among the query's parameters.
FIRST_MARKER = 2_000_000_001


class Prepared(Generic[M]):
    """`build` takes ids or keys, and may use them only as the values of exact filters."""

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
        _, compiler, sql, parameters = self._compiled
        given = {str(FIRST_MARKER + index): value for index, value in enumerate(arguments)}
        with connection.cursor() as cursor:
            cursor.execute(sql, [given.get(str(each), each) for each in parameters])
            return list(compiler.apply_converters(cursor.fetchall(), self._converters))

    @cached_property
    def _converters(self) -> Any:
        compiler = self._compiled[1]
        return compiler.get_converters([column for column, *_ in compiler.select])

    def __call__(self, *arguments: int | str) -> list[M]:
        model = self._compiled[0].model
        names = [field.attname for field in model._meta.concrete_fields]
        return [model.from_db(connection.alias, names, row) for row in self.values(*arguments)]
