from dataclasses import replace

from django.db import models

from campaign.core.models import Record
from campaign.tabletop.models.creature import Creature, bounded
from rules.effects import HELPLESS, MODIFIED, UNCONSCIOUS, Effect

LEAVES = {"": "Able to act", HELPLESS: "Unable to act", UNCONSCIOUS: "Unconscious"}


class Modifying(models.Model):
    """The columns of anything that changes a creature's numbers."""

    attack = models.IntegerField("attacks", default=0, validators=bounded(-99, 99))
    damage = models.IntegerField(default=0, validators=bounded(-99, 99))
    defense = models.IntegerField("DEF", default=0, validators=bounded(-99, 99))
    saves = models.IntegerField(default=0, validators=bounded(-99, 99))
    checks = models.IntegerField(default=0, validators=bounded(-99, 99))
    morale = models.IntegerField(default=0, validators=bounded(-99, 99))
    soak = models.IntegerField("damage ignored", default=0, validators=bounded(-99, 99))

    class Meta:
        abstract = True

    def effect(self, name: str, *, hidden: bool = False) -> Effect:
        return Effect(name, hidden=hidden, **{what: getattr(self, what) for what in MODIFIED})


class Condition(Record, Modifying):
    creature = models.ForeignKey(Creature, models.DO_NOTHING, editable=False)
    name = models.CharField(max_length=80)
    leaves = models.CharField("leaves them", max_length=12, choices=LEAVES, blank=True)
    from_wound = models.BooleanField(default=False, editable=False)
    bed_rest = models.IntegerField(
        "days of bed rest left to cure it", null=True, blank=True, validators=bounded(1, 1000)
    )
    # The modifiers that have no column, by the keys of `OTHERS`.
    others = models.JSONField(default=dict, editable=False)

    def __str__(self) -> str:
        return f"{self.creature}: {self.name}"

    def effect(self, name: str, *, hidden: bool = False) -> Effect:
        effect = super().effect(name, hidden=hidden)
        return replace(effect, **self.others) if self.others else effect

    @property
    def is_removed(self) -> bool:
        return self.creature.removed
