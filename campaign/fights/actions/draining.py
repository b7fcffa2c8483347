"""Energy drain, of a character's levels or a monster's hit dice."""

from dataclasses import replace

from campaign.characters.actions.levels import can_lose_a_level, lose_level
from campaign.characters.party import character_of
from campaign.core.act import Act
from campaign.fights.sides import group_of
from campaign.play.actions.dying import kill
from campaign.play.blows import DROPPED
from campaign.tabletop.actions.conditions import add_condition
from campaign.tabletop.health import Health
from campaign.tabletop.models import Creature
from rules.effects import Effect
from rules.hit_dice import HitDice

DRAINED, CAUSE = "Drained", "Drained of life"


def drain(act: Act, creature: Creature) -> None:
    if creature.is_dead:
        return
    if not (character := character_of(act, creature)):
        _lose_a_hit_die(act, creature)
    elif can_lose_a_level(act, character):
        lose_level(act, character)
    else:
        kill(creature, CAUSE)


def _lose_a_hit_die(act: Act, creature: Creature) -> None:
    """Its figures are its group's, so each lost die is kept as a condition."""
    group, game = group_of(act, creature), act.rules.base_game
    whole = group.band.monster.effective_hit_dice if group else HitDice()
    left = whole.count - sum(each.name == DRAINED for each in Health(act, creature).conditions)
    if left <= 1:
        creature.hp = min(creature.hp, 0)
        kill(creature, CAUSE)
        DROPPED.announce(act, creature, None)
        return
    loss = act.secret_dice.roll(whole.sides, "Hit points drained").face
    creature.max_hp = max(creature.max_hp - loss, 1)
    creature.hp = max(creature.hp - loss, min(creature.hp, 1))
    creature.save()
    was, now = (replace(whole, count=count).thac0_in(game) for count in (left, left - 1))
    add_condition(act, [creature.key], Effect(DRAINED, attack=was - now))
