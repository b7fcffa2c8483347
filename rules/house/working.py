"""Working out values and clauses, against the facts and what a run has rolled so far."""

import operator
import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from rules.coins import COPPER
from rules.dice import Dice, Die
from rules.expressions import Expression, Pool, Rolled
from rules.house import steps as s
from rules.house import values as v
from rules.house.facts import Detail, Event, Facts, Figure, Occasion, Test
from rules.house.happenings import Threw
from rules.house.periods import Lasting
from rules.house.rule import Rule
from rules.house.values import Clause, Kind, Quantity, Value, Whom
from rules.house.wording import say_value
from rules.notation import MOST_DICE, MOST_SIDES, read_dice
from rules.sums import Modifier
from rules.time import DAY, LONGEST_SPAN, UNITS

LARGEST = 100_000_000
SIGNS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "×": operator.mul,
    "/": lambda a, b: a // b if b else 0,
    "up": lambda a, b: -(-a // b) if b else 0,
    "min": min,
    "max": max,
}
COMPARISONS = {
    ">": operator.gt, ">=": operator.ge, "<": operator.lt, "<=": operator.le,
    "=": operator.eq, "≠": operator.ne,
}  # fmt: skip
WORN = ("helm", "shield", "armor", "weapon", "two-handed")
ROUNDS = UNITS | {"month": 30 * DAY, "year": 365 * DAY}


@dataclass
class Memory:
    """What a run has rolled, been told and done. It is stored as it is."""

    # Named rolls, and the words of each table's latest row, by their names in lowercase.
    names: dict[str, int] = field(default_factory=dict)
    rows: dict[str, str] = field(default_factory=dict)
    # The latest roll: its total, and each die's sides and face.
    result: int | None = None
    dice: list[list[int]] = field(default_factory=list)
    wound: str = ""


class NoDice:
    """For what is worked out with none."""

    def roll(self, sides: int, purpose: str) -> Die:
        return Die(sides, 1)


@dataclass
class Working:
    rule: Rule
    occasion: Occasion
    facts: Facts
    dice: Dice
    who: str
    memory: Memory = field(default_factory=Memory)
    secret: bool = False
    purpose: str = ""
    thrown: list[Die] = field(default_factory=list)
    # The chances that were rolled for a clause.
    chances: list[Threw] = field(default_factory=list)

    def rolled(self, value: Value, purpose: str = "") -> Rolled:
        self.purpose = f"{self.rule.title}: {purpose}" if purpose else self.rule.title
        self.thrown = []
        total = self.number(value)
        return Rolled(say_value(value), tuple(self.thrown), total)

    def amount(self, value: Value, purpose: str) -> Rolled:
        rolled = self.rolled(value, purpose)
        return replace(rolled, total=max(rolled.total, 0))

    def lasting(self, duration: v.Duration | None, purpose: str) -> Lasting:
        if duration == v.WHILE_THE_SPELL_LASTS and not self.occasion.details.get(Detail.SPAN):
            return Lasting()
        if not duration or not duration.count:
            return Lasting(until=duration.until if duration else None)
        return Lasting(self.rounds(duration, purpose))

    def rounds(self, duration: v.Duration, purpose: str) -> Rolled:
        assert duration.count is not None
        count = self.rolled(duration.count, f"{purpose} ({duration.unit}s)")
        reading = f"{count.reading} {duration.unit}{'s' * (count.reading != '1')}"
        rounds = min(max(count.total * ROUNDS[duration.unit], 1), LONGEST_SPAN)
        return Rolled(reading, count.dice, rounds)

    def modifiers(self, value: Value, sign: int = 1) -> tuple[Modifier, ...]:
        """The named numbers that are added to it."""
        if isinstance(value, v.Arithmetic) and value.sign in "+-":
            right = self.modifiers(value.right, -sign if value.sign == "-" else sign)
            return self.modifiers(value.left, sign) + right
        if isinstance(value, Quantity) and value.kind != Kind.DICE and (n := self.number(value)):
            return (Modifier(say_value(value), sign * n),)
        return ()

    def number(self, value: Value) -> int:
        match value:
            case v.Arithmetic(left, sign, right):
                total = SIGNS[sign](self.number(left), self.number(right))
            case v.Throw(count, sides):
                many, faces = (
                    min(self.number(count), MOST_DICE),
                    min(self.number(sides), MOST_SIDES),
                )
                total = self.number(Pool(many, faces)) if many > 0 and faces > 0 else 0
            case v.Showing(span):
                total = sum(span.low <= face <= span.high for _, face in self.latest_dice())
            case Expression():
                rolled = value.roll(self.dice, self.purpose or self.rule.title)
                self.thrown += rolled.dice
                total = rolled.total
            case _:
                total = self._quantity(value, self.key_of(value.whom))
        return min(max(total, -LARGEST), LARGEST)

    def key_of(self, whom: Whom) -> str:
        occasion = self.occasion
        if whom in (Whom.SUBJECT, Whom.SELF):
            return self.who if whom == Whom.SUBJECT else occasion.who
        target = self.who if self.who in occasion.targets else next(iter(occasion.targets), "")
        return occasion.foe or target if whom == Whom.FOE else target or occasion.foe

    def latest_dice(self) -> list[list[int]]:
        """The run's own, or else the blow's."""
        if self.memory.result is not None or not self.occasion.faces:
            return self.memory.dice
        sides = [int(each) for each in re.findall("d([0-9]+)", self.occasion.dice)] or [0]
        return [[sides[0], face] for face in self.occasion.faces]

    def counter(self, who: str, name: str) -> int:
        value = self.facts.counter(who, name)
        declared = self.rule.counters.get(name.casefold())
        if value is None and declared and declared.start:
            bare = replace(self.rule, counters={})
            return replace(self, rule=bare, who=who, dice=NoDice(), thrown=[]).number(
                declared.start
            )
        return value or 0

    def _quantity(self, quantity: Quantity, who: str) -> int:
        name, details = quantity.name, self.occasion.details
        match quantity.kind:
            case Kind.NAME if (
                name.casefold() in self.memory.names and quantity.whom == Whom.SUBJECT
            ):
                return self.memory.names[name.casefold()]
            case Kind.NAME:
                return self.counter(who, name)
            case Kind.DETAIL if name == Detail.CASTER_LEVEL and not details.get(Detail(name)):
                return self._quantity(Quantity(Kind.FIGURE, Figure.LEVEL), self.occasion.who)
            case Kind.DETAIL if name == Detail.TARGETS:
                return len(self.occasion.targets)
            case Kind.DETAIL:
                return details.get(Detail(name), 0)
            case Kind.DICE:
                return self._dice(name, who)
            case _ if not who:
                return 0
            case Kind.FIGURE:
                return self.facts.figure(who, Figure(name))
            case Kind.SCORE:
                return self.facts.score(who, name)
            case Kind.MODIFIER:
                return self.facts.modifier(who, name)
            case Kind.COIN:
                return self.facts.figure(who, Figure.COPPER) // COPPER[name]
        return int(self.facts.holds(who, Test.CARRIES, name.casefold()))

    def _dice(self, name: str, who: str) -> int:
        faces = [face for _, face in self.latest_dice()]
        match name:
            case "hit die":
                sides = self.facts.figure(who, Figure.HIT_DIE) if who else 0
                return self.number(Pool(1, sides)) if sides else 0
            case "weapon":
                return self.number(read_dice(self.occasion.dice)) if self.occasion.dice else 0
            case "result":
                if self.memory.result is not None:
                    return self.memory.result
                is_damage = self.occasion.event in (Event.HITS, Event.IS_HIT)
                return sum(faces) if is_damage else self.occasion.details.get(Detail.NATURAL, 0)
        return (max if name == "highest" else min)(faces, default=0)

    def holds(self, clause: Clause) -> bool:
        match clause:
            case v.Joined(word, clauses):
                return (all if word == "and" else any)(self.holds(each) for each in clauses)
            case v.Not(inner):
                return not self.holds(inner)
            case v.About(whom, inner):
                other = self.key_of(whom)
                return bool(other) and replace(self, who=other).holds(inner)
            case v.Compare(left, sign, right):
                return bool(COMPARISONS[sign](self._seen(left), self._seen(right)))
            case v.Within(value, span):
                low, high = span.ends
                number = self._seen(value)
                return (number >= low or span.low < low) and (number <= high or span.high > high)
            case v.Chance(times, sides):
                most = self.number(times)
                rolled = self.rolled(Pool(1, sides), f"{most} in {sides}")
                verdict = "Yes" if rolled.total <= most else "No"
                label = f"{most} in {sides}"
                self.chances.append(Threw(self.who, label, rolled, (), verdict, self.secret))
                return rolled.total <= most
        return self._is(clause.test, clause.name.casefold())

    def _seen(self, value: Value) -> int:
        """Dice that decide something are told."""
        rolled = self.rolled(value)
        if rolled.dice:
            self.chances.append(Threw(self.who, self.rule.title, rolled, secret=self.secret))
        return rolled.total

    def asks(self, test: Test, name: str) -> bool:
        return bool(self.who or test == Test.STATE) and self.facts.holds(
            self.who, test, name.casefold()
        )

    def _is(self, test: str, name: str) -> bool:
        occasion = self.occasion
        match test:
            case "tag":
                return name in self._tags()
            case "using":
                is_named = name.removesuffix("s") in occasion.thing.casefold()
                return (
                    is_named
                    or name in occasion.tags
                    or (not occasion.thing and self._is("with", name))
                )
            case "dice":
                dice = self.latest_dice()
                faces = [face for _, face in dice]
                if name == "top":
                    return bool(dice) and all(face == sides for sides, face in dice)
                return any(faces.count(face) >= (2 if name == "doubles" else 3) for face in faces)
            case "with" if name in WORN:
                return self.asks(Test.WIELDS, name)
            case "with":
                is_counted = self._quantity(Quantity(Kind.NAME, name), self.who) > 0
                return self.asks(Test.HAS, name) or self.asks(Test.CARRIES, name) or is_counted
            case "word":
                word = re.compile(rf"\b{re.escape(name)}\b", re.IGNORECASE)
                if any(map(word.search, [*self.memory.rows.values(), occasion.thing])):
                    return True
                return name not in self._listed() and (
                    self.asks(Test.IS, name) or self._is("with", name)
                )
        return self.asks(Test(test), name)

    def _listed(self) -> set[str]:
        """A word that is a whole row of one of its tables means that row and nothing else."""
        rolls = (e for table in self.rule.tables.values() for e in table if isinstance(e, s.Roll))
        return {text.casefold().strip(".") for roll in rolls for _, text in roll.rows}

    def _tags(self) -> tuple[str, ...]:
        """A d20 that is not yet called passes or fails as it stands."""
        tags, details = self.occasion.tags, self.occasion.details
        if {"pass", "fail"} & set(tags) or Detail.NEEDED not in details:
            return tags
        face, needed = details.get(Detail.NATURAL, 0), details[Detail.NEEDED]
        passes = face <= needed if "check" in tags else face >= needed
        return (*tags, "pass" if passes else "fail")

    def filled(self, text: str, *, gm: bool = False) -> str:
        """With each {Name} as its table's latest row, or its number."""

        def fill(found: re.Match[str]) -> str:
            name = found[1].casefold()
            if name in self.memory.rows:
                return self.memory.rows[name].rstrip(".")
            if name == "targets":
                names = (self.facts.name(key, gm=gm) for key in self.occasion.targets)
                return ", ".join(names) or "nobody"
            if name in ("name", "foe", "target"):
                key = (
                    self.who
                    if name == "name"
                    else self.key_of(Whom.FOE if name == "foe" else Whom.TARGETS)
                )
                return self.facts.name(key, gm=gm) if key else "someone"
            is_known = name in self.memory.names or self.facts.counter(self.who, name) is not None
            return str(self.number(Quantity(Kind.NAME, name))) if is_known else found[0]

        return re.sub(r"\{([^{}]{1,60})\}", fill, text)
