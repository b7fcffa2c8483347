"""A box to paste into, with what was read drawn beneath it as one types."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from rules.readers.kinds import Setting, read
from rules.readers.preview import SEEN, Preview

LONGEST_ANSWER = 80


@dataclass(frozen=True)
class Paste:
    text: str
    answers: Mapping[str, str] = field(default_factory=dict)

    def __str__(self) -> str:
        return self.text

    @classmethod
    def sent(cls, data: Mapping[str, Any], name: str) -> "Paste":
        """The box's text, and the answers given in its preview."""
        start = f"{name}-"
        answers = {
            key.removeprefix(start): _cleaned(data[key])[:LONGEST_ANSWER]
            for key in data
            if key.startswith(start)
        }
        return cls(_cleaned(data.get(name)), answers)

    def read(self, kind: str, setting: Setting) -> tuple[Any, Preview]:
        preview = Preview(self.answers)
        return read(kind, self.text, setting, preview) if self.text else None, preview


def _cleaned(text: object) -> str:
    return str(text or "").replace("\0", "").replace("\r\n", "\n").rstrip().lstrip("\n")


class PasteBox(forms.Textarea):
    def value_from_datadict(self, data: Any, files: Any, name: str) -> Paste:
        return Paste.sent(data, name)


class BoundPaste(forms.BoundField):
    field: "PasteField"

    def as_widget(
        self, widget: forms.Widget | None = None, attrs: Any = None, only_initial: bool = False
    ) -> SafeString:
        box = super().as_widget(widget, attrs, only_initial)
        if widget:
            return box
        value, kind, setting = self.value(), self.field.kind, self.field.setting
        paste = value if isinstance(value, Paste) else Paste(_cleaned(value))
        reads = {"kind": kind, "name": self.html_name, "class_key": setting.class_key}
        context = {"box": box, "name": self.html_name, "preview": paste.read(kind, setting)[1]}
        return render_to_string("forms/paste.html", context | {"reads": urlencode(reads)})


class PasteField(forms.Field):
    """It is valid once every question is answered, and whatever was left out has been in view."""

    # One of the rules' readers.
    kind: str
    setting = Setting()
    widget = PasteBox({"rows": 5, "autocapitalize": "off", "spellcheck": "false"})
    bound_field_class = BoundPaste

    def clean(self, value: Paste) -> Any:
        self.validate(value.text)
        found, preview = value.read(self.kind, self.setting)
        if preview.doubts:
            raise forms.ValidationError(preview.doubts[0])
        if not preview.was_seen:
            raise forms.ValidationError(
                "Look over what was read, and send it again if it is right."
            )
        if value.text and preview.is_empty:
            raise forms.ValidationError("There is nothing in that to keep.")
        return self.keep(found, value) if value.text else None

    def keep(self, found: Any, paste: Paste) -> Any:
        """What the form gives for a paste that has been read."""
        return found

    def has_changed(self, initial: Any, data: Any) -> bool:
        return bool(_cleaned(initial) != data.text or data.answers.keys() - {SEEN})
