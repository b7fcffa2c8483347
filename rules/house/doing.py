"""The steps that change something, each as the effects that it comes to."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from rules.coins import COPPER
from rules.dice import Dice, Die, TypedDice
from rules.expressions import Expression, Pool, Rolled
from rules.house import happenings as h
from rules.house import steps as s
from rules.house import values as v
from rules.house.facts import Detail, Event, Test
from rules.house.headers import BLOWS
from rules.house.resisting import lessened, resists
from rules.house.triggers import ROLLS
from rules.house.values import ALL_OF_THEM, DAMAGE, HP, NATURAL, OWED, Kind, Quantity
from rules.house.wording import say_value
from rules.house.working import NoDice, Working
from rules.notation import read_dice

DIE_SIZES = (0, 4, 6, 8, 10, 12, 20, 30)
LARGEST_MODIFIER = 99
Made = Iterator[h.Happening]


class TooLittle(Exception):
    """A price cannot be paid, so the rule stops."""


def flat(total: int) -> Rolled:
    return Rolled(str(total), (), total)


def done(step: s.Step, work: Working) -> Made:
    who = work.who
    match step:
        case s.Hurt(amount, kind):
            if kind and work.asks(Test.IMMUNE, kind):
                yield immune(work, kind)
            elif resists(step, work):
                yield h.Shown(who, f"Resists {kind}: 1 less from each die.", work.secret)
                yield h.Damage(who, lessened(amount, work), kind)
            else:
                yield h.Damage(who, work.amount(amount, "damage"), kind)
        case s.Gain():
            yield from _gain(step, work)
        case s.Set(what, Pool(1, sides)) if _is_a_die(what, work):
            yield from _set(what, flat(sides), work)
        case s.Set(what, value):
            yield from _set(what, work.rolled(value, say_value(what)), work)
        case s.Rethrow():
            yield from _rethrow(step, work)
        case s.Afflict():
            yield from _afflict(step, work)
        case s.Immunity(against, duration):
            name = f"Immune to {against}"
            yield h.AddCondition(who, name, work.lasting(duration, name))
        case s.Cure(name):
            if work.asks(Test.HAS, name):
                yield h.EndCondition(who, name)
        case s.Wound(name, penalty, duration, incapacitates):
            name = work.memory.wound = work.filled(name)[:80]
            size = min(max(work.rolled(penalty, name).total, -20), 20) if penalty else 0
            yield h.AddWound(who, name, work.lasting(duration, name), size, incapacitates)
        case s.Die(cause, body_destroyed):
            yield h.Kill(who, body_destroyed, work.filled(cause)[:200])
        case s.Bleed(duration):
            yield h.KillUnlessTreated(who, work.rounds(duration, "time to live"), work.memory.wound)
        case s.Resize(name, by):
            was = work.counter(who, name)
            smaller = {size: below for below, size in pairwise(DIE_SIZES)}
            larger = next((size for size in DIE_SIZES if size > was), was)
            size = smaller.get(was, max((n for n in DIE_SIZES if n < was), default=0))
            yield h.SetCounter(who, name, larger if by > 0 else size, was, is_die=True)
        case s.Perform(deed):
            yield h.Do(who, deed)
        case s.Shine(duration):
            yield h.Light(who, work.lasting(duration, "light"))
        case s.Spend(duration):
            yield h.PassTime(work.rounds(duration, "time taken"))


def immune(work: Working, to: str) -> h.Cannot:
    return h.Cannot(work.who, f"{work.facts.name(work.who)} is immune.")


def lacks(step: s.Gain, amount: int, work: Working) -> str:
    """Why it cannot be paid or lost, if so."""
    what, name = _stock(step.what, work), work.facts.name(work.who) if work.who else "The party"
    if what.kind == Kind.ITEM:
        has = work.asks(Test.CARRIES, "item" if what.name == "gear" else what.name)
        return "" if has or work.asks(Test.HAS, what.name) else f"{name} has no {what.name}."
    if step.verb == "pay" and work.number(what) < amount:
        return f"{name} has less than {amount:,} {say_value(what)}."
    return ""


def _stock(what: Quantity, work: Working) -> Quantity:
    """A bare name is an item or a condition if they have one, and no such counter."""
    is_new = what.kind == Kind.NAME and what.name.casefold() not in work.rule.counters
    is_new = is_new and work.facts.counter(work.who, what.name) is None
    return Quantity(Kind.ITEM, what.name) if is_new and work.asks(Test.CARRIES, what.name) else what


def _gain(step: s.Gain, work: Working) -> Made:
    who, what = work.who, _stock(step.what, work)
    amount = work.amount(step.amount, "healing" if what == HP else say_value(what))
    if step.verb != "gain":
        is_named = (
            what.kind in (Kind.ITEM, Kind.NAME) and work.facts.counter(who, what.name) is None
        )
        if is_named and not work.asks(Test.CARRIES, what.name) and work.asks(Test.HAS, what.name):
            yield h.EndCondition(who, what.name)
            return
        if reason := lacks(step, amount.total, work):
            yield h.Cannot(who, reason)
            if step.verb == "pay":
                raise TooLittle
            return
        if what.kind != Kind.ITEM and what != HP:
            amount = replace(amount, total=min(amount.total, max(work.number(what), 0)))
    work.memory.names[OWED.name] = amount.total
    by = amount if step.verb == "gain" else replace(amount, total=-amount.total)
    if what == HP:
        yield h.Heal(who, amount) if step.verb == "gain" else h.Damage(who, amount)
    elif what.kind == Kind.ITEM:
        if by.total:
            count = min(max(by.total, -ALL_OF_THEM.value), ALL_OF_THEM.value)
            name = work.filled(what.name)[:80]
            yield h.ChangeItem(who, name if count > 0 else name.casefold(), count)
    elif what.kind == Kind.NAME:
        yield from _set(what, replace(by, total=work.number(what) + by.total), work)
    else:
        yield from _change(what, by, who)


def _change(what: Quantity, by: Rolled, who: str) -> Made:
    if what.name == "cp" and abs(by.total) >= COPPER["gp"] and not by.dice:
        gold = int(by.total / COPPER["gp"])
        yield h.Change(who, "gp", flat(gold))
        by = flat(by.total - gold * COPPER["gp"])
    if by.total:
        yield h.Change(who, what.name, by)


def _set(what: Quantity, to: Rolled, work: Working) -> Made:
    who, name = work.who, what.name
    if what == DAMAGE:
        yield from _set_damage(to, work)
    elif what == NATURAL:
        if work.occasion.event in (Event.ROLLS, Event.ROLLS_HP):
            _note(work, Detail.NATURAL, to.total)
            yield h.SetRoll(to)
        else:
            yield h.Cannot(who, "There is no roll to change.")
    elif what == HP:
        yield h.SetHP(who, to.total)
    elif what.kind == Kind.NAME and name.casefold() in work.memory.names:
        work.memory.names[name.casefold()] = to.total
    elif what.kind == Kind.NAME:
        was, rolled = work.counter(who, name), to if to.dice else None
        yield h.SetCounter(who, name, to.total, was, rolled, _is_a_die(what, work))
    else:
        yield from _change(what, replace(to, total=max(to.total, 0) - work.number(what)), who)


def _is_a_die(what: Quantity, work: Working) -> bool:
    declared = work.rule.counters.get(what.name.casefold())
    return what.kind == Kind.NAME and bool(declared and declared.is_die)


def _note(work: Working, detail: Detail, value: int) -> None:
    work.occasion = replace(work.occasion, details={**work.occasion.details, detail: value})


def _set_damage(to: Rolled, work: Working) -> Made:
    if work.occasion.event not in BLOWS:
        yield h.Cannot(work.who, "There is no blow to change.")
        return
    to = replace(to, total=max(to.total, 0))
    _note(work, Detail.DAMAGE, to.total)
    yield h.SetDamage(to)


class _TopFaces:
    def roll(self, sides: int, purpose: str) -> Die:
        return Die(sides, sides)


def _rethrow(step: s.Rethrow, work: Working) -> Made:
    occasion = work.occasion
    if occasion.event in (Event.ROLLS, Event.ROLLS_HP):
        own = Pool(1, 20) if occasion.event == Event.ROLLS else Quantity(Kind.DICE, "hit die")
        new, old = work.rolled(step.instead or own, "new roll"), work.number(NATURAL)
        # On a check, low is good.
        is_better = new.total < old if "check" in occasion.tags else new.total > old
        is_kept = step.how not in ("best", "worst") or is_better == (step.how == "best")
        dropped = tuple(replace(die, dropped=True) for die in new.dice)
        yield from _set(NATURAL, new if is_kept else Rolled(new.reading, dropped, old), work)
    elif occasion.event not in BLOWS or not occasion.dice or not occasion.faces:
        yield h.Cannot(work.who, "No dice were rolled here to change.")
    else:
        yield from _rethrow_damage(step, read_dice(occasion.dice).exploding(on=False), work)


def _rethrow_damage(step: s.Rethrow, weapon: Expression, work: Working) -> Made:
    """Whatever was added to the dice stays."""
    purpose, faces = f"{work.rule.title}: damage", work.occasion.faces
    again: Dice = TypedDice(faces, NoDice())
    old = weapon.roll(again, purpose)
    if step.how in ("maximum", "minimum"):
        fixed = _TopFaces() if step.how == "maximum" else NoDice()
        new = replace(weapon.roll(fixed, purpose), dice=())
    elif step.how == "explode":
        tops = [Pool(1, die.sides).exploding() for die in old.dice if die.face == die.sides > 1]
        more = [each.roll(work.dice, purpose) for each in tops]
        if not more:
            return
        dice = tuple(die for each in more for die in each.dice)
        new = Rolled(str(weapon.exploding()), dice, old.total + sum(each.total for each in more))
    else:
        new = work.rolled(step.instead or weapon, "damage")
    totals = {"best": max, "worst": min, "add": sum}
    kept = totals[step.how]((old.total, new.total)) if step.how in totals else new.total  # type: ignore[operator]
    if new.dice and kept == new.total and step.how != "explode" and not step.instead:
        work.occasion = replace(work.occasion, faces=tuple(die.face for die in new.dice))
    total = max(work.number(DAMAGE) - old.total + kept, 1)
    yield from _set_damage(replace(new, total=total), work)


def _afflict(step: s.Afflict, work: Working) -> Made:
    event, name = work.occasion.event, work.filled(step.name or work.rule.title)[:80]
    is_standing = work.rule.event == Event.ALWAYS
    if step.name and not is_standing and work.asks(Test.IMMUNE, name):
        yield immune(work, name)
        return
    is_passing = is_standing or not (step.name or step.duration or work.who != work.occasion.who)
    modifiers: dict[str, int] = {}
    for key, value in step.modifiers:
        if is_passing and event in BLOWS and key in ("damage", "soak"):
            if not is_standing or (key == "damage") == (event == Event.HITS):
                sign = "+" if key == "damage" else "-"
                yield from _set_damage(
                    work.rolled(v.Arithmetic(DAMAGE, sign, value), "damage"), work
                )
        elif is_passing and event == Event.ROLLS and key in (*ROLLS, "roll"):
            if key == "roll" or ROLLS[key] in work.occasion.tags:
                yield h.AddToRoll(work.rolled(value).total)
        elif is_passing and event == Event.ROLLS_HP and key == "roll":
            yield from _set(NATURAL, work.rolled(v.Arithmetic(NATURAL, "+", value)), work)
        elif not is_standing:
            for each in ("attack", "saves", "checks") if key == "roll" else (key,):
                modifiers[each] = bounded(
                    each, modifiers.get(each, 0) + work.rolled(value, name).total
                )
    if modifiers or (step.name and not is_standing):
        lasting = work.lasting(step.duration, name)
        yield h.AddCondition(work.who, name, lasting, modifiers, step.leaves, bool(step.name))


def bounded(key: str, value: int) -> int:
    most = 10_000 if key in ("pace", "pace_percent", "load", "xp_percent") else LARGEST_MODIFIER
    return min(max(value, -most), most)
