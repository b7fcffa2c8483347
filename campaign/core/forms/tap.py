from django import forms

from rules.refusal import Refusal

MOST_FACES = 1000


class TapForm(forms.Form):
    """What any action's request may carry besides its own fields."""

    tap = forms.SlugField(max_length=64, required=False)
    real_dice = forms.BooleanField(required=False)
    roll_the_rest = forms.BooleanField(required=False)

    def values(self, typed: list[str]) -> tuple[str, tuple[int, ...] | None, bool]:
        """The tap's key, the faces read so far if dice are real, and whether to roll the rest."""
        if not self.is_valid():
            raise Refusal("That request was garbled. Reload the page and try again.")
        faces = [face.strip() for face in typed if face.strip()]
        if len(faces) > MOST_FACES or not all(f.isdecimal() and len(f) < 5 for f in faces):
            raise Refusal("A die's face is a whole number, such as 14.")
        data = self.cleaned_data
        real = data["real_dice"] or bool(faces)
        return data["tap"], tuple(map(int, faces)) if real else None, data["roll_the_rest"]
