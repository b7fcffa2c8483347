from typing import TypeVar

from django.db.models import Model

M = TypeVar("M", bound=Model)


def select(model: type[M], where: str, *values: object) -> list[M]:
    """Oldest first. Every hit loads many tables, and a queryset would take twice as long."""
    sql = f"SELECT * FROM {model._meta.db_table} WHERE {where} ORDER BY id"
    return list(model._default_manager.raw(sql, values))
