from django import template

from rules.monsters import HARMED_BY, Monster
from rules.options import Ruleset

register = template.Library()


@register.filter
def under(monster: Monster, rules: Ruleset) -> Monster:
    return monster.in_game(rules.base_game)


@register.filter
def what_harms(monster: Monster) -> str:
    return HARMED_BY[monster.harmed_by].lower()
