from django.db import models

from campaign.characters.models.belonging import Belonging
from campaign.characters.models.character import MOST_XP
from campaign.tabletop.models import bounded
from rules.abilities import ABILITIES


class Skill(Belonging):
    ability = models.CharField(max_length=3, choices=ABILITIES, default="dex")
    xp = models.IntegerField("skill XP", default=0, validators=bounded(0, MOST_XP))
