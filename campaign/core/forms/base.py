from typing import Any

from django import forms
from django.db.models import BLANK_CHOICE_DASH, TextField
from django.forms.renderers import TemplatesSetting
from django.urls import reverse

from campaign.core.comments import with_comments_of, without_comments
from campaign.core.forms.prose import ProseField
from campaign.core.merging import Edit, TooLong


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
        # Whether someone else could be writing the same row's prose.
        self.is_shared = self.instance.pk is not None
        self.edits: dict[str, Edit] = {}
        self.uncommented: set[str] = set()
        for name, field in self.fields.items():
            if isinstance(field, ProseField) and self.instance.pk:
                row = self.instance
                where = [row.campaign.key, row._meta.model_name, row.key, name]
                field.widget.versions = reverse("versions", args=where)
            if isinstance(field.widget, forms.Textarea):
                field.widget.attrs["rows"] = 4
            elif isinstance(field, forms.TypedChoiceField):
                choices: Any = field.choices
                field.choices = [("", "None") if c in BLANK_CHOICE_DASH else c for c in choices]

    def hide_comments(self) -> None:
        """For a player. Comments in prose are the GM's alone, and stay where they are."""
        self.uncommented = self.instance.prose_fields().keys() & self.fields.keys()
        for name in self.uncommented:
            self.initial[name] = without_comments(getattr(self.instance, name))

    def edit_of(self, name: str) -> Edit:
        shown = self.data.get(self[name].html_initial_name, self[name].initial)
        return Edit(ProseField().to_python(shown), self.cleaned_data[name] or "")

    def _merged(self, name: str, longest: int) -> Edit:
        stored, edit = getattr(self.instance, name), self.edit_of(name)
        # The base comes back in a hidden field, which has no limit to keep the merge quick.
        edit = Edit(edit.base[: 2 * longest], edit.text)
        if name not in self.uncommented:
            return edit.onto(stored, longest)
        text = edit.onto(without_comments(stored).strip(), longest).text
        if len(whole := text and with_comments_of(stored, text)) > longest:
            raise TooLong(len(whole), longest)
        return Edit(stored, whole)

    def clean(self) -> dict[str, Any] | None:
        """Long text is merged here, outside the lock. The action only sees that it still fits."""
        for field in self.instance._meta.fields if self.is_shared else ():
            if isinstance(field, TextField) and field.name in self.cleaned_data:
                try:
                    self.edits[field.name] = self._merged(field.name, field.max_length or 0)
                except TooLong as error:
                    self.add_error(field.name, str(error))
        return super().clean()

    @property
    def changes(self) -> dict[str, Any]:
        """For `apply_values()`: changed prose comes as an `Edit`."""
        return {name: self.edits.get(name, value) for name, value in super().changes.items()}


def offer(form: forms.BaseForm, name: str, choices: Any) -> None:
    """Give a field the choices that this campaign has."""
    form.fields[name].choices = choices  # type: ignore[attr-defined]
