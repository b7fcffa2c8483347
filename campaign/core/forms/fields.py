"""Form fields for things that people type in their own way."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from django import forms

from rules.coins import MOST_COINS, describe_price, read_coins, worth
from rules.harm import MOST_HP
from rules.notation import read_dice
from rules.refusal import Refusal
from rules.time import describe_moment, describe_span, read_moment, read_span
from rules.typed import plain

GROUPED = re.compile(r"[0-9]{1,3}(?:[,. '][0-9]{3})+")


@contextmanager
def refusals_as_errors() -> Iterator[None]:
    """What a reader in the rules refuses is shown beside the field."""
    try:
        yield
    except Refusal as refusal:
        raise forms.ValidationError(str(refusal)) from refusal


class ReadField(forms.Field):
    """Text that one of the rules' readers turns into a value."""

    read: Callable[[str], Any]
    example = ""

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return {"placeholder": self.example, "autocomplete": "off", "autocapitalize": "off"}

    def to_python(self, value: Any) -> Any:
        text = str(value or "").replace("\0", "").strip()
        with refusals_as_errors():
            return type(self).read(text) if text else None


class SpanField(ReadField):
    read = staticmethod(read_span)
    example = "3 turns"

    def prepare_value(self, value: Any) -> Any:
        return describe_span(value) if isinstance(value, int) else value


class MomentField(ReadField):
    read = staticmethod(read_moment)
    example = "Day 23, 14:20"

    def prepare_value(self, value: Any) -> Any:
        return describe_moment(value, exact=True) if isinstance(value, int) else value


class CoinsField(ReadField):
    read = staticmethod(read_coins)
    example = "35 gp, 12 sp"


def _checked_dice(text: str) -> str:
    if read_dice(text).bounds[1] > MOST_HP:
        raise Refusal(f"That could come to more than {MOST_HP:,}.")
    return text


class DiceField(ReadField):
    """A number or dice. It stays text, since actions take plain values."""

    read = staticmethod(_checked_dice)
    example = "17, or 2d6+1"


class SignedField(forms.IntegerField):
    """A modifier. It is a text box because phones' number pads have no minus sign."""

    widget = forms.TextInput

    def __init__(self, *, limit: int = 99, **kwargs: Any) -> None:
        super().__init__(**{"required": False, "min_value": -limit, "max_value": limit, **kwargs})

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return {"placeholder": "±0", "autocomplete": "off", "class": "short"}

    def to_python(self, value: Any) -> int:
        return super().to_python(plain(str(value or "")).replace(" ", "")) or 0


class CountField(forms.IntegerField):
    """A whole number, which may be written 12,500 or 12 500."""

    widget = forms.TextInput

    def __init__(self, least: int, most: int, **kwargs: Any) -> None:
        super().__init__(min_value=least, max_value=most, **kwargs)

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return {"inputmode": "numeric", "autocomplete": "off"}

    def to_python(self, value: Any) -> int | None:
        text = plain("" if value is None else str(value))
        return super().to_python(re.sub(r"\D", "", text) if GROUPED.fullmatch(text) else text)


class PriceField(ReadField):
    """In copper."""

    example = "12 gp"

    @staticmethod
    def read(text: str) -> int:
        if (copper := worth(read_coins(text))) > MOST_COINS:
            raise Refusal(f"The highest price is {describe_price(MOST_COINS)}.")
        return copper

    def prepare_value(self, value: Any) -> Any:
        return describe_price(value) if isinstance(value, int) else value
