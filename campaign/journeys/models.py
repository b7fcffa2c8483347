from django.core.exceptions import ValidationError
from django.db import models

from campaign.core.codec import from_data
from campaign.core.keys import KEY_LENGTH
from campaign.core.models import Record, Trashable
from rules.random_tables import Table, stored_table
from rules.readers.preview import Preview
from rules.travel import TERRAINS, Terrain

DUNGEON, ROAD, TOWN = "dungeon", "road", "town"


class Expedition(Record):
    """How the party marches. The row is made when the GM first sets any of it."""

    # Creatures' keys, front first. Anyone not listed walks behind.
    order = models.JSONField(default=list, editable=False)
    delving = models.BooleanField(default=False, editable=False)
    # Otherwise in town. It stands while they delve, for when they come out.
    on_the_road = models.BooleanField(default=False, editable=False)
    dungeon_table = models.CharField(max_length=KEY_LENGTH, blank=True, editable=False)
    road_table = models.CharField(max_length=KEY_LENGTH, blank=True, editable=False)
    terrain = models.CharField(max_length=20, default="clear", editable=False)
    # The GM's own figures for each terrain that they have changed.
    terrains = models.JSONField(default=dict, editable=False)
    camps_safely = models.BooleanField(default=False)
    # Who went without yesterday, so that a long fast is logged once.
    hungry = models.JSONField(default=list, editable=False)

    removable = False

    class Meta(Record.Meta):
        constraints = [models.UniqueConstraint("campaign", name="one_expedition_a_campaign")]

    def __str__(self) -> str:
        return "The march"

    @property
    def place(self) -> str:
        return DUNGEON if self.delving else ROAD if self.on_the_road else TOWN

    def figures(self, terrain: str) -> Terrain:
        own = self.terrains.get(terrain)
        return from_data(own, Terrain) if own else TERRAINS[terrain]


def validate_table(text: str) -> None:
    """Its form asks about anything doubtful. One that is stored is never turned away for that."""
    if not any(map(str.isalnum, text)):
        raise ValidationError("Paste at least one result.")


class RandomTable(Trashable):
    name = models.CharField(max_length=80)
    text = models.TextField(
        "results",
        max_length=100_000,
        validators=[validate_table],
        help_text="One a line, with or without rolls such as 1-3. Dice in a result are rolled.",
    )

    timeless = True

    def __str__(self) -> str:
        return self.name

    @property
    def table(self) -> Table:
        return stored_table(self.text, Preview())
