"""What the line that says when comes to, once the rule's steps are known."""

from dataclasses import replace
from typing import Any

from rules.effects import UNCONSCIOUS
from rules.expressions import Number
from rules.house import steps as s
from rules.house import values as v
from rules.house.facts import Event
from rules.house.happenings import Deed
from rules.house.headers import BLOWS, D20S, NO_ROLL, TIMES, Trigger
from rules.house.rule import BuiltIn, Rule
from rules.house.steps import Block, parts_of
from rules.house.values import DAMAGE, HP, NATURAL, Clause, Is, Kind
from rules.readers.numbers import Span
from rules.refusal import Refusal

REPLACED = {
    BuiltIn.ZERO_HP: ((Event.DROPS,), "When a PC drops to 0 HP"),
    BuiltIn.HEALING: ((Event.MORNING,), "Each morning"),
    BuiltIn.CRITICAL: ((Event.HITS,), "When a PC rolls a natural 20 to attack"),
    BuiltIn.WANDERING: ((Event.TURN,), "Each dungeon turn"),
}
# A tag that is about no blow, and about nobody.
NEW_ROOM = Is("tag", "new")
# The tag of the roll that each modifier is added to.
ROLLS = {"attack": "attack", "saves": "save", "checks": "check", "defense": "defense"}
DICE_OF_THE_BLOW = [v.Quantity(Kind.DICE, name) for name in ("result", "highest", "lowest")]
DEAL_NO_DAMAGE = ("miss", "fail", "save", "check", "skill", "defense")
NO_BLOW = (
    "Only a rule about a blow can change its damage. Start with “When a PC hits” or "
    "“When a PC is hit”, or say how much damage is taken."
)


def triggered(rule: Rule, trigger: Trigger) -> Rule:
    every_step = [each for each in parts_of([rule.steps, *rule.tables.values()]) if is_step(each)]
    conditions = list(trigger.conditions)
    event = _event(trigger, every_step, conditions)
    replaces = trigger.replaces
    if event == Event.DROPS and not trigger.adds_to and any(map(_settles_fate, every_step)):
        replaces = replaces or BuiltIn.ZERO_HP
    if replaces and event not in REPLACED[replaces][0]:
        raise Refusal(f"To take the place of that, start with “{REPLACED[replaces][1]}”.")
    if replaces == BuiltIn.CRITICAL and NATURAL not in parts_of(conditions):
        conditions.append(v.Within(NATURAL, Span(20, 20)))
    if event == Event.DROPS and not trigger.is_for_someone:
        conditions.insert(0, Is("is", "pc"))
    asked = parts_of([each for each in conditions if not is_chance(each)])
    unrolled = [each for each in asked if event not in BLOWS or each not in DICE_OF_THE_BLOW]
    if any(map(_is_thrown, [*parts_of(trigger.limit), *unrolled])):
        raise Refusal("The only dice here are a chance such as “1 in 6”. Roll in a step.")
    rule = replace(
        rule,
        event=event,
        hears=frozenset([event]),
        personal=_is_personal(trigger, event, rule.steps),
        conditions=tuple(conditions),
        limit=trigger.limit,
        every=trigger.every,
        replaces=replaces,
        for_gm=trigger.for_gm,
    )
    _check(rule, every_step)
    return _standing(rule) if event == Event.ALWAYS else rule


def is_step(part: Any) -> bool:
    return isinstance(part, s.Step)


def is_chance(clause: Clause) -> bool:
    return isinstance(clause, v.Chance)


def is_only_modifiers(rule: Rule) -> bool:
    steps = filter(is_step, parts_of(rule.steps))
    plain = (isinstance(each, s.If | s.Show | s.Nothing) or _passing(each) for each in steps)
    return not rule.limit and all(plain)


def swaps_dice(rule: Rule) -> bool:
    """It puts other faces in place of those that were rolled."""
    rethrown = (each for each in parts_of(rule.steps) if isinstance(each, s.Rethrow))
    return any(each.how not in ("add", "explode") for each in rethrown)


def _is_thrown(part: Any) -> bool:
    is_named = isinstance(part, v.Quantity) and part.kind == Kind.DICE
    return is_named or isinstance(part, v.Throw | v.Chance) or getattr(part, "dice_count", 0) > 0


def _passing(step: s.Step) -> set[str]:
    """What it modifies, if it has no name and no span: on a blow or a roll, that is all it does."""
    is_passing = isinstance(step, s.Afflict) and not step.name and not step.duration
    return (
        {key for key, _ in step.modifiers} if isinstance(step, s.Afflict) and is_passing else set()
    )


def _changes_damage(step: s.Step) -> bool:
    if isinstance(step, s.Rethrow):
        return step.how in ("add", "maximum", "minimum", "explode")
    return isinstance(step, s.Set | s.Gain) and step.what == DAMAGE


def _changes_roll(step: s.Step) -> bool:
    is_set = isinstance(step, s.Set) and step.what == NATURAL
    return is_set or isinstance(step, s.Rethrow) or bool(_passing(step) & {*ROLLS, "roll"})


def _settles_fate(step: s.Step) -> bool:
    return (
        isinstance(step, s.Die | s.Bleed | s.Wound)
        or (isinstance(step, s.Set) and step.what == HP)
        or (isinstance(step, s.Afflict) and step.leaves == UNCONSCIOUS)
        or step == s.Perform(Deed.WAKE)
    )


def _event(trigger: Trigger, steps: list[s.Step], conditions: list[Clause]) -> Event:
    """A rule about a d20 runs while whatever it changes can still be changed."""
    event = trigger.event or (Event.ROLLS if NATURAL in parts_of(conditions) else None)
    if event is None and trigger.replaces:
        return REPLACED[trigger.replaces][0][0]
    if event is None and trigger.limit:
        return Event.BUTTON
    if event is None:
        raise Refusal("Say when it happens, as in “When a PC drops to 0 HP” or “Button for a PC”.")
    if event == Event.IS_HIT and trigger.is_early:
        return Event.WILL_BE_HIT
    if event not in D20S:
        return event
    is_harder = any(_changes_damage(step) or "damage" in _passing(step) for step in steps)
    if is_harder or trigger.replaces == BuiltIn.CRITICAL:
        if any(_passing(step) & {"attack", "roll"} for step in steps):
            return _at_each_attack(trigger, steps, conditions)
        if any(Is("tag", tag) in conditions for tag in DEAL_NO_DAMAGE):
            raise Refusal(NO_BLOW)
        conditions[:] = [each for each in conditions if each != Is("tag", "attack")]
        return Event.HITS
    if not any(map(_changes_roll, steps)):
        return Event.ATTACKS if event == Event.ATTACKS else Event.ROLLED
    if event == Event.ATTACKS:
        conditions[:] = [Is("tag", "fail") if c == Is("tag", "miss") else c for c in conditions]
        conditions.append(Is("tag", "attack"))
    return Event.ROLLS


def _at_each_attack(trigger: Trigger, steps: list[s.Step], conditions: list[Clause]) -> Event:
    """Only standing modifiers are added both to the d20 and, later, to the damage."""
    is_plain = all(isinstance(step, s.Show) or _passing(step) for step in steps)
    keys = {key for step in steps for key in _passing(step)}
    is_every = trigger.event == Event.ATTACKS and not trigger.limit
    is_every &= not any(part in (NATURAL, Is("tag", "miss")) for part in parts_of(conditions))
    if not (is_plain and is_every and keys == {"attack", "damage"}):
        raise Refusal(
            "One rule cannot change both the d20 and the damage. Write one that starts “When a PC "
            "attacks”, and one that starts “When a PC hits”."
        )
    return Event.ALWAYS


def needs_someone(step: s.Step) -> bool:
    if isinstance(step, s.Perform):
        return step.deed not in (Deed.ENCOUNTER, Deed.PUT_OUT_LIGHT)
    if isinstance(step, s.Gain | s.Set):
        return step.what.kind not in (Kind.NAME, Kind.DETAIL)
    return isinstance(
        step,
        s.Trial | s.Hurt | s.Afflict | s.Immunity | s.Cure | s.Wound | s.Die | s.Bleed | s.Shine,
    )


def _is_personal(trigger: Trigger, event: Event, steps: Block) -> bool:
    def is_about_someone(block: Block) -> bool:
        own = [step for step in block if not isinstance(step, s.For)]
        return any(needs_someone(e) or any(map(is_about_someone, e.blocks)) for e in own)

    if event not in TIMES or trigger.is_for_someone:
        return True
    if trigger.is_for_nobody or trigger.replaces == BuiltIn.WANDERING:
        return False
    is_picky = any(
        isinstance(part, v.Quantity) or (isinstance(part, Is) and part.test != "state")
        for part in parts_of(trigger.conditions)
        if part != NEW_ROOM
    )
    is_a_table = event != Event.BUTTON and any(isinstance(e, s.Roll) and e.rows for e in steps)
    return is_picky or (is_about_someone(steps) and not is_a_table)


def _is_of_a_roll(part: Any) -> bool:
    is_asked = isinstance(part, Is) and part.test in ("tag", "using") and part != NEW_ROOM
    return is_asked or part in (NATURAL, v.NEEDED)


def _check(rule: Rule, steps: list[s.Step]) -> None:
    for each in rule.conditions if rule.event == Event.DROPS else ():
        if isinstance(each, v.Within) and each.value == HP and each.span.high < 0:
            raise Refusal("Start with “When a PC drops to 0 HP”, and ask about “damage past 0”.")
    if rule.event in TIMES and any(map(_is_of_a_roll, parts_of([rule.conditions, rule.steps]))):
        raise Refusal(NO_ROLL)
    for step in steps:
        is_too_late = rule.event == Event.IS_HURT and "soak" in _passing(step)
        if is_too_late or (_changes_damage(step) and rule.event not in BLOWS):
            raise Refusal(NO_BLOW)
        is_rethrown = isinstance(step, s.Rethrow)
        if rule.event == Event.WILL_BE_HIT and step != s.Set(DAMAGE, Number(0)):
            if is_rethrown or _changes_damage(step):
                raise Refusal("Before damage is rolled, the only change to it is “no damage”.")
        elif is_rethrown and rule.event not in (*BLOWS, Event.ROLLS, Event.ROLLS_HP):
            raise Refusal("There is no roll to change. Start with “When a PC rolls a d20”.")


def _is_bare(step: s.Afflict) -> bool:
    return bool(step.name and not step.modifiers)


def _standing(rule: Rule) -> Rule:
    parts = list(parts_of([rule.steps, rule.conditions]))
    for part in filter(is_step, parts):
        is_lasting = isinstance(part, s.Afflict | s.Immunity) and not part.duration
        if not is_lasting and not isinstance(part, s.If | s.Show | s.Nothing):
            raise Refusal("“Always” takes only modifiers, such as [+1 to attack], and immunities.")
    keys = {key for part in parts if isinstance(part, s.Afflict) for key, _ in part.modifiers}
    keys |= {"immunity" for part in parts if isinstance(part, s.Immunity)}
    keys |= {"condition" for part in parts if isinstance(part, s.Afflict) and _is_bare(part)}
    depends = any(
        _is_thrown(part)
        or part in (v.Whom.FOE, Kind.DETAIL)
        or (isinstance(part, Is) and part.test in ("tag", "using", "dice"))
        for part in parts
        if not isinstance(part, str) or isinstance(part, v.Whom | Kind)
    )
    if not depends:
        return replace(rule, modifies=frozenset(keys))
    heard = dict.fromkeys(ROLLS, Event.ROLLS) | {"damage": Event.HITS, "soak": Event.IS_HIT}
    if not keys <= set(heard):
        raise Refusal("Only attack, damage, DEF, saves and checks can depend on dice or the blow.")
    return replace(rule, hears=frozenset(heard[key] for key in keys))
