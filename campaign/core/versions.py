"""Finding what prose said before."""

from django.apps import apps
from django.db.models import Q, QuerySet
from django.utils.text import capfirst

from campaign.core.models import Campaign, Record, Seat, Version


def title_of(row: Record, field: str) -> str:
    """A record that goes by the start of its text, as a note does, is not named by it here."""
    label, name = str(row.prose_fields()[field].verbose_name), str(row)
    return capfirst(label) if getattr(row, field).startswith(name) else f"{name}: {label}"


def versions_of(row: Record, field: str, seat: Seat | None = None) -> QuerySet[Version]:
    """Newest first. With a player's seat, only those that they may read."""
    versions = Version.objects.filter(
        campaign=row.campaign_id, kind=row._meta.model_name, record=row.key, field=field
    ).order_by("-pk")
    return versions.filter(reader=seat.key) if seat and not seat.is_gm else versions


def strays(campaign: Campaign) -> QuerySet[Version]:
    """Writing whose record is gone, unless another holds it, as an item does once handed on."""
    lost = Q(pk__in=[])
    for model in (each for each in apps.get_models() if issubclass(each, Record)):
        rows = model._base_manager.filter(campaign=campaign)
        for field in model.prose_fields():
            held = Q(record__in=rows.values("key")) | Q(text__in=rows.values(field))
            lost |= Q(kind=model._meta.model_name, field=field) & ~held
    return Version.objects.filter(lost, campaign=campaign).order_by("-pk")
