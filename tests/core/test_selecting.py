"""The quick ways of reading give what a queryset would."""

from django.apps import apps

from campaign.accounts.models import Knock
from campaign.core.models import Campaign, Entry, Record, Seat
from campaign.core.models.selecting import select
from campaign.hosting import sample


def columns(row):
    return [(field.name, repr(getattr(row, field.attname))) for field in row._meta.fields]


def test_every_row_of_the_sample_is_selected_as_a_queryset_loads_it(db):
    sample.load()
    assert Entry.objects.exists()
    for model in apps.get_models():
        if issubclass(model, Record | Campaign | Seat | Entry | Knock):
            expected = [columns(row) for row in model._base_manager.order_by("pk")]
            assert [columns(row) for row in select(model, "TRUE")] == expected
