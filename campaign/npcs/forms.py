from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django import forms

from campaign.core.forms.base import ChangesOnly, EditForm, offer
from campaign.core.forms.fields import CountField, refusals_as_errors
from campaign.core.pictures import PictureField
from campaign.npcs.files import MOST_BYTES, read_file, read_text
from campaign.npcs.models import Npc
from rules.bands import armor_class, shows_ascending
from rules.house.facts import Event
from rules.house.reading import read_rules
from rules.monsters import HARMED_BY, KINDS, Monster
from rules.options import Ruleset
from rules.statblocks.haul import Haul
from rules.statblocks.reading import Reading, parts_of, read_fields

MOST_HIT_DICE = 10_000
# The stat block reader has no part in these.
AS_GIVEN = ("look", "harmed_by", "kinds", "powers")
A_POWER = "# Venom\nWhen it hits with its bite\n[the target saves vs poison; fail: die]"


def _figure(label: str, hint: str = "", longest: int = 120) -> forms.Field:
    return forms.CharField(label=label, help_text=hint, required=False, max_length=longest)


class MonsterForm(ChangesOnly, forms.Form):
    """Figures are typed as a book prints them, and read by the same reader as a paste."""

    name = forms.CharField(max_length=60)
    dac = _figure("AC, descending", "9 is unarmored.")
    hd = _figure("Hit dice", "Such as 3+1*.")
    count = _figure("How many")
    hp = _figure("Hit points", "Empty: rolled.", 1000)
    morale = _figure("Morale")
    thac0 = _figure("THAC0", "Empty: from hit dice.")
    saves = _figure("Saves", "F3, or five numbers.")
    xp = _figure("XP", "Empty: from hit dice.")
    move = _figure("Move")
    attacks = forms.CharField(
        required=False,
        max_length=300,
        widget=forms.Textarea({"rows": 2}),
        help_text="2 × claw (1d4, paralysis) and bite (1d6, poison) or touch (drains 1 level)",
    )
    special = forms.CharField(required=False, max_length=20_000, widget=forms.Textarea({"rows": 4}))
    look = _figure("Looks like", "What players see of one: stooped giant.", 50)
    appearing = _figure("Number appearing", "Such as 2d4 (6d10), with the lair's in brackets.")
    treasure = _figure("Treasure", "Types, such as R (C), or any words.")
    harmed_by = forms.ChoiceField(choices=HARMED_BY, required=False)
    kinds = forms.MultipleChoiceField(
        choices=KINDS, required=False, label="It is", widget=forms.CheckboxSelectMultiple
    )
    powers = forms.CharField(
        required=False,
        max_length=10_000,
        widget=forms.Textarea({"rows": 4, "placeholder": A_POWER}),
        help_text="House rules of its own. One that names an attack replaces that attack's effect.",
    )

    def __init__(
        self, data: Any, monster: Monster, rules: Ruleset, without: Sequence[str] = ()
    ) -> None:
        initial = vars(monster) | {
            "dac": None if monster.defense is None else armor_class(monster.defense, rules),
            "hd": monster.hit_dice,
            "hp": ", ".join(map(str, monster.hp)),
            "saves": " ".join(map(str, monster.saves)) or monster.save_as,
            "attacks": monster.attack_line,
            "kinds": list(monster.kinds),
        }
        super().__init__(data, initial=initial)
        self.monster, self.is_ascending = monster, shows_ascending(rules)
        if self.is_ascending:
            ac = self.fields["dac"]
            ac.label, ac.help_text = "AC, ascending", "10 is unarmored."
        for name in without:
            del self.fields[name]
        self.remember_initial()

    def clean_powers(self) -> str:
        text: str = self.cleaned_data["powers"].replace("\r\n", "\n")
        with refusals_as_errors():
            rules = read_rules(text) if text else []
        if any(rule.event == Event.TABLE for rule in rules):
            raise forms.ValidationError("Each needs a line that says when, such as “Each round”.")
        return text

    def clean(self) -> None:
        written = {name: v for name, v in self.cleaned_data.items() if name not in AS_GIVEN}
        for name in set(self.changed_data) & set(written):
            for warning in self._read({name: written[name]}).warnings:
                if "could not be read" in warning or "is left out" in warning:
                    self.add_error(name, warning.removesuffix(", and is left out."))
                    break
        if not self.errors:
            given = {name: self.cleaned_data[name] for name in AS_GIVEN}
            given["kinds"] = tuple(given["kinds"])
            read = replace(self._read(written).monster, **given)
            parts = parts_of(self.changed_data)
            self.monster = replace(self.monster, **{part: getattr(read, part) for part in parts})

    def _read(self, written: dict[str, str]) -> Reading:
        labels = {"dac": "aac"} if self.is_ascending else {}
        return read_fields({labels.get(name, name): text for name, text in written.items()}, "")


class FilterForm(forms.Form):
    q = forms.CharField(required=False, max_length=100)
    least = CountField(0, MOST_HIT_DICE, required=False, label="HD from")
    most = CountField(0, MOST_HIT_DICE, required=False, label="to")

    def search(self) -> tuple[str, range | None]:
        """The words and the hit dice. Whatever is wrong is shown, and filters nothing."""
        self.is_valid()
        words, least, most = (self.cleaned_data.get(name) for name in self.fields)
        if least is None and most is None:
            return words or "", None
        low, high = sorted((least or 0, MOST_HIT_DICE if most is None else most))
        return words or "", range(low, high + 1)


class SourceForm(forms.Form):
    text = forms.CharField(
        required=False,
        max_length=MOST_BYTES,
        label="Paste one stat block or many",
        widget=forms.Textarea({"rows": 7, "autofocus": True}),
    )
    file = forms.FileField(
        required=False,
        label="Or upload a bestiary",
        help_text="CSV, TSV, xlsx, text or Foundry actors. Up to 5 MB and 5,000 monsters.",
    )

    def haul(self) -> Haul:
        if upload := self.cleaned_data["file"]:
            return read_file(upload.read(MOST_BYTES + 1))
        return read_text(self.cleaned_data["text"])


class ScaleForm(forms.Form):
    scale = forms.ChoiceField(
        label="An AC of 10 or more, with no scale named, is",
        widget=forms.RadioSelect,
        error_messages={"required": "Say which scale those armor classes are on."},
        choices={
            "19": "Ascending from 10, as in “AC 7 [12]”",
            "20": "Ascending from 11, where leather is 13",
            "descending": "Descending, as written",
        },
    )


class NpcForm(EditForm):
    picture = PictureField(required=False, label="Portrait")
    fights_as = forms.CharField(
        required=False, max_length=60, label="Take statistics from", help_text="A bestiary name."
    )

    field_order = ["name", "attitude", "place", "faction", "fights_as", "picture"]

    class Meta:
        model = Npc
        fields = ["name", "attitude", "place", "faction", "known", "secrets", "revealed", "dead"]
        help_texts = {
            "revealed": "Players then see the attitude, place and faction too, "
            "unless Reveal on the NPC's card keeps them back."
        }


class RevealForm(forms.Form):
    shown = forms.MultipleChoiceField(
        required=False, widget=forms.CheckboxSelectMultiple, label="They also see"
    )

    def __init__(self, data: Any, npc: Npc) -> None:
        super().__init__(data, initial={"shown": list(npc.facts(gm=False))})
        self.npc, self.facts = npc, npc.facts(gm=True)
        words = {fact: f"{fact.capitalize()}: {text}" for fact, text in self.facts.items()}
        offer(self, "shown", words | ({"dead": "That they are dead"} if npc.dead else {}))

    @property
    def withheld(self) -> list[str]:
        return sorted({*self.npc.withheld, *self.facts} - {*self.cleaned_data["shown"]})
