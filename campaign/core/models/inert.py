"""A number that changes all the time, and on which little depends: a creature's HP."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from django.db import models

_ONLOOKER: ContextVar[Callable[[Any], None] | None] = ContextVar("onlooker", default=None)


class _Watched:
    def __init__(self, field: "InertField") -> None:
        self.field = field

    def __get__(self, row: models.Model | None, model: type | None = None) -> Any:
        if row is None:
            return self
        if tell := _ONLOOKER.get():
            tell(row)
        if self.field.name not in vars(row):
            row.refresh_from_db(fields=[self.field.name])
        return vars(row)[self.field.name]

    def __set__(self, row: models.Model, value: int | None) -> None:
        vars(row)[self.field.name] = value


class InertField(models.IntegerField):  # type: ignore[type-arg]
    """A deed that changes only such columns runs no step, and redraws only what shows them."""

    descriptor_class = _Watched

    def deconstruct(self) -> Any:
        """To the database it is any other integer."""
        name, _, args, kwargs = super().deconstruct()
        return name, "django.db.models.IntegerField", args, kwargs


def inert_label(model: type[models.Model]) -> str:
    """A table's inert columns have a version of their own."""
    return f"{model._meta.label_lower}.inert"


@contextmanager
def looked_on_by(tell: Callable[[Any], None]) -> Iterator[None]:
    """Meanwhile, tell it of each row whose inert columns are read."""
    token = _ONLOOKER.set(tell)
    try:
        yield
    finally:
        _ONLOOKER.reset(token)
