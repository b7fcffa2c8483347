"""What a hit or a blast does, and the saves against it."""

from collections.abc import Sequence
from dataclasses import replace

from campaign.characters.actions.levels import can_lose_a_level, lose_level
from campaign.characters.party import character_of
from campaign.core.act import Act
from campaign.core.codec import from_data, to_data
from campaign.core.registry import action
from campaign.fights.assault import Assault
from campaign.fights.sides import group_of
from campaign.play import rolls
from campaign.play.actions.dying import kill
from campaign.play.actions.harm import hurt
from campaign.play.rolls import Ask, Outcome, Stakes
from campaign.play.targets import visible_target
from campaign.tabletop.actions.conditions import add_condition
from campaign.tabletop.health import Health
from campaign.tabletop.models import Creature
from campaign.tabletop.telling import tell_of_each
from rules import bands
from rules.effects import CONDITIONS, Effect
from rules.expressions import Rolled
from rules.monsters import Attack, Monster
from rules.notation import read_dice
from rules.rolls import attempt
from rules.saves import THREATS

RIDER, BLAST = "rider", "blast"


@action
def roll_saves(act: Act, keys: Sequence[str], threat: str) -> None:
    for key in keys:
        _foe_saves(act, act.get(Creature, key), threat)


@action
def blast(
    act: Act, keys: Sequence[str], amount: str, threat: str = "", *, half: bool = True
) -> None:
    """One damage roll for everyone. A save, if there is one, leaves half of it or none."""
    targets = [visible_target(act, None, key) for key in keys]
    rolled = read_dice(amount).roll(act.dice, "Damage")
    if not threat:
        hurt(act, targets, rolled)
        return
    tell_of_each(
        act, "fights.blast", targets, rolled=rolled, threat=THREATS[threat].name, half=half
    )
    terms = {"full": rolled.total, "saved": rolled.total // 2 if half else 0}
    for target in targets:
        _save(act, target, Ask(threat, stakes=Stakes(BLAST, terms)))


def suffer(act: Act, assault: Assault, target: Creature) -> None:
    onslaught, attack = assault.onslaught, assault.onslaught.attack
    if attack.damage or not (attack.save or attack.condition or attack.drain):
        dice = read_dice(attack.damage or bands.ORDINARY_ATTACK.damage)
        rolled = dice.roll(act.dice, f"{assault.public_name}: damage")
        total = max(rolled.total + sum(modifier.value for modifier in onslaught.damage), 1)
        hurt(
            act,
            [target],
            replace(rolled, total=total),
            assault.public_name,
            gm={"source": assault.name},
        )
    if target.is_dead:
        return
    if attack.save:
        _save(act, target, Ask(attack.save, stakes=Stakes(RIDER, {"attack": to_data(attack)})))
    else:
        _afflict(act, target, attack)


@rolls.on_call(BLAST)
def take_the_blast(act: Act, outcome: Outcome) -> None:
    amount = outcome.terms["saved" if outcome.succeeded else "full"]
    if amount > 0 and not outcome.creature.is_dead:
        hurt(act, [outcome.creature], Rolled("", (), amount))


@rolls.on_call(RIDER)
def succumb(act: Act, outcome: Outcome) -> None:
    if not outcome.succeeded:
        _afflict(act, outcome.creature, from_data(outcome.terms["attack"], Attack))


def _save(act: Act, target: Creature, ask: Ask) -> None:
    """A character's player is asked. Anyone else saves at once."""
    if character_of(act, target):
        rolls.ask_of(target, ask)
        act.log("play.asked", target, names=[target.name], label=ask.label, modifier=0)
    else:
        saved = _foe_saves(act, target, ask.what)
        rolls.ON_CALL[ask.stakes.kind](act, Outcome(target, saved, None, ask.stakes.terms))


def _foe_saves(act: Act, creature: Creature, threat: str) -> bool:
    group = group_of(act, creature)
    monster = group.band.monster if group else Monster(creature.name)
    trial = bands.save_trial(monster, threat, Health(act, creature).effects)
    roll = attempt(trial, act.secret_dice, creature.name)
    act.log(
        "fights.foe_save",
        creature,
        public=not creature.hidden,
        who=creature.public_name,
        label=trial.label,
        succeeded=roll.succeeds,
        gm={"who": creature.name, "roll": rolls.working(roll)},
    )
    return roll.succeeds


def _afflict(act: Act, target: Creature, attack: Attack) -> None:
    if name := attack.condition:
        add_condition(act, [target.key], Effect(name), CONDITIONS.get(name.capitalize(), ""))
    character = character_of(act, target)
    for _ in range(attack.drain):
        if character and can_lose_a_level(act, character):
            lose_level(act, character)
        elif character and not target.is_dead:
            kill(target, "Drained of life")
