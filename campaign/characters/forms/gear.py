from typing import Any

from django import forms

from campaign.characters.forms.pastes import GearField, WrittenSpellsField, read_against
from campaign.characters.holders import Holder, in_reach, key_of
from campaign.characters.models import Item, Place, Stash
from campaign.characters.party import living
from campaign.characters.sheets import catalog_of
from campaign.core.access import Visit
from campaign.core.forms.base import EditForm, offer
from campaign.core.forms.fields import CoinsField, CountField, PriceField, ReadField
from rules.coins import read_dealing
from rules.magic_items import shipped_magic
from rules.pasted import MOST_OF_ONE

MODIFIERS = ("attack", "damage", "defense", "saves")
# All that a player may see of an item that is not identified.
GM_ONLY = {"identified", "true_name", "cursed", "magic"}
OUTWARD = ("name", "quantity", "weight")


class PasteForm(forms.Form):
    lines = GearField(
        label="One a line",
        help_text="Known names fill in, and the rest stay as written: 6 torches, Sword +1, 30 gp.",
    )


class DealingField(ReadField):
    read = staticmethod(read_dealing)


class PurseForm(forms.Form):
    text = DealingField(label="Pay or receive")

    def clean_text(self) -> tuple[bool, dict[str, int], str]:
        paying, coins, reason = self.cleaned_data["text"]
        return paying, coins, reason[:200]


class RecipientForm(forms.Form):
    to = forms.ChoiceField(label="Hand to")

    def __init__(self, data: Any, visit: Visit, giver: Holder) -> None:
        super().__init__(data)
        holders: list[Holder] = [*living(visit.records), visit.records.only(Stash)]
        near = [each for each in holders if visit.seat.is_gm or in_reach(giver, each)]
        names = {key_of(each): str(each) for each in near}
        offer(self, "to", [(key, name) for key, name in names.items() if key != key_of(giver)])


class GiveCoinsForm(RecipientForm):
    coins = CoinsField()


class TradeForm(forms.Form):
    count = CountField(1, MOST_OF_ONE, required=False, label="How many")
    price = PriceField(required=False, label="For, in all")
    to = forms.SlugField(required=False, max_length=20)
    place = forms.ChoiceField(choices=Place.choices, required=False)


class ItemForm(EditForm):
    base = forms.ChoiceField(required=False, label="Counts as")
    magic = forms.ChoiceField(required=False, label="Has the powers of")
    price = PriceField(required=False, label="Worth, each")
    spells = WrittenSpellsField(required=False, label="Spells, one a line")

    field_order = ["name", "quantity", "base", "weight", "price", "charges"]

    class Meta:
        model = Item
        fields = [
            *OUTWARD, "price", "charges", *MODIFIERS, "ability", "ability_bonus", "heals",
            "writing", "identified", "true_name", "cursed", "spells", "notes",
        ]  # fmt: skip
        labels = {
            "heals": "Heals (dice)",
            "true_name": "True name, until identified",
            "charges": "Charges, each",
        }

    def __init__(self, data: Any, visit: Visit, item: Item) -> None:
        super().__init__(data, instance=item, initial={"base": item.base, "magic": item.magic})
        read_against(self, visit.records)
        listed = {key: gear.name for key, gear in catalog_of(visit.records).gear.items()}
        offer(self, "base", {item.base: item.base} | {"": "Nothing on the list"} | listed)
        offer(self, "magic", {"": "No shipped item"} | {name: name for name in shipped_magic()})
        if not visit.seat.is_gm:
            allowed = set(self.fields) - GM_ONLY if item.identified else OUTWARD
            self.fields = {name: each for name, each in self.fields.items() if name in allowed}
            self.hide_comments()
