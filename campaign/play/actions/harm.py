"""Damage and healing."""

from collections.abc import Sequence

from campaign.characters.party import own_creature
from campaign.core.act import Act
from campaign.core.registry import action
from campaign.play.nursing import interrupt
from campaign.play.rolls import DEATH_SAVE, ask_of
from campaign.tabletop.actions.conditions import wake_if_due
from campaign.tabletop.actions.wounds import stop_bleeding
from campaign.tabletop.health import Health
from campaign.tabletop.models import Creature
from campaign.tabletop.prompts import Waiting, open_prompt
from campaign.tabletop.timers import NIGHTS, cancel_timers
from rules import harm
from rules.harm import Owed, State
from rules.notation import read_dice
from rules.refusal import Refusal


@action
def damage(act: Act, keys: Sequence[str], amount: str) -> None:
    creatures = _alive(act, keys)
    rolled = read_dice(amount).roll(act.dice, "Damage")
    blows = [strike(act, creature, rolled.total) for creature in creatures]
    act.log("play.damage", *creatures, rolled=rolled, blows=blows)
    for creature in creatures:
        disturb(act, creature, rolled.total)


@action
def heal(act: Act, keys: Sequence[str], amount: str, *, magical: bool = True) -> None:
    creatures = _alive(act, keys)
    rolled = read_dice(amount).roll(act.dice, "Healing")
    cures = [restore(act, creature, rolled.total, magical=magical) for creature in creatures]
    act.log("play.healing", *creatures, rolled=rolled, cures=cures)


def strike(act: Act, creature: Creature, amount: int) -> dict[str, object]:
    """Apply damage and the 0 HP rule. Returns what happened, for the log."""
    soak = sum(effect.soak for effect in Health(act, creature).effects)
    was = creature.state
    blow = harm.take_damage(creature.vitals, amount, act.rules, soak)
    creature.vitals = blow.vitals
    if creature.is_dead and was != State.DEAD:
        creature.cause_of_death = "Reduced to 0 HP"
    creature.save()
    if blow.owed == Owed.WOUND_ROLL:
        open_prompt(Waiting.WOUND_ROLL, creature, holds_clock=True, modifier=0)
    elif blow.owed == Owed.DEATH_SAVE:
        ask_of(creature, DEATH_SAVE)
    return {
        "who": creature.name,
        "damage": blow.damage,
        "soaked": max(amount, 0) - blow.damage,
        "hp": creature.hp,
        "now": creature.state if creature.state != was else "",
    }


def disturb(act: Act, creature: Creature, damage: int) -> None:
    """Being hurt ends any rest, and any tending given or received."""
    if damage > 0:
        cancel_timers(act, creature, *NIGHTS)
        health = Health(act, creature)
        interrupt(act, health.care)
        interrupt(act, health.nursing)


def restore(
    act: Act, creature: Creature, amount: int, *, magical: bool = False
) -> dict[str, object]:
    """Apply healing. Returns what happened, for the log."""
    before = creature.vitals
    creature.vitals = harm.heal(before, amount)
    creature.save()
    if treated := magical and stop_bleeding(act, creature):
        with act.beforehand():
            wake_if_due(act, creature)
    return {
        "who": creature.name,
        "healed": creature.hp - before.hp,
        "hp": creature.hp,
        "now": creature.state if creature.state != before.state else "",
        "treated": treated,
    }


def _alive(act: Act, keys: Sequence[str]) -> list[Creature]:
    creatures = [own_creature(act, act.by, key) for key in keys]
    if dead := next((creature for creature in creatures if creature.is_dead), None):
        raise Refusal(f"{dead} is dead.")
    return creatures
