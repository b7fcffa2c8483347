"""Keeping what prose said before, and bringing it back."""

from django.core.exceptions import PermissionDenied

from campaign.core.act import Act
from campaign.core.actions.corrections import correct
from campaign.core.events import DEED_SETTLED, on
from campaign.core.models import Entry, Record, Version
from campaign.core.records import Gone
from campaign.core.registry import action
from campaign.core.versions import title_of, versions_of


@action
def bring_back_version(act: Act, model: type[Record], record: str, field: str, key: str) -> None:
    row = act.get(model, record, even_removed=True)
    if act.by and not row.writable_by(act.by):
        raise PermissionDenied
    if not (version := versions_of(row, field, act.by).filter(key=key).first()):
        raise Gone("version")
    correct(act, model, record, {field: version.text})


@on(DEED_SETTLED)
def keep_versions(act: Act, head: Entry) -> None:
    player = act.by.key if act.by and not act.by_gm else ""
    for row, field, old, new in act.capture.rewritten:
        # Someone can drop a thing without ever having seen what was written on it.
        was_edited = row.pk is not None
        if was_edited and not player:
            _withdraw_what_was_cut(row, field, old, new)
        Version.objects.create(
            campaign=act.campaign,
            kind=str(row._meta.model_name),
            record=row.key,
            field=field,
            title=title_of(row, field),
            text=old,
            replaced_by=head.author,
            reader=player if was_edited else "",
        )


def _withdraw_what_was_cut(row: Record, field: str, old: str, new: str) -> None:
    """What the GM takes out of a text leaves the players' versions of it too."""
    cut = set(old.splitlines()) - {"", *new.splitlines()}
    for version in versions_of(row, field).exclude(reader=""):
        if cut.intersection(version.text.splitlines()):
            version.reader = ""
            version.save(update_fields=["reader"])
