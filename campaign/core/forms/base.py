from typing import Any

from django import forms
from django.db.models import BLANK_CHOICE_DASH
from django.forms.renderers import TemplatesSetting


class Renderer(TemplatesSetting):
    form_template_name = "forms/form.html"
    field_template_name = "forms/field.html"


class ChangesOnly(forms.BaseForm):
    """Remembers what each field showed, so that saving writes only what the user changed."""

    def remember_initial(self) -> None:
        for field in self.fields.values():
            field.show_hidden_initial = True

    @property
    def changes(self) -> dict[str, Any]:
        return {name: self.cleaned_data[name] for name in self.changed_data}


class EditForm(ChangesOnly, forms.ModelForm):  # type: ignore[type-arg]
    """Makes or edits a row by way of an action, so it is never saved itself."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.remember_initial()
        for field in self.fields.values():
            if isinstance(field.widget, forms.Textarea):
                field.widget.attrs["rows"] = 4
            elif isinstance(field, forms.TypedChoiceField):
                choices: Any = field.choices
                field.choices = [("", "None") if c in BLANK_CHOICE_DASH else c for c in choices]


def offer(form: forms.BaseForm, name: str, choices: Any) -> None:
    """Give a field the choices that this campaign has."""
    form.fields[name].choices = choices  # type: ignore[attr-defined]
