import re
from datetime import date

from django import forms

from rules.notation import read_dice
from rules.refusal import Refusal
from rules.typed import plain

LONGEST_NOTE = 2000
LOOKS_LIKE_DICE = re.compile(r"[(\s]*(?:[0-9]* ?d ?[0-9%]|[0-9][0-9 ,x×*+()-]*(?:d[0-9%]|$))")
COMMAND = re.compile(r"/r(?:oll)?\s+", re.IGNORECASE)
# A label starts at the first word that could not be part of the dice.
LABEL = re.compile(r"\s+(?=[^\W\d_]{3}|[^\W\d_x]\w*(?<![0-9dkhl%])(?:\s|$))", re.IGNORECASE)


RULING = re.compile(r"ruling\s*[:：]\s*(?=\S)", re.IGNORECASE)


class TodayForm(forms.Form):
    """The browser says what day it is: a Friday night in Denver is Saturday on the server."""

    today = forms.DateField(required=False)

    def clean_today(self) -> date:
        return self.cleaned_data["today"] or date.today()


class BoxForm(TodayForm):
    """One line that is a roll if it starts like one ("2d6+1 reaction"), and a note otherwise."""

    text = forms.CharField(max_length=LONGEST_NOTE, label="Dice or note")
    to = forms.SlugField(max_length=20)
    # Whatever it looks like.
    note = forms.BooleanField(required=False)


def ruling_in(text: str) -> str:
    return text[mark.end() :] if (mark := RULING.match(text)) else ""


def dice_in(text: str) -> tuple[str, str] | None:
    """The dice and their label."""
    if command := COMMAND.match(text):
        text = text[command.end() :]
    elif not LOOKS_LIKE_DICE.match(plain(text)):
        return None
    try:
        read_dice(text)
    except Refusal:
        dice, *label = LABEL.split(text, maxsplit=1)
        return dice, "".join(label)
    return text, ""
