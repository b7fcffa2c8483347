"""Running a rule. Whoever runs one carries out each happening before taking the next."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rules.dice import Dice
from rules.house import happenings as h
from rules.house import questions as q
from rules.house import steps as s
from rules.house.doing import bounded
from rules.house.facts import Detail, Event, Facts, Occasion
from rules.house.places import Frame, Place, restored
from rules.house.rule import Rule
from rules.house.runs import Run
from rules.house.triggers import is_chance
from rules.house.working import NoDice, Working
from rules.refusal import Refusal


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
    answer: q.Answer,
    facts: Facts,
    dice: Dice,
    secret_dice: Dice | None = None,
) -> Iterator[h.Happening]:
    """Refuses an answer that does not fit the question."""
    run = Run(restored(place), facts, dice, secret_dice or dice)
    _take(run, place["question"], answer)
    return run.counted(run.onward())


def _take(run: Run, asked: dict[str, Any], answer: q.Answer) -> None:
    place, kind = run.place, asked["kind"]
    frame = place.frames[-1]
    if kind == "later":
        return
    if kind in ("who", "targets", "picked"):
        keys = list(dict.fromkeys(answer)) if isinstance(answer, list) else []
        if not 1 <= len(keys) <= asked["most"] or not set(keys) <= set(asked["among"]):
            most = "one" if asked["most"] == 1 else f"from 1 to {asked['most']}"
            raise Refusal(f"Pick {most} of those listed.")
        if kind == "who":
            for each in place.frames:
                each.who = each.who or keys[0]
        else:
            place.occasion = replace(place.occasion, targets=tuple(keys))
        return
    step = place.block(frame)[frame.at - 1]
    if not isinstance(answer, int):
        raise Refusal("That is no answer to this question.")
    if isinstance(step, s.Ask):
        if not asked["least"] <= answer <= asked["most"]:
            raise Refusal(f"Give a number from {asked['least']:,} to {asked['most']:,}.")
        place.memory.names[step.name.casefold()] = place.memory.result = int(answer)
    elif isinstance(step, s.Options):
        if not 0 <= answer < len(step.blocks):
            raise Refusal("Choose one of the options.")
        run.is_taken = True
        place.frames.append(frame.inside(int(answer)))
    else:
        run.is_taken = isinstance(step, s.Propose) and bool(answer)
        run.is_void = isinstance(step, s.Propose) and not answer
        place.frames.append(frame.inside(0 if answer else 1))
