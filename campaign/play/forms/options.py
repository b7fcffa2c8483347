from collections import defaultdict
from dataclasses import Field, asdict, fields
from typing import Any

from django import forms

from campaign.core.forms.base import ChangesOnly
from rules.options import Ruleset


def _field_for(option: Field[Any]) -> forms.Field:
    about = option.metadata
    if "choices" in about:
        return forms.ChoiceField(label=about["label"], choices=about["choices"])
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
        groups = defaultdict(list)
        for option in fields(Ruleset):
            groups[option.metadata["group"]].append(self[option.name])
        return dict(groups)
