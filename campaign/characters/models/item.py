from django.db import models

from campaign.characters.models.character import Character
from campaign.characters.models.purse import CopperField, Stash
from campaign.core.forms.fields import DiceField
from campaign.core.keys import KEY_LENGTH
from campaign.core.models import ProseField, Record, Seat
from campaign.tabletop.models import Modifying, bounded
from rules.abilities import ABILITIES
from rules.coins import MOST_COINS
from rules.magic import WRITINGS
from rules.magic_items import MagicItem, shipped_magic
from rules.pasted import LONGEST_NAME, MOST_OF_ONE
from rules.spells import YOU


class Place(models.TextChoices):
    CARRIED = "carried"
    MULE = "mule", "On the mule"
    TOWN = "town", "In town"


def validate_dice(text: str) -> None:
    DiceField().to_python(text)


class Item(Record, Modifying):
    """A character's or the stash's stack of one thing. Each piece has the charges and spells."""

    character = models.ForeignKey(Character, models.DO_NOTHING, null=True, editable=False)
    stash = models.ForeignKey(Stash, models.DO_NOTHING, null=True, editable=False)
    place = models.CharField(max_length=10, choices=Place, default=Place.CARRIED.value)
    equipped = models.BooleanField(default=False)
    quantity = models.IntegerField(default=1, validators=bounded(1, MOST_OF_ONE))

    name = models.CharField(max_length=LONGEST_NAME)
    # Its key on the equipment list, from which its figures come under the campaign's rules.
    base = models.CharField("counts as", max_length=LONGEST_NAME, blank=True, editable=False)
    weight = models.IntegerField(
        "weight in cn", null=True, blank=True, validators=bounded(0, 100_000)
    )
    price = CopperField("worth", null=True, blank=True, validators=bounded(0, MOST_COINS))
    # The key of the timer that it is burning down, and the rounds left in it if it was put out.
    flame = models.CharField(max_length=KEY_LENGTH, blank=True, editable=False)
    fuel = models.IntegerField(default=0, editable=False)

    # Until it is identified, players know of nothing below, nor of its modifiers or worth.
    identified = models.BooleanField(default=True)
    true_name = models.CharField(max_length=LONGEST_NAME, blank=True)
    notes = ProseField(max_length=2000, blank=True)
    charges = models.IntegerField(null=True, blank=True, validators=bounded(0, 9999))
    ability = models.CharField("score changed", max_length=3, choices=ABILITIES, blank=True)
    ability_bonus = models.IntegerField(
        "change to the score", default=0, validators=bounded(-30, 30)
    )
    heals = models.CharField(max_length=40, blank=True, validators=[validate_dice])
    writing = models.CharField("kind of writing", max_length=12, choices=WRITINGS, blank=True)
    spells = models.TextField(max_length=8000, blank=True, help_text="One a line.")
    # Its name among the shipped magic items.
    magic = models.CharField("works as", max_length=LONGEST_NAME, blank=True, editable=False)
    cursed = models.BooleanField("cursed, so it stays on once equipped", default=False)

    def __str__(self) -> str:
        return f"{self.holder}: {self.name}"

    @property
    def holder(self) -> Character | Stash:
        holder = self.character or self.stash
        assert holder is not None
        return holder

    @holder.setter
    def holder(self, holder: Character | Stash) -> None:
        self.character = holder if isinstance(holder, Character) else None
        self.stash = holder if isinstance(holder, Stash) else None

    @property
    def enchantment(self) -> MagicItem | None:
        return shipped_magic().get(self.magic) if self.magic else None

    @property
    def aimed_at(self) -> str:
        """As a spell is, so far as its bearer knows."""
        if not self.identified:
            return ""
        return YOU if self.heals else self.enchantment.aim if self.enchantment else ""

    @property
    def spell_names(self) -> list[str]:
        spells: str = self.spells
        return [line.strip() for line in spells.splitlines() if line.strip()]

    def writable_by(self, seat: Seat) -> bool:
        theirs = not self.character or self.character.is_run_by(seat)
        return seat.is_gm or (self.identified and theirs)

    @property
    def is_removed(self) -> bool:
        return self.holder.is_removed
