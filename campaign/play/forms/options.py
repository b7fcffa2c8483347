from collections.abc import Callable
from dataclasses import Field, asdict, fields
from typing import Any

from django import forms

from campaign.core.forms.base import ChangesOnly
from campaign.core.forms.fields import refusals_as_errors
from rules.options import GROUPS, Ruleset


class CheckedText(forms.CharField):
    def __init__(self, check: Callable[[str], object], default: str, **kwargs: Any) -> None:
        super().__init__(max_length=200, required=False, empty_value=default, **kwargs)
        self.check = check

    def validate(self, value: str) -> None:
        with refusals_as_errors():
            self.check(value)


def _field_for(option: Field[Any]) -> forms.Field:
    about = option.metadata
    if "choices" in about:
        return forms.ChoiceField(label=about["label"], choices=about["choices"])
    if "check" in about:
        default = str(option.default)
        return CheckedText(
            about["check"], default, label=about["label"], help_text=about["example"]
        )
    if "range" in about:
        least, most = about["range"]
        return forms.IntegerField(label=about["label"], min_value=least, max_value=most)
    return forms.BooleanField(label=about["label"], help_text=about["hint"], required=False)


class OptionsForm(ChangesOnly, forms.Form):
    name = forms.CharField(max_length=80, label="Campaign name")

    def __init__(self, data: Any, name: str, rules: Ruleset) -> None:
        super().__init__(data, initial={"name": name, **asdict(rules)})
        self.fields |= {option.name: _field_for(option) for option in fields(Ruleset)}
        self.remember_initial()

    def groups(self) -> dict[str, list[forms.BoundField]]:
        groups: dict[str, list[forms.BoundField]] = {group: [] for group in GROUPS}
        for option in fields(Ruleset):
            groups[option.metadata["group"]].append(self[option.name])
        return groups
