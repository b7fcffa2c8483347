"""What a hit or a blast does, and the saves against it."""

from collections.abc import Sequence
from dataclasses import replace

from campaign.characters.party import character_of
from campaign.core.act import Act
from campaign.core.codec import from_data, to_data
from campaign.core.events import on
from campaign.core.registry import action
from campaign.fights.actions.draining import drain
from campaign.fights.foe_attack import FoeAttack, attacker_of
from campaign.fights.sides import group_of
from campaign.play import rolls
from campaign.play.actions.harm import hurt
from campaign.play.actions.rolls import ask_for_roll
from campaign.play.blows import HIT_LANDED, Hit
from campaign.play.hits import roll_unless_taken_over
from campaign.play.rolls import ROLL_CALLED, Ask, Outcome, Stakes
from campaign.play.targets import visible_target
from campaign.tabletop.actions.conditions import add_condition
from campaign.tabletop.health import Health
from campaign.tabletop.invoking import INVOKED, Invocation
from campaign.tabletop.models import Creature
from campaign.tabletop.telling import tell_of_each
from rules import bands
from rules.attacks import Wounding
from rules.effects import CONDITIONS, Effect
from rules.expressions import Rolled
from rules.monsters import Attack, Monster
from rules.notation import read_dice
from rules.powers import powers_of
from rules.rolls import attempt
from rules.saves import THREATS
from rules.strikes import MELEE, MISSILE
from rules.sums import Modifier, nonzero

RIDER, BLAST = "rider", "blast"
NO_DAMAGE = "0"


@action
def roll_saves(act: Act, keys: Sequence[str], threat: str) -> None:
    for key in keys:
        foe_saves(act, act.get(Creature, key), Ask(threat))


@action
def blast(
    act: Act,
    keys: Sequence[str],
    amount: str,
    threat: str = "",
    *,
    half: bool = True,
    modifier: int = 0,
    condition: str = "",
    span: int | None = None,
) -> None:
    """One damage roll for everyone. A save avoids the condition, and half or all of the damage."""
    targets = [visible_target(act, None, key) for key in keys]
    rolled = read_dice(amount).roll(act.dice, "Damage") if amount else None
    if not threat:
        if rolled:
            hurt(act, targets, rolled)
        _give(act, targets, condition, span)
        return
    if rolled:
        name = THREATS[threat].name
        tell_of_each(act, "fights.blast", targets, rolled=rolled, threat=name, half=half)
    full = rolled.total if rolled else 0
    terms = {"full": full, "saved": full // 2 if half else 0, "condition": condition, "span": span}
    _save(act, targets, Ask(threat, modifier=modifier, stakes=Stakes(BLAST, terms)))


def engulf(act: Act, attacker: Creature, attack: Attack, targets: Sequence[Creature]) -> None:
    """A breath or a gaze, which needs no hit. Unless a power says otherwise, a save halves it."""
    targets = [each for each in targets if not each.is_dead]
    if powers := powers_of(_monster(act, attacker), attack):
        keys = tuple(each.key for each in targets)
        for power in powers if keys else ():
            call = Invocation(power.title, power.text, attacker.key, keys[0], keys, secret=True)
            INVOKED.announce(act, call)
        return
    damage = bands.damage_of(attack, _monster(act, attacker), attacker.hp)
    if targets and damage:
        threat = attack.save or ("breath" if bands.is_breath(attack) else "")
        blast(act, [each.key for each in targets], damage, "" if attack.condition else threat)
    for target in targets:
        if attack.condition or attack.drain or not damage:
            _take_effect(act, attacker, attack, target)


def is_harmful(attack: Attack) -> bool:
    return bands.has_effect(attack) or bool(bands.damage_of(attack, Monster(""), 0))


def does_more(act: Act, foe_attack: FoeAttack) -> bool:
    """Than damage, if it hits."""
    attack, attacker = foe_attack.onslaught.attack, attacker_of(act, foe_attack)
    has_powers = attacker and powers_of(_monster(act, attacker), attack)
    return bands.has_effect(attack) or bool(has_powers)


def suffer(act: Act, foe_attack: FoeAttack, target: Creature) -> None:
    onslaught, attack = foe_attack.onslaught, foe_attack.onslaught.attack
    attacker = attacker_of(act, foe_attack) or Creature(name=foe_attack.name, hp=0)
    if bands.needs_no_hit(attack):
        engulf(act, attacker, attack, [target])
        return
    damage = bands.damage_of(attack, _monster(act, attacker), attacker.hp)
    hit, take_over = roll_unless_taken_over(act, hit_of(foe_attack, target, damage))
    if take_over:
        take_over()
        return
    if damage and (rolled := hit.rolled):
        total = max(rolled.total + sum(modifier.value for modifier in onslaught.damage), 1)
        hurt(
            act,
            [target],
            replace(rolled, total=total),
            foe_attack.public_name,
            by=attacker if attacker.pk else None,
            hit=hit,
            gm={"source": foe_attack.name},
        )
    HIT_LANDED.announce(act, hit)


def hit_of(foe_attack: FoeAttack, target: Creature, damage: str = "") -> Hit:
    onslaught = foe_attack.onslaught
    return Hit(
        target.key,
        Wounding(damage or NO_DAMAGE, onslaught.damage),
        foe_attack.attacker,
        MISSILE if onslaught.ranged else MELEE,
        onslaught.attack.name,
        natural=foe_attack.natural,
        attack=onslaught.attack,
        needed=foe_attack.needed,
    )


@on(HIT_LANDED)
def do_more_than_damage(act: Act, hit: Hit) -> None:
    if hit.attack and (bands.has_effect(hit.attack) or hit.wounding.dice == NO_DAMAGE):
        attacker = (
            act.get(Creature, hit.by, even_removed=True) if hit.by else Creature(name="A foe")
        )
        if not powers_of(_monster(act, attacker), hit.attack):
            _take_effect(act, attacker, hit.attack, act.get(Creature, hit.target))


@on(ROLL_CALLED, BLAST)
def take_the_blast(act: Act, outcome: Outcome) -> None:
    amount = outcome.terms["saved" if outcome.succeeded else "full"]
    if amount > 0 and not outcome.creature.is_dead:
        hurt(act, [outcome.creature], Rolled("", (), amount))
    if not outcome.succeeded:
        terms = outcome.terms
        _give(act, [outcome.creature], terms.get("condition", ""), terms.get("span"))


@on(ROLL_CALLED, RIDER)
def succumb(act: Act, outcome: Outcome) -> None:
    if not outcome.succeeded:
        _afflict(act, outcome.creature, from_data(outcome.terms["attack"], Attack))


def _take_effect(act: Act, attacker: Creature, attack: Attack, target: Creature) -> None:
    """All but damage. Where the figures name no effect, the GM is told, and none is invented."""
    if target.is_dead:
        return
    if not bands.has_effect(attack):
        act.log(
            "fights.harmless",
            target,
            public=False,
            foe=attacker.name,
            attack=attack.name,
            who=target.name,
            special=_monster(act, attacker).special,
        )
    if attack.save:
        _save(act, [target], Ask(attack.save, stakes=Stakes(RIDER, {"attack": to_data(attack)})))
    else:
        _afflict(act, target, attack)


def _monster(act: Act, creature: Creature) -> Monster:
    group = group_of(act, creature)
    return group.band.monster if group else Monster(creature.name)


def _save(act: Act, targets: Sequence[Creature], ask: Ask) -> None:
    """A character's player is asked. Anyone else saves at once."""
    if asked := [each.key for each in targets if character_of(act, each)]:
        ask_for_roll(act, asked, ask)
    for target in targets:
        if target.key not in asked:
            foe_saves(act, target, ask)


def foe_saves(act: Act, creature: Creature, ask: Ask) -> bool:
    trial = bands.save_trial(_monster(act, creature), ask.what, Health(act, creature).all_effects())
    extra = nonzero([Modifier(ask.why or "GM", ask.modifier)])
    trial = replace(trial, modifiers=trial.modifiers + extra)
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
    ROLL_CALLED.announce(act, Outcome(creature, roll.succeeds, roll, ask.stakes))
    return roll.succeeds


def _give(act: Act, targets: Sequence[Creature], name: str, span: int | None = None) -> None:
    """A condition, to those who are alive and do not have it yet."""
    keys = [
        each.key
        for each in targets
        if not each.is_dead and name not in {has.name for has in Health(act, each).conditions}
    ]
    if name and keys:
        add_condition(act, keys, Effect(name), CONDITIONS.get(name.capitalize(), ""), span)


def _afflict(act: Act, target: Creature, attack: Attack) -> None:
    _give(act, [target], attack.condition)
    for _ in range(attack.drain):
        drain(act, target)
