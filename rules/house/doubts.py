"""What a rule says clearly enough, but its writer is unlikely to mean."""

import re
from collections.abc import Iterator
from itertools import pairwise

from rules.house import steps as s
from rules.house import values as v
from rules.house.facts import Detail, Event, Figure
from rules.house.headers import BLOWS, D20S
from rules.house.narration import say_modifiers, say_step
from rules.house.rule import Rule
from rules.house.steps import Block, parts_of
from rules.house.values import HP, Kind, Quantity
from rules.house.wording import say_value

SAYS_YOU = re.compile(r"\[[^][]*\byou\b", re.IGNORECASE)
LANDED = (Event.IS_HURT, Event.DROPS, Event.FELLS)
ARMED = (*BLOWS, *D20S, *LANDED)
# The occasions that have each number. At any other it is 0.
KNOWN_AT: dict[str, tuple[Event, ...]] = {
    Detail.DAMAGE: (Event.HITS, Event.IS_HIT, Event.IS_HEALED, *LANDED),
    Detail.PAST_ZERO: LANDED,
    Detail.NATURAL: (*ARMED, Event.ROLLS_HP),
    Detail.TOTAL: (Event.ROLLS, Event.ROLLED),
    Detail.NEEDED: ARMED,
    Detail.DIE_SIZE: ARMED,
    "weapon": ARMED,
    Detail.SPELL_LEVEL: (Event.CASTS,),
}


def doubts_about(rule: Rule) -> Iterator[str]:
    # A table is told of whatever occasion calls it, and a standing rule of each that it hears.
    if rule.event in (Event.TABLE, Event.ALWAYS):
        return
    yield from _missing_numbers(rule)
    own = list(_own_steps(rule.steps))
    # Once it is read, "you take" is the same as "take".
    may_mean_the_foe = rule.event == Event.HITS and not SAYS_YOU.search(rule.text)
    for step in own:
        yield from _too_late(rule, step)
        if may_mean_the_foe and _is_harm(step):
            yield (
                f"It is the attacker who would {say_step(step)}. Put “the foe” before it for the "
                "one who is hit, or “you” if that is meant."
            )
        is_healing = isinstance(step, s.Gain) and (step.what, step.verb) == (HP, "gain")
        if rule.event == Event.JOINS and is_healing:
            yield "This heals, and a new character is unhurt. Write “gain 1d4 maximum HP”."
    if rule.event in (Event.HITS, Event.FELLS) and Quantity(Kind.FIGURE, Figure.HD) in _read(own):
        yield "“HD” is the attacker's. Write “the foe's HD”, or “your HD” if that is meant."
    if rule.event not in (*BLOWS, Event.ROLLS):
        yield from _left_without_a_span(own)
    if not rule.personal:
        yield from _nobodys_counters(rule, own)


def _own_steps(block: Block) -> Iterator[s.Step]:
    """Those that name nobody, and so are about whoever the rule is for."""
    for step in block:
        if not isinstance(step, s.For):
            yield step
            for inner in step.blocks:
                yield from _own_steps(inner)


def _read(steps: list[s.Step]) -> list[object]:
    """The parts of these steps themselves, and not of their blocks."""
    fields = [value for step in steps for name, value in vars(step).items() if name != "blocks"]
    return list(parts_of(fields))


def _missing_numbers(rule: Rule) -> Iterator[str]:
    for part in parts_of([rule.steps, *rule.tables.values(), rule.conditions]):
        is_told = isinstance(part, Quantity) and part.kind in (Kind.DETAIL, Kind.DICE)
        if is_told and rule.event not in KNOWN_AT.get(part.name, Event) and not _is_changed(rule):
            yield (
                f"There is no “{say_value(part)}” when this rule runs, so it counts as 0. Change "
                "the line that says when, or use dice or “ask” for the number."
            )


def _is_changed(rule: Rule) -> bool:
    """A step such as "no damage" speaks of damage that has not been rolled yet."""
    parts = parts_of([rule.steps, *rule.tables.values()])
    return any(isinstance(part, s.Set) and part.what == v.DAMAGE for part in parts)


def _too_late(rule: Rule, step: s.Step) -> Iterator[str]:
    if not isinstance(step, s.Afflict) or step.name or step.duration:
        return
    in_time = ("damage", "soak") if rule.event in BLOWS else ()
    late = tuple((key, value) for key, value in step.modifiers if key not in in_time)
    if late and rule.event in (*BLOWS, Event.IS_HURT):
        yield (
            f"“{say_modifiers(late)}” comes too late for this blow, so it stays until it is "
            "removed. Give it a span, such as “for 1 round” or “permanently”."
        )


def _left_without_a_span(own: list[s.Step]) -> Iterator[str]:
    for first, second in pairwise(own):
        is_timed = isinstance(first, s.Afflict) and first.duration
        if is_timed and isinstance(second, s.Afflict) and not (second.name or second.duration):
            yield (
                f"“{say_modifiers(second.modifiers)}” stays until it is removed. For it to end "
                "with what comes before it, put the span last."
            )


def _is_harm(step: s.Step) -> bool:
    is_felled = isinstance(step, s.Afflict) and bool(step.leaves)
    return is_felled or isinstance(step, s.Hurt | s.Die | s.Bleed | s.Wound)


def _nobodys_counters(rule: Rule, own: list[s.Step]) -> Iterator[str]:
    for_someone = (part for part in parts_of(rule.steps) if isinstance(part, s.For))
    changes = (e for each in for_someone for e in parts_of(each) if isinstance(e, s.Gain | s.Set))
    for what in (each.what for each in changes):
        if what.kind == Kind.NAME and what in _read(own):
            yield (
                f"Where nobody is named, “{what.name}” is the whole party's. For each one's own, "
                "start those brackets with “each target:” or “the party:”."
            )
