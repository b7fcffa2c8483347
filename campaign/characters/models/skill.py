from django.db import models

from campaign.characters.models.belonging import Belonging
from campaign.tabletop.models import bounded
from rules.abilities import ABILITIES
from rules.level_table import MOST_XP


class Skill(Belonging):
    ability = models.CharField(max_length=3, choices=ABILITIES, default="dex")
    xp = models.IntegerField("skill XP", default=0, validators=bounded(0, MOST_XP))
