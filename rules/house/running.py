"""Running a rule. Whoever runs one carries out each happening before taking the next."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from rules.dice import Dice
from rules.house import happenings as h
from rules.house import steps as s
from rules.house.doing import bounded
from rules.house.facts import Detail, Event, Facts, Occasion
from rules.house.places import Frame, Place, restored
from rules.house.rule import Rule
from rules.house.runs import Run
from rules.house.triggers import is_chance
from rules.house.working import NoDice, Working


def applies(rule: Rule, occasion: Occasion, facts: Facts, used: int = 0) -> bool:
    """But for any chance, which is rolled as it starts."""
    work = Working(rule, occasion, facts, NoDice(), occasion.who)
    if not all(is_chance(clause) or work.holds(clause) for clause in rule.conditions):
        return False
    return not rule.limit or used < work.number(rule.limit.times)


def standing(rule: Rule, who: str, facts: Facts) -> h.Standing:
    occasion = Occasion(Event.ALWAYS, who)
    if not rule.modifies or not applies(rule, occasion, facts):
        return h.Standing()
    work = Working(rule, occasion, facts, NoDice(), who)
    modifiers: Counter[str] = Counter()
    immunities: list[str] = []
    conditions: list[str] = []

    def add(block: s.Block) -> None:
        for step in block:
            if isinstance(step, s.If):
                add(step.blocks[0 if work.holds(step.clause) else 1])
            elif isinstance(step, s.Immunity):
                immunities.append(step.against.casefold())
            elif isinstance(step, s.Afflict):
                conditions.extend(filter(None, [step.name]))
                for key, value in step.modifiers:
                    modifiers[key] += work.number(value)

    add(rule.steps)
    given = {key: bounded(key, by) for key, by in modifiers.items() if by and key in h.MODIFIERS}
    return h.Standing(given, tuple(immunities), tuple(conditions))


def start(
    rule: Rule, occasion: Occasion, facts: Facts, dice: Dice, secret_dice: Dice | None = None
) -> Iterator[h.Happening]:
    work = Working(rule, occasion, facts, dice, occasion.who)
    is_lucky = all(work.holds(clause) for clause in rule.conditions if is_chance(clause))
    yield from work.chances
    if is_lucky:
        frame = Frame(who=occasion.who, modifier=occasion.details.get(Detail.MODIFIER, 0))
        run = Run(Place([rule], occasion, [frame]), facts, dice, secret_dice or dice)
        yield from run.counted(run.onward())
    elif rule.limit:
        yield h.Used(occasion.who)


def resume(
    place: dict[str, Any],
    answer: h.Answer,
    facts: Facts,
    dice: Dice,
    secret_dice: Dice | None = None,
) -> Iterator[h.Happening]:
    """Refuses an answer that does not fit the question."""
    run = Run(restored(place), facts, dice, secret_dice or dice)
    run.take(place["question"], answer)
    return run.counted(run.onward())
