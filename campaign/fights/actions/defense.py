"""Foes attack. The order is always die, Grit, call, sunder, damage, and the 0 HP rule."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from django.core.exceptions import PermissionDenied

from campaign.characters.party import character_of, find_character, own_creature, plays_aloud
from campaign.characters.sheets import sheet_of
from campaign.core.access import PLAYING
from campaign.core.act import Act
from campaign.core.buttons import button
from campaign.core.codec import from_data, to_data
from campaign.core.events import on
from campaign.core.records import Records
from campaign.core.registry import Phase, action, step
from campaign.fights.actions.effects import does_more, engulf, hit_of, is_harmful, suffer
from campaign.fights.foe_attack import (
    FoeAttack,
    attacker_of,
    can_land,
    foe_attack_in,
    is_next,
    is_theirs_to_roll,
)
from campaign.fights.models import Group, Stage
from campaign.fights.sides import defense_of, members_of, still_fighting
from campaign.fights.stakes import DEFENSE, defense_against
from campaign.play import rolls
from campaign.play.actions.rolls import own_prompt
from campaign.play.actions.shields import shield_to_sunder
from campaign.play.hits import edge
from campaign.play.rolls import ROLL_CALLED, Outcome, Stakes
from campaign.play.targets import visible_target
from campaign.play.trials import UNADJUSTED, Adjustment
from campaign.tabletop.health import Health
from campaign.tabletop.models import Creature, Prompt
from campaign.tabletop.prompts import Waiting, open_prompt, prompts_of_kind, still_open, subject
from rules import bands, defense
from rules.effects import modifiers_to
from rules.monsters import Attack
from rules.refusal import Refusal
from rules.rolls import attempt


@action
def assail(
    act: Act, key: str, targets: Mapping[str, str], routine: int = 0, caught: Sequence[str] = ()
) -> None:
    """`targets` holds each attacker's target. A breath or a gaze also reaches those `caught`."""
    group = act.get(Group, key)
    if group.fight.stage != Stage.RUNNING:
        raise Refusal(f"{group.fight} is not running.")
    routines = bands.routines_of(group.band.monster)
    able = still_fighting(act, members_of(act, group))
    pairs = [(a, visible_target(act, None, targets[a.key])) for a in able if targets.get(a.key)]
    if not pairs or not 0 <= routine < len(routines):
        raise Refusal("Choose a target for at least one of them.")
    act.involve(group)
    blows = [attack for attack in routines[routine] for _ in range(min(attack.count, 20))]
    others = [visible_target(act, None, each) for each in caught]
    faced: Counter[Creature] = Counter()
    _tell_of_the_attacks(act, pairs)
    for attacker, target in pairs:
        attacker.acted_at = act.now
        attacker.save()
        for attack in blows:
            if bands.needs_no_hit(attack):
                engulf(act, attacker, attack, list(dict.fromkeys([target, *others])))
            else:
                _send(act, _foe_attack(act, group, attacker, target, attack, faced[target]), target)
                faced[target] += 1


def strike_again(act: Act, group: Group, attacker: Creature, target: Creature) -> None:
    attack = bands.routines_of(group.band.monster)[0][0]
    _tell_of_the_attacks(act, [(attacker, target)])
    _send(act, _foe_attack(act, group, attacker, target, attack, 0), target)


@action
def defend(
    act: Act, key: str, guards: Sequence[str] | None = None, adjustment: Adjustment = UNADJUSTED
) -> None:
    _defend(act, own_prompt(act, key, Waiting.ATTACKED), guards, adjustment)


@action
def rule_on_attack(act: Act, key: str, *, hits: bool) -> None:
    prompt = still_open(act, key, Waiting.ATTACKED)
    prompt.delete()
    stakes = Stakes(DEFENSE, prompt.data)
    rolls.call(act, subject(prompt), "Defense Roll", None, stakes, declared=not hits)


@button(PLAYING)
def take_blow(act: Act, key: str) -> None:
    prompt = still_open(act, key, Waiting.SUNDER, Waiting.DAMAGE)
    own_creature(act, act.by, subject(prompt).key)
    if prompt.gm_only and not act.by_gm:
        raise PermissionDenied("The GM applies that.")
    _take(act, prompt)


@on(ROLL_CALLED, DEFENSE)
def learn_the_outcome(act: Act, outcome: Outcome) -> None:
    foe_attack = from_data(outcome.terms["assault"], FoeAttack)
    gm = outcome.gm | {"foe": foe_attack.name}
    act.log("fights.defense", outcome.creature, gm=gm, foe=foe_attack.public_name, **outcome.told)
    if not outcome.succeeded:
        _hit(act, foe_attack.thrown(outcome.roll, in_defense=True), outcome.creature)


@step(Phase.CONSEQUENCES)
def press_attacks(act: Act) -> None:
    for prompt in prompts_of_kind(act, Waiting.ATTACKED, Waiting.SUNDER):
        target = subject(prompt)
        if not can_land(act, prompt):
            continue
        if prompt.kind == Waiting.SUNDER:
            if not shield_to_sunder(act, target):
                return _take(act, prompt)
        elif not is_theirs_to_roll(act, target):
            if is_next(act, prompt):
                return _roll_to_hit(act, prompt)
        elif not Health(act, target).is_conscious:
            prompt.delete()
            open_prompt(Waiting.DAMAGE, target, gm_only=True, **prompt.data)
    return None


def _tell_of_the_attacks(act: Act, pairs: list[tuple[Creature, Creature]]) -> None:
    seen = [(a.public_name, t.public_name) for a, t in pairs if not (a.hidden and t.hidden)]
    whole = [(attacker.name, target.name) for attacker, target in pairs]
    about = dict.fromkeys(each for pair in pairs for each in pair)
    act.log("fights.assault", *about, public=bool(seen), gm={"pairs": whole}, pairs=seen)


def _foe_attack(
    act: Act, group: Group, attacker: Creature, target: Creature, attack: Attack, earlier: int
) -> FoeAttack:
    band, character = group.band, character_of(act, target)
    effects = Health(act, attacker).all_effects()
    at_the_head = bool(character) and defense.aims_for_the_head(
        sheet_of(act, find_character(act, target.key)), act.dice, cunning=band.cunning
    )
    onslaught = defense.Onslaught(
        attack,
        band.monster.effective_thac0,
        modifiers_to("attack", effects),
        modifiers_to("damage", effects),
        ranged=bands.is_ranged(attack),
        armed=bands.is_armed(attack),
        large=band.large,
        at_the_head=at_the_head,
        earlier=earlier,
    )
    return FoeAttack(onslaught, attacker.name, attacker.public_name, attacker.key)


def _send(act: Act, foe_attack: FoeAttack, target: Creature) -> None:
    theirs, character = is_theirs_to_roll(act, target), character_of(act, target)
    # Damage that is typed says nothing of who dealt it, so a venom or a drain needs its card.
    if theirs and character and plays_aloud(act, character) and not does_more(act, foe_attack):
        onslaught = foe_attack.onslaught
        act.log(
            "fights.aloud",
            target,
            public=False,
            who=target.name,
            assault=foe_attack,
            rating=onslaught.rating,
        )
    else:
        open_prompt(Waiting.ATTACKED, target, gm_only=not theirs, assault=foe_attack)


def _defend(
    act: Act,
    prompt: Prompt,
    guards: Sequence[str] | None = None,
    adjustment: Adjustment = UNADJUSTED,
) -> None:
    creature, entries = subject(prompt), len(act.entries)
    rolls.call_earlier_roll(act, creature)
    if not is_next(act, prompt) or not Health(act, creature).is_conscious:
        if len(act.entries) == entries:
            raise Refusal(
                f"First decide whether {creature} sunders the shield, or takes the last blow."
            )
        return
    foe_attack = foe_attack_in(prompt)
    prompt.delete()
    sheet = sheet_of(act, find_character(act, creature.key))
    trial = defense.defense_trial(sheet, foe_attack.onslaught, guards)
    modifiers = trial.modifiers + adjustment.modifiers(act, creature)
    modifiers += edge(act, hit_of(foe_attack, creature), "attack", sign=-1)
    trial = replace(trial, label=defense_against(foe_attack.public_name), modifiers=modifiers)
    rolls.throw(act, creature, trial, Stakes(DEFENSE, prompt.data))


def _roll_to_hit(act: Act, prompt: Prompt) -> None:
    foe_attack, target = foe_attack_in(prompt), subject(prompt)
    prompt.delete()
    if character := character_of(act, target):
        armor = defense.protection(sheet_of(act, character), foe_attack.onslaught).total
    else:
        armor = defense_of(act, target)
    hit, trial = hit_of(foe_attack, target), defense.foes_trial(foe_attack.onslaught, armor)
    edges = edge(act, hit, "attack") + edge(act, hit, "defense", sign=-1)
    trial = replace(trial, modifiers=trial.modifiers + edges)
    roll = attempt(trial, act.secret_dice, foe_attack.name)
    act.log(
        "fights.foe_attack",
        target,
        public=not target.hidden,
        foe=foe_attack.public_name,
        who=target.public_name,
        hit=roll.succeeds,
        at_the_head=foe_attack.onslaught.at_the_head,
        gm={"foe": foe_attack.name, "who": target.name, "roll": rolls.working(roll)},
    )
    if roll.succeeds:
        _hit(act, foe_attack.thrown(roll, in_defense=False), target)
    if attacker := attacker_of(act, foe_attack):
        stakes = Stakes(terms={"target": target.key, "assault": to_data(foe_attack)})
        ROLL_CALLED.announce(act, Outcome(attacker, roll.succeeds, roll, stakes))


def _hit(act: Act, foe_attack: FoeAttack, target: Creature) -> None:
    in_melee = not foe_attack.onslaught.ranged
    if in_melee and is_harmful(foe_attack.onslaught.attack) and shield_to_sunder(act, target):
        open_prompt(Waiting.SUNDER, target, assault=foe_attack)
    else:
        suffer(act, foe_attack, target)


def _take(act: Act, prompt: Prompt) -> None:
    prompt.delete()
    suffer(act, foe_attack_in(prompt), subject(prompt))


def _is_ready(records: Records, prompt: Prompt) -> bool:
    creature = subject(prompt)
    is_awake = Health(records, creature).is_conscious
    is_theirs = is_theirs_to_roll(records, creature) and is_awake
    return is_theirs and can_land(records, prompt) and is_next(records, prompt)


rolls.ROUTINES[Waiting.SUNDER] = rolls.Routine(1, _take, can_land)
rolls.ROUTINES[Waiting.ATTACKED] = rolls.Routine(4, _defend, _is_ready)
