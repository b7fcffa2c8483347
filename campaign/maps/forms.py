from typing import Any

from django import forms

from campaign.maps.pictures import MOST_MEGABYTES
from rules.maps.shapes import MOST_POINTS, Point, Shape, is_on_the_map
from rules.refusal import Refusal


class PictureForm(forms.Form):
    file = forms.FileField(
        label="A picture or a PDF",
        required=False,
        widget=forms.FileInput({"accept": "image/*,.pdf"}),
    )
    page = forms.IntegerField(label="Page of the PDF", min_value=1, max_value=9999, required=False)
    anyway = forms.BooleanField(
        label="Even if it is another shape",
        help_text="Players see the revealed parts of the new picture at once.",
        required=False,
    )

    def clean_file(self) -> bytes:
        if not (upload := self.cleaned_data["file"]):
            return b""
        if upload.size > MOST_MEGABYTES * 2**20:
            raise forms.ValidationError(f"A map can be at most {MOST_MEGABYTES} MB.")
        return bytes(upload.read())


class MappingForm(forms.Form):
    by_hand = forms.BooleanField(
        label="The players draw their own map",
        help_text="Phones and the display show none. Yours still follows the party.",
        required=False,
    )
    on_entering = forms.BooleanField(label="Entering a room reveals it", required=False)


class PointsField(forms.CharField):
    """Pairs of numbers from 0 to 1, across and then down: "0.1 0.2 0.5 0.2"."""

    def clean(self, value: Any) -> tuple[Point, ...]:
        numbers = super().clean(value).split(maxsplit=2 * MOST_POINTS)
        try:
            points = tuple(zip(map(float, numbers[::2]), map(float, numbers[1::2]), strict=True))
        except ValueError as error:
            raise forms.ValidationError(f"Give up to {MOST_POINTS} pairs of numbers.") from error
        if not all(map(is_on_the_map, points)):
            raise forms.ValidationError("That is off the map.")
        return points


class MarkForm(forms.Form):
    points = PointsField()
    radius = forms.FloatField(min_value=0, max_value=1, required=False)
    hides = forms.BooleanField(required=False)
    color = forms.RegexField(r"\A#[0-9a-f]{6}\Z", required=False)


def shape_in(marked: dict[str, Any]) -> Shape:
    if not (shape := Shape(marked["points"], marked["radius"] or 0.0)).is_sound:
        raise Refusal("An outline needs at least three corners.")
    return shape
