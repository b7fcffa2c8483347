"""Boxes for gear and spells. Each gives lines that read back with nothing to ask."""

from django import forms

from campaign.characters.sheets import catalog_of
from campaign.core.forms.pastes import Paste, PasteField
from campaign.core.records import Records
from rules.readers.gear import Kit
from rules.readers.kinds import Setting
from rules.readers.spells import SpellLine


class GearField(PasteField):
    kind = "gear"

    def keep(self, found: Kit, paste: Paste) -> list[str]:
        return found.lines


class SpellsField(PasteField):
    kind = "spells"

    def keep(self, found: list[SpellLine], paste: Paste) -> list[str]:
        return [line.written for line in found]


class WrittenSpellsField(PasteField):
    """For a scroll or a book, which keeps its spells as text."""

    kind = "spells"

    def clean(self, value: Paste) -> str:
        return "\n".join(line.written for line in super().clean(value) or ())


def read_against(form: forms.BaseForm, records: Records, class_key: str = "") -> None:
    """Have a form's pastes read against this campaign's lists."""
    for field in form.fields.values():
        if isinstance(field, PasteField):
            field.setting = Setting(catalog_of(records), class_key, in_play=True)
