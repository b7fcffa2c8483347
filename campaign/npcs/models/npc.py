from dataclasses import replace

from django.db import models

from campaign.core.codec import from_data
from campaign.core.keys import KEY_LENGTH
from campaign.core.models import ProseField, Record, Seat, Trashable
from campaign.tabletop.models import Creature
from rules.monsters import Monster
from rules.statblocks.reading import LONGEST_NAME

LONGEST_NOTES = 10_000


class Attitude(models.TextChoices):
    HOSTILE = "hostile"
    UNFRIENDLY = "unfriendly"
    NEUTRAL = "neutral"
    FRIENDLY = "friendly"
    LOYAL = "loyal"


class Npc(Trashable):
    """Someone with a name. Players see nothing of them until they are revealed."""

    name = models.CharField(max_length=LONGEST_NAME)
    attitude = models.CharField(max_length=12, choices=Attitude, blank=True)
    place = models.CharField(max_length=100, blank=True)
    faction = models.CharField(max_length=100, blank=True)
    known = ProseField("what the party knows", max_length=LONGEST_NOTES, blank=True)
    secrets = ProseField("GM secrets", max_length=LONGEST_NOTES, blank=True)
    revealed = models.BooleanField(default=False)
    dead = models.BooleanField(default=False)
    # Which of their facts the players are not told, even once they are revealed.
    withheld = models.JSONField(default=list, editable=False)
    portrait = models.CharField(max_length=KEY_LENGTH, blank=True, editable=False)
    statistics = models.JSONField(null=True, editable=False)
    # Made by their first fight. From then on it has their hit points, and `dead` follows it.
    creature = models.OneToOneField(Creature, models.DO_NOTHING, null=True, editable=False)

    class Meta(Record.Meta):
        verbose_name = "NPC"

    def __str__(self) -> str:
        return self.name

    def visible_to(self, seat: Seat) -> bool:
        return not self.removed and (seat.is_gm or self.revealed)

    @property
    def timeless(self) -> bool:
        return True

    @property
    def body(self) -> Creature | None:
        return self.creature if self.creature and not self.creature.removed else None

    @property
    def is_dead(self) -> bool:
        return self.body.is_dead if self.body else self.dead

    @property
    def figures(self) -> Monster:
        """The one set that every fight uses, under their own name. It may be blank."""
        written = from_data(self.statistics, Monster) if self.statistics else Monster(self.name)
        hp = (self.body.max_hp,) if self.body else written.hp[:1]
        return replace(written, name=self.name, count=1, hp=hp)

    @property
    def monster(self) -> Monster | None:
        """Their figures, if they have been given any."""
        return None if self.statistics is None else self.figures

    def facts(self, *, gm: bool) -> dict[str, str]:
        facts = {
            "attitude": self.attitude.capitalize(),
            "place": self.place,
            "faction": self.faction,
            "dead": "Dead" if self.dead else "",
        }
        kept = () if gm else self.withheld
        return {fact: text for fact, text in facts.items() if text and fact not in kept}

    def withhold(self, fact: str, *, secret: bool) -> None:
        self.withheld = sorted({*self.withheld, fact} if secret else {*self.withheld} - {fact})
