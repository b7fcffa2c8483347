from contextlib import suppress

from django.core.exceptions import ValidationError
from django.db import models

from campaign.core.codec import from_data
from campaign.core.keys import KEY_LENGTH
from campaign.core.models import Record, Trashable
from campaign.core.models.prose import ProseField
from rules.house.brackets import as_text
from rules.house.reading import read_rule
from rules.house.rule import Rule
from rules.random_tables import stored_table
from rules.readers.preview import Preview
from rules.readers.tables.table import write_table
from rules.refusal import Refusal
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
    text = ProseField(
        "results",
        max_length=100_000,
        validators=[validate_table],
        help_text="One a line, with or without rolls such as 1-3. Dice in a result are rolled.",
    )
    pinned = models.BooleanField("pin it to your screen", default=False)
    # Tables from before there were house rules have this off, so their brackets stay text.
    runs_brackets = models.BooleanField("do what is in [brackets]", default=True)

    timeless = True

    def __str__(self) -> str:
        return self.name

    @property
    def has_effects(self) -> bool:
        return self.runs_brackets and "[" in self.text

    @property
    def notation(self) -> str:
        """Text that reads as a rule. A table that is stored always rolls."""
        if self.runs_brackets:
            with suppress(Refusal):
                read_rule(self.text, self.name, table=True)
                return str(self.text)
        return as_text(write_table(stored_table(self.text, Preview())))

    @property
    def rule(self) -> Rule:
        return read_rule(self.notation, self.name, table=True)

    @property
    def faults(self) -> list[str]:
        """What was doubtful in a paste that has been kept as it came."""
        preview = Preview()
        if not self.has_effects:
            stored_table(self.text, preview)
        return preview.doubts
