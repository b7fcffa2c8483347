"""Damage and healing."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from campaign.characters.party import own_creature
from campaign.core.act import Act
from campaign.core.actions.corrections import CORRECTED
from campaign.core.events import StandIn, on
from campaign.core.registry import Phase, action, step
from campaign.play.blows import AT_ZERO, BLOW_LANDED, DROPPED, HEALED, HITTING, WARDING, Blow, Hit
from campaign.play.grit import empty_all_grit
from campaign.play.nursing import interrupt
from campaign.play.rolls import ask_to_save_from_death
from campaign.tabletop.actions.conditions import wake_if_due
from campaign.tabletop.actions.wounds import stop_bleeding
from campaign.tabletop.health import Health
from campaign.tabletop.models import Creature
from campaign.tabletop.prompts import Waiting, open_prompt
from campaign.tabletop.timers import NIGHTS, Due, cancel_timers
from rules import harm
from rules.attacks import Wounding, critical_by_hand
from rules.expressions import Rolled
from rules.harm import Owed, State
from rules.notation import read_dice
from rules.refusal import Refusal

Change = dict[str, Any]


@action
def damage(act: Act, keys: Sequence[str], amount: str) -> None:
    """In a fight, damage that is typed for one creature stands for a hit rolled at the table."""
    creatures, rolled = _alive(act, keys), read_dice(amount).roll(act.dice, "Damage")
    fighting = [each for each in creatures if each.lost_in_fight is not None or not each.is_pc]
    is_a_hit = len(creatures) == len(fighting) == 1 and rolled.total > 0
    hit = Hit(keys[0], Wounding(rolled.reading), rolled=rolled) if is_a_hit else None
    if take_over := hit and HITTING.first(act, hit):
        take_over()
    else:
        hurt(act, creatures, rolled)


@action
def critical_damage(act: Act, keys: Sequence[str], amount: str, bonus: int) -> None:
    """For a natural 20 rolled aloud. Typed dice give their own bonus."""
    creatures = _alive(act, keys)
    total, bonus = critical_by_hand(amount, bonus, act.dice, act.rules)
    hurt(act, creatures, total, is_critical=True, critical=bonus, grit_lost=empty_all_grit(act))


@action
def heal(act: Act, keys: Sequence[str], amount: str, *, magical: bool = True) -> None:
    cure(act, _alive(act, keys), read_dice(amount).roll(act.dice, "Healing"), magical=magical)


@step(Phase.CONSEQUENCES)
def keep_within_the_maximum(act: Act) -> None:
    for creature in act.all(Creature):
        if creature.hp > creature.max_hp:
            creature.hp = creature.max_hp
            creature.save()


def hurt(
    act: Act,
    creatures: Sequence[Creature],
    rolled: Rolled,
    source: str = "",
    *,
    by: Creature | None = None,
    spares: bool = False,
    hit: Hit | None = None,
    **data: Any,
) -> None:
    """Damage anyone and log it, telling players only what they may know."""
    with strike(act, creatures, rolled.total, by=by, spares=spares, hit=hit) as changes:
        report(
            act, "play.damage", "blows", creatures, changes, rolled=rolled, source=source, **data
        )


def cure(
    act: Act,
    creatures: Sequence[Creature],
    rolled: Rolled,
    source: str = "",
    *,
    magical: bool = False,
) -> None:
    cures = [restore(act, creature, rolled.total, magical=magical) for creature in creatures]
    report(act, "play.healing", "cures", creatures, cures, rolled=rolled, source=source)
    for creature, change in zip(creatures, cures, strict=True):
        HEALED.announce(act, creature, change["healed"], magical)


def as_players_see(creature: Creature, change: Change) -> Change:
    """Healing that stops at the maximum, or damage ignored, would say too much of a foe."""
    seen = change | {"who": creature.public_name}
    if creature.numbers_known:
        return seen
    dealt = change.get("damage", 0) + change.get("soaked", 0)
    return {"who": seen["who"], "now": seen["now"], "damage": dealt, "hp": None}


@contextmanager
def strike(
    act: Act,
    creatures: Sequence[Creature],
    amount: int,
    *,
    by: Creature | None = None,
    spares: bool = False,
    hit: Hit | None = None,
) -> Iterator[list[Change]]:
    """All damage is dealt here. The caller logs it inside, so that its line precedes listeners'."""
    struck = [_take_damage(act, creature, amount, by, hit, spares=spares) for creature in creatures]
    yield [change for _, change, _ in struck]
    for blow, _, stand_in in struck:
        BLOW_LANDED.announce(act, blow)
        if stand_in:
            stand_in()
        if blow.drops:
            DROPPED.announce(act, blow.target, blow)


@on(BLOW_LANDED)
def disturb(act: Act, blow: Blow) -> None:
    """Being hurt ends any rest, and any tending given or received."""
    if blow.dealt > 0:
        cancel_timers(act, blow.target, *NIGHTS, Due.BREATHER)
        health = Health(act, blow.target)
        interrupt(act, health.care)
        interrupt(act, health.nursing)


@on(CORRECTED, Creature)
def drop_by_hand(act: Act, creature: Creature, before: Creature) -> None:
    if before.hp > 0 >= creature.hp:
        DROPPED.announce(act, creature, None)


def restore(act: Act, creature: Creature, amount: int, *, magical: bool = False) -> Change:
    """Apply healing. Returns what happened, as the GM may know it."""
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


def report(
    act: Act,
    kind: str,
    name: str,
    creatures: Sequence[Creature],
    changes: list[Change],
    **data: Any,
) -> None:
    pairs = zip(creatures, changes, strict=True)
    seen = [as_players_see(creature, change) for creature, change in pairs if not creature.hidden]
    whole = data.pop("gm", {}) | ({} if seen == changes else {name: changes})
    data[name] = seen
    act.log(kind, *creatures, public=bool(seen), gm=whole, **data)


def _take_damage(
    act: Act, creature: Creature, amount: int, by: Creature | None, hit: Hit | None, *, spares: bool
) -> tuple[Blow, Change, StandIn | None]:
    """Apply damage and the 0 HP rule. The change is what happened, as the GM may know it."""
    warded = WARDING.first(act, creature, hit, amount) if hit else None
    amount = 0 if warded else amount
    before, soak = creature.vitals, Health(act, creature).soak
    taken = harm.take_damage(before, amount, act.rules, soak, spares=spares)
    blow = Blow(creature, by, amount, taken.damage, before, taken.vitals, hit)
    stand_in = AT_ZERO.first(act, blow) if taken.damage and taken.vitals.hp <= 0 else None
    if stand_in:
        taken = harm.Blow(replace(before, hp=min(before.hp, 0), state=State.DOWN), taken.damage)
        blow = replace(blow, after=taken.vitals)
    creature.vitals = taken.vitals
    if creature.is_dead and before.state != State.DEAD:
        creature.cause_of_death = "Reduced to 0 HP"
    creature.save()
    if taken.owed == Owed.WOUND_ROLL:
        open_prompt(Waiting.WOUND_ROLL, creature, holds_clock=True, modifier=0)
    elif taken.owed == Owed.DEATH_SAVE:
        ask_to_save_from_death(creature)
    change = {
        "who": creature.name,
        "damage": taken.damage,
        "soaked": max(amount, 0) - taken.damage,
        "hp": creature.hp,
        "now": creature.state if creature.state != before.state else "",
    }
    return blow, change, stand_in or warded


def _alive(act: Act, keys: Sequence[str]) -> list[Creature]:
    creatures = [own_creature(act, act.by, key) for key in keys]
    if dead := next((creature for creature in creatures if creature.is_dead), None):
        raise Refusal(f"{dead} is dead.")
    return creatures
