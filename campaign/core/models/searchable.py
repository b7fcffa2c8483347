from collections.abc import Iterable
from typing import TypeVar

from django.db import models
from django.db.models import QuerySet

M = TypeVar("M", bound="Searchable")


class Searchable(models.Model):
    """Text kept folded, with the GM's apart, so that one query serves both databases."""

    words = models.TextField(blank=True, editable=False)
    gm_words = models.TextField(blank=True, editable=False)

    class Meta:
        abstract = True


def matching(rows: QuerySet[M], terms: Iterable[str], *, gm: bool) -> QuerySet[M]:
    for term in terms:
        found = models.Q(words__contains=term)
        rows = rows.filter(found | models.Q(gm_words__contains=term) if gm else found)
    return rows
