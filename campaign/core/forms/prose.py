from typing import Any

from django import forms


class Textarea(forms.Textarea):
    """With `versions`, the address of its earlier versions, it links to them.

    Its name is Django's, since a field's style goes by that.
    """

    template_name = "core/prose_area.html"
    versions = ""

    def get_context(self, name: str, value: Any, attrs: Any) -> dict[str, Any]:
        return super().get_context(name, value, attrs) | {"versions": self.versions}


class ProseField(forms.CharField):
    """Browsers send line breaks in two ways, which must not look like a change."""

    def __init__(self, **kwargs: Any) -> None:
        kwargs["widget"] = Textarea
        super().__init__(**kwargs)

    def to_python(self, value: Any) -> str:
        return str(super().to_python(value)).replace("\r\n", "\n")
