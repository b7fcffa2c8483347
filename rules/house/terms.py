"""From a parsed sentence to its values and clauses."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rules.expressions import Number
from rules.house.facts import Group
from rules.house.parts import Marked, Parts, Word
from rules.house.periods import Period
from rules.house.steps import Crowd
from rules.house.values import (
    HP,
    MARGIN,
    MAX_HP,
    NATURAL,
    ONE,
    WHILE_THE_SPELL_LASTS,
    About,
    Arithmetic,
    Chance,
    Clause,
    Compare,
    Duration,
    Is,
    Joined,
    Kind,
    Not,
    Quantity,
    Showing,
    Throw,
    Value,
    Whom,
    Within,
    fraction_of,
    joined,
    negative,
)
from rules.notation import MOST_SIDES
from rules.readers.numbers import Span
from rules.refusal import Refusal

QUANTITIES = ("QUANTITY", "STOCK", "STOCK_FIRST", "HELD", "ONE_THING")
NAMES = ("NAME", "NAME_FIRST", "HELD_NAME")
OF_A_KIND = {"retainers": ("party", "retainer"), "monsters": ("anyone", "foe")}
# "An ally" is one of them, while "a foe" is the one that is being fought.
SEVERAL = ("allies", "retainers", "anyone", "dead")
BY_HP = {
    "hurt": Compare(HP, "<", MAX_HP),
    "down": Compare(HP, "<=", Number(0)),
    "bloodied": Compare(HP, "<", Arithmetic(MAX_HP, "up", Number(2))),
}


class Terms:
    """Each method makes the grammar's rule of the same name."""

    def __init__(self) -> None:
        # Names that no quotation marks vouch for, each with the kind of word that it might be.
        self.bare: list[tuple[str, str]] = []

    def made(self, node: Any) -> Any:
        if hasattr(node, "children"):
            return getattr(self, node.data)(Parts(map(self.made, node.children)))
        if node.type in ("NUMBER", "COUNT"):
            return Number(node.value)
        if node.type in QUANTITIES:
            kind, name = node.value.split(maxsplit=1)
            return Quantity(Kind(kind), name)
        if node.type in (*NAMES, "WORD", "KIND_NAME", "OWN_CONDITION"):
            self.bare.append(("NAME" if node.type in NAMES else node.type, node.value))
        if node.type in NAMES:
            return Quantity(Kind.NAME, node.value)
        return node.value if node.type == "DICE" else Word(node.type, node.value)

    def name_in(self, parts: Parts) -> str:
        """Of the last part that could be one."""
        for part in reversed(parts):
            if isinstance(part, Quantity) and part.kind == Kind.NAME:
                return part.name
            if isinstance(part, Word) and part.terminal in ("STRING", "CONDITION", "WORD", "HARM"):
                return str(part.meaning)
        return ""

    def counter(self, parts: Parts) -> Value:
        name = self.name_in(parts)
        self.bare.append(("OWN", name))
        return Quantity(Kind.NAME, name)

    counter_named = counter_held = counter

    def arithmetic(self, parts: Parts) -> Value:
        return Arithmetic(parts[0], parts[1].meaning, parts[2])

    capped = arithmetic

    def multiplied(self, parts: Parts) -> Value:
        return parts.amount()

    def rounded(self, parts: Parts) -> Value:
        value = parts[0]
        if not isinstance(value, Arithmetic) or value.sign != "/":
            raise Refusal("Only something that is divided can be rounded.")
        return replace(value, sign=parts[1].meaning)

    def per(self, parts: Parts) -> Marked:
        return Marked("per", Arithmetic(parts[1], "/", parts[0]) if parts[1:] else parts[0])

    def signed(self, parts: Parts) -> Value:
        return negative(parts[1]) if parts[0].meaning == "-" else parts.amount()

    def fraction(self, parts: Parts) -> Value:
        return fraction_of(parts[1], parts[0].meaning)

    def percentage(self, parts: Parts) -> Value:
        return Arithmetic(Arithmetic(parts[1], "×", parts[0]), "/", Number(100))

    def extreme(self, parts: Parts) -> Value:
        return Arithmetic(parts[1], parts[0].meaning, parts[2])

    def many_dice(self, parts: Parts) -> Value:
        return Throw(parts[0], Number(parts[1].meaning))

    def sized_die(self, parts: Parts) -> Value:
        return Throw(ONE, parts[0])

    def showing(self, parts: Parts) -> Value:
        return Showing(parts[0].meaning)

    def owned(self, parts: Parts) -> Quantity:
        quantity: Quantity = parts[1]
        return replace(quantity, whom=Whom(parts[0].meaning))

    def bonus(self, parts: Parts) -> Marked:
        value = self.signed(Parts(parts[:2])) if parts[1:] else parts[0]
        for sign, term in zip(parts[2::2], parts[3::2], strict=True):
            value = Arithmetic(value, sign.meaning, term)
        return Marked("bonus", value)

    def range(self, parts: Parts) -> Marked:
        return Marked("range", (Number(0), *parts)[-2:])

    def duration(self, parts: Parts) -> Duration:
        match parts.word("UNTIL"):
            case None:
                return Duration(parts.amount(), parts.word("UNIT", "ONE_UNIT"))
            case "round":
                return Duration(ONE, "round")
            case "spell":
                return WHILE_THE_SPELL_LASTS
            case "next round":
                return Duration(Number(2), "round")
            case until:
                return Duration(until=None if until == "ever" else Period(until))

    def hit_dice(self, parts: Parts) -> Marked:
        return Marked("hit_dice", parts[0])

    def crowd(self, parts: Parts) -> Crowd:
        whom = parts.word("WHOM")
        most, at_random = parts.first(Value), parts.has("RANDOM", "AT_RANDOM")
        if whom.startswith("1 ") or (parts.has("JUST_ONE") and whom in SEVERAL):
            whom, most = whom.removeprefix("1 "), most or ONE
        hit_dice = parts.marked("hit_dice")
        is_several = most or at_random or hit_dice
        where = parts.first(Clause)
        if whom in OF_A_KIND:
            whom, kind = OF_A_KIND[whom]
            where = joined("and", filter(None, [Is("is", kind), where]))
        among = Group(whom) if whom in tuple(Group) else Whom(whom)
        among = Group.FOES if is_several and among == Whom.FOE else among
        among = Group.PARTY if is_several and among == Whom.SELF else among
        most = most or (ONE if at_random and not hit_dice else None)
        return Crowd(among, where, most, hit_dice, at_random)

    def any_of(self, parts: Parts) -> Clause:
        clauses: list[Clause] = []
        for part in _of_the_same_one(parts):
            if clauses and (neither := _neither(clauses[-1], part)):
                clauses[-1] = neither
            else:
                clauses.append(part)
        return joined("or", clauses)

    def critical(self, parts: Parts) -> Clause:
        return Within(NATURAL, Span(20, 20))

    def all_of(self, parts: Parts) -> Clause:
        return joined("and", _of_the_same_one(parts))

    def negated(self, parts: Parts) -> Clause:
        return Not(parts[0])

    def about(self, parts: Parts) -> Clause:
        return About(Whom(parts[0].meaning), parts[1])

    def only(self, parts: Parts) -> Clause:
        clause: Clause = parts.first(Clause)
        return Not(clause) if parts.word("IF", "ONLY_IF", "PROVIDED") == "unless" else clause

    def kind(self, parts: Parts) -> Clause:
        return Is("is", parts[0].meaning)

    def has_condition(self, parts: Parts) -> Clause:
        return Is("has", parts[0].meaning)

    def word(self, parts: Parts) -> Clause:
        return Is("word", parts[0].meaning)

    def with_item(self, parts: Parts) -> Clause:
        return Is("with", parts[0].meaning)

    def natural(self, parts: Parts) -> Clause:
        return joined("or", (Within(NATURAL, each.meaning) for each in parts))

    def having(self, parts: Parts) -> Clause:
        how = parts[0].meaning
        things = (Is("has" if t.terminal == "CONDITION" else how, t.meaning) for t in parts[1:])
        return joined("or", things)

    def lacking(self, parts: Parts) -> Clause:
        return Not(self.having(parts))

    def with_weapon(self, parts: Parts) -> Clause:
        return joined("or", (Is("using", each.meaning) for each in parts))

    def against(self, parts: Parts) -> Clause:
        return About(Whom.FOE, joined("or", (Is("is", each.meaning.casefold()) for each in parts)))

    def margin(self, parts: Parts) -> Clause:
        return Within(MARGIN, parts[0].meaning)

    def state(self, parts: Parts) -> Clause:
        return BY_HP.get(parts[0].meaning) or Is("state", parts[0].meaning)

    def tag(self, parts: Parts) -> Clause:
        return joined("or", (Is("tag", each.meaning) for each in parts))

    def pattern(self, parts: Parts) -> Clause:
        return Is("dice", parts[0].meaning)

    def immune(self, parts: Parts) -> Clause:
        return Is("immune", parts[0].meaning)

    def compare(self, parts: Parts) -> Clause:
        return Compare(parts[0], parts[1].meaning, parts[2])

    def within(self, parts: Parts) -> Clause:
        return Within(parts[0], parts[1].meaning)

    def beyond(self, parts: Parts) -> Clause:
        return Compare(parts[0], parts[2].meaning, parts[1])

    def amount_of(self, parts: Parts) -> Clause:
        span = parts[0].meaning
        if parts.has("BOUND"):
            return Compare(parts[1], parts.word("BOUND"), Number(span.low))
        # Someone with 3 Luck has 1 Luck to spend.
        if span.low == span.high and parts[1].kind in (Kind.NAME, Kind.COIN) and span.low > 0:
            return Compare(parts[1], ">=", Number(span.low))
        return Within(parts[1], span)

    def bounded(self, parts: Parts) -> Clause:
        return Compare(parts[2], parts[0].meaning, parts[1])

    def chance(self, parts: Parts) -> Clause:
        if not 1 < parts[1].value <= MOST_SIDES:
            raise Refusal(f"A chance is so many in 2 to {MOST_SIDES:,}.")
        return Chance(parts[0], parts[1].value)

    def percent_chance(self, parts: Parts) -> Clause:
        return Chance(parts[0], 100)


def _of_the_same_one(clauses: list[Clause]) -> Iterator[Clause]:
    """In "the foe is prone and stunned", it is the foe that is stunned."""
    whom = None
    for clause in clauses:
        inner = clause.clause if isinstance(clause, Not) else clause
        if whom and isinstance(inner, Is) and inner.test in ("is", "has", "word"):
            yield About(whom, clause)
        else:
            whom = clause.whom if isinstance(clause, About) else None
            yield clause


def _neither(first: Clause, second: Clause) -> Clause | None:
    """In "no shield or helm", the "no" is for both, since they are things of a sort."""
    match first, second:
        case About(whom, one), About(other, two) if whom == other:
            return About(whom, both) if (both := _neither(one, two)) else None
        case Not(Is(sort) | Joined("or", (*_, Is(sort))) as denied), Is(test):
            is_alike = sort == test or "word" in (sort, test)
            if is_alike and test in ("is", "has", "with", "word"):
                return Not(joined("or", [*getattr(denied, "clauses", [denied]), second]))
    return None
