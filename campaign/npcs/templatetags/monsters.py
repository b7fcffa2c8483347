from django import template

from rules import bands
from rules.monsters import HARMED_BY, Monster
from rules.options import Ruleset

register = template.Library()


@register.filter
def under(monster: Monster, rules: Ruleset) -> Monster:
    return monster.in_game(rules.base_game)


@register.filter
def armor_class(monster: Monster, rules: Ruleset) -> int | str:
    return "?" if monster.defense is None else bands.armor_class(monster.defense, rules)


@register.filter
def what_harms(monster: Monster) -> str:
    return HARMED_BY[monster.harmed_by].lower()
