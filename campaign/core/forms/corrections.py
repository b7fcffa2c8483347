from typing import Any

from django import forms

from campaign.core.forms.base import EditForm
from campaign.core.models import Record, Role


class CorrectionForm(EditForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, field in self.fields.items():
            if isinstance(field, forms.ModelChoiceField):
                # Only seats can be chosen; records keep the parents that they were made with.
                seats = self.instance.campaign.seats
                field.queryset = seats.filter(role=Role.PLAYER).order_by("pk")
                field.to_field_name = "key"
                chosen = getattr(self.instance, name)
                self.initial[name] = chosen and chosen.key


def correction_form(row: Record, data: Any) -> CorrectionForm:
    fields = [field.name for field in row._meta.concrete_fields if field.editable]
    form: Any = forms.modelform_factory(type(row), CorrectionForm, fields=fields)
    result: CorrectionForm = form(data, instance=row)
    return result
