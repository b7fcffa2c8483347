from typing import Any

from django import forms
from django.utils.text import normalize_newlines

from campaign.core.comments import without_comments
from campaign.core.forms.base import ChangesOnly, offer
from campaign.core.models import Seat
from campaign.core.pictures import PictureField
from campaign.journal.models import LONGEST_BODY, LONGEST_TITLE, Audience, Kind, Page

# So that a draft, when it is put back, still merges from the version that it began on.
KEPT_WITH_DRAFT = forms.HiddenInput({"data-draft": ""})
PICTURE_FOR = {"body": "picture", "secret": "secret_picture"}


class MapField(PictureField):
    longest_side = 2000


class TextField(forms.CharField):
    def __init__(self, rows: int, **kwargs: Any) -> None:
        widget = forms.Textarea({"rows": rows})
        super().__init__(max_length=LONGEST_BODY, required=False, widget=widget, **kwargs)

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        """With a `maxlength`, the browser would cut a long paste short, and say nothing."""
        return {}

    def to_python(self, value: Any) -> str:
        return normalize_newlines(str(super().to_python(value)))


class PageForm(ChangesOnly, forms.Form):
    title = forms.CharField(max_length=LONGEST_TITLE)
    kind = forms.ChoiceField(choices=Kind.choices)
    audience = forms.ChoiceField(choices=Audience.choices, label="Who can read it")
    readers = forms.MultipleChoiceField(
        required=False, widget=forms.CheckboxSelectMultiple, label="The chosen players"
    )
    body = TextField(
        14,
        label="Text",
        help_text="Markdown. Type [[ to link to a page, a character or an NPC. "
        "Only the GM reads %%comments%%.",
    )
    picture = MapField(required=False, label="Add a picture to the text")
    secret = TextField(5, label="For the GM only")
    secret_picture = MapField(required=False, label="Add a picture to the GM's part")
    # A new page's key comes with its form, so that saving twice makes one page.
    key = forms.RegexField(r"^[a-z0-9]{12}\Z", widget=KEPT_WITH_DRAFT)
    number = forms.IntegerField(min_value=0, max_value=10**9, widget=KEPT_WITH_DRAFT)

    def __init__(self, data: Any, files: Any, page: Page, seat: Seat, players: list[Seat]) -> None:
        initial = {name: getattr(page, name, None) for name in self.base_fields}
        initial["body"] = page.body if seat.is_gm else without_comments(page.body)
        super().__init__(data, files, initial=initial | {"readers": page.readers.split()})
        offer(self, "readers", [(each.key, each.name) for each in players])
        if not seat.is_gm:
            del self.fields["secret"], self.fields["secret_picture"]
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
            if name not in ("key", "number", *PICTURE_FOR.values())
        }

    def pictures(self) -> dict[str, bytes]:
        """By the text that each is added to."""
        sent = {text: self.cleaned_data.get(field) for text, field in PICTURE_FOR.items()}
        return {text: picture for text, picture in sent.items() if picture}


class ShowForm(forms.Form):
    keep = forms.BooleanField(required=False, label="Leave it in every player's journal afterward")
    number = forms.IntegerField(required=False, widget=forms.HiddenInput)

    def __init__(self, data: Any, page: Page) -> None:
        super().__init__(data, initial={"number": page.number})
        self.page = page
        if page.audience == Audience.PUBLIC:
            del self.fields["keep"]

    def clean(self) -> None:
        if self.cleaned_data.get("number") not in (None, self.page.number):
            self.data = {**dict(self.data.items()), "number": self.page.number}
            raise forms.ValidationError("The page has changed. This is what it says now.")
