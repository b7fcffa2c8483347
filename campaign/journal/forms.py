from typing import Any

from django import forms

from campaign.core.forms.base import ChangesOnly, offer
from campaign.core.models import Seat
from campaign.core.pictures import PictureField
from campaign.journal.models import LONGEST_BODY, LONGEST_TITLE, Audience, Kind, Page


class MapField(PictureField):
    longest_side = 2000


class TextField(forms.CharField):
    def __init__(self, rows: int, **kwargs: Any) -> None:
        widget = forms.Textarea({"rows": rows})
        super().__init__(max_length=LONGEST_BODY, required=False, widget=widget, **kwargs)

    def to_python(self, value: Any) -> str:
        return str(super().to_python(value)).replace("\r\n", "\n")


class PageForm(ChangesOnly, forms.Form):
    title = forms.CharField(max_length=LONGEST_TITLE)
    kind = forms.ChoiceField(choices=Kind.choices)
    audience = forms.ChoiceField(choices=Audience.choices, label="Who can read it")
    readers = forms.MultipleChoiceField(
        required=False, widget=forms.CheckboxSelectMultiple, label="The chosen players"
    )
    body = TextField(
        14, label="Text", help_text="Markdown. Type [[ to link to a page, a character or an NPC."
    )
    secret = TextField(5, label="For the GM only")
    picture = MapField(required=False, label="Add a picture to the text")
    # A new page's key comes with its form, so that saving twice makes one page.
    key = forms.RegexField(r"^[a-z0-9]{12}\Z", widget=forms.HiddenInput)
    number = forms.IntegerField(min_value=0, max_value=10**9, widget=forms.HiddenInput)

    def __init__(self, data: Any, files: Any, page: Page, seat: Seat, players: list[Seat]) -> None:
        initial = {name: getattr(page, name, None) for name in self.base_fields}
        super().__init__(data, files, initial=initial | {"readers": page.readers.split()})
        offer(self, "readers", [(each.key, each.name) for each in players])
        if not seat.is_gm:
            del self.fields["secret"]
            offer(self, "audience", Audience.choices[1:])
            if page.owner != seat.key:
                del self.fields["kind"], self.fields["audience"], self.fields["readers"]
        for name in self.fields.keys() & {"title", "kind", "audience", "readers"}:
            self.fields[name].show_hidden_initial = True
        self.is_new, self.seat = page.pk is None, seat

    def values(self) -> dict[str, Any]:
        """Texts always go, to be merged. The rest goes only if it was changed."""
        sent = self.fields.keys() if self.is_new else {*self.changed_data, "body", "secret"}
        values = {name: value for name, value in self.cleaned_data.items() if name in sent}
        if "readers" in values:
            own = [] if self.seat.is_gm else [self.seat.key]
            values["readers"] = " ".join(dict.fromkeys([*own, *values["readers"]]))
        return {
            name: value
            for name, value in values.items()
            if name not in ("key", "number", "picture")
        }
