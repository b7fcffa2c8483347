"""From the line that says when to its parts."""

from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Any

from rules.expressions import Number
from rules.house import steps as s
from rules.house import values as v
from rules.house.facts import Event
from rules.house.parts import Marked, Parts, Word
from rules.house.periods import Period
from rules.house.rule import BuiltIn, Limit
from rules.house.sentences import Sentences
from rules.house.terms import BY_HP
from rules.house.values import DAMAGE, NATURAL, Clause, Is, Value, joined
from rules.house.words.nouns import WEAPONS
from rules.readers.numbers import Span
from rules.refusal import Refusal

BLOWS = (Event.HITS, Event.IS_HIT, Event.WILL_BE_HIT)
D20S = (Event.ROLLS, Event.ROLLED, Event.ATTACKS)
# What happens to nobody in particular.
TIMES = (
    *(Event.BUTTON, Event.ROUND, Event.TURN, Event.MORNING, Event.ROOM_ENTERED),
    *(Event.SESSION_STARTS, Event.SESSION_ENDS, Event.FIGHT_STARTS, Event.FIGHT_ENDS),
)
WITH_A_FOE = (*BLOWS, *D20S, Event.FELLS, Event.IS_HURT, Event.DROPS, Event.DIES, Event.ALWAYS)
LONGER = {"hour": (Event.TURN, 6), "week": (Event.MORNING, 7), "month": (Event.MORNING, 30)}
STRUCK = (Event.HITS, Event.ATTACKS, Event.FELLS)
WORN = ("helm", "shield", "armor")
# After "each round", "at 0 HP" and "is hurt" say who it is for.
STATES: dict[str, str] = {Event.DROPS: "down", Event.IS_HURT: "hurt"}
EARLIER_HP: dict[str, Value] = {
    Event.IS_HEALED: v.HP_BEFORE_HEALING,
    Event.IS_HURT: v.HP_BEFORE_HARM,
}
OF_A_THING = (Event.CASTS, Event.USES)
NO_ROLL = (
    "No blow or d20 is under way here to ask about. Give a condition, and write a second "
    'rule such as “Always, for a PC with "Name", in melee”.'
)
LEVEL = v.Quantity(v.Kind.FIGURE, "level")


@dataclass
class Trigger:
    event: Event | None = None
    conditions: list[Clause] = field(default_factory=list)
    # Someone is named, if only "anyone".
    is_for_someone: bool = False
    is_for_nobody: bool = False
    for_gm: bool = False
    limit: Limit | None = None
    every: int = 1
    replaces: BuiltIn | None = None
    adds_to: BuiltIn | None = None
    is_early: bool = False


class Triggers(Sentences):
    def __init__(self) -> None:
        super().__init__()
        self.trigger = Trigger()

    def kinds(self, parts: Parts) -> Marked:
        kinds = [e.meaning.casefold() for e in parts if e.terminal not in ("AGAINST", "ADJECTIVE")]
        traits = [self._trait(each.meaning) for each in parts if each.terminal == "ADJECTIVE"]
        return Marked("against" if parts.has("AGAINST") else "kinds", (kinds, traits))

    named = kinds

    def for_kinds(self, parts: Parts) -> Marked:
        return Marked("for", self.kinds(parts).value)

    def _trait(self, adjective: str) -> Clause:
        test, name = adjective.split(maxsplit=1)
        if test == "hp":
            return BY_HP[name]
        return v.Not(Is(*name.split())) if test == "not" else Is(test, name)

    def modify_if(self, parts: Parts) -> s.Step:
        """Elsewhere it would ask about the blow that set the rule off, and not about later ones."""
        if self.trigger.event not in (None, Event.ALWAYS, *BLOWS, *D20S):
            raise Refusal(NO_ROLL)
        return super().modify_if(parts)

    def reaching(self, parts: Parts) -> Marked:
        return Marked("event", (Event.LEVELS, v.Within(LEVEL, parts[0].meaning)))

    def hurt_by(self, parts: Parts) -> Marked:
        test = self.within if parts.has("SPAN") else self.compare
        return Marked("event", (Event.IS_HURT, test(Parts([DAMAGE, *parts]))))

    def every(self, parts: Parts) -> Marked:
        cycle, count = parts.word("CYCLE"), parts.first(Number) or Number(1)
        if count.value < 1 or (cycle == Event.SESSION_STARTS and count.value > 1):
            raise Refusal("Count rounds, turns, days or weeks, from 1 up.")
        event, every = LONGER.get(cycle) or (Event(cycle), 1)
        return Marked("every", (event, count.value * every))

    def limit(self, parts: Parts) -> Limit:
        times = parts.first(Value) or Number(int(parts[0].meaning))
        times = v.Arithmetic(times, "×", per) if (per := parts.marked("per")) else times
        return Limit(times, Period(parts.word("PERIOD")))

    def only_if(self, parts: Parts) -> Marked:
        return Marked("only", self.only(parts))

    def instead(self, parts: Parts) -> Marked:
        return Marked(parts[0].meaning, BuiltIn(parts[1].meaning))

    def header(self, parts: Parts) -> None:
        """After the verb, a kind is the foe's, and "with" is what the blow is struck with."""
        trigger, about = self.trigger, "self"
        for before, part in pairwise([None, *parts]):
            has_dropped = before == Word("EVENT", Event.DROPS) and trigger.event == Event.DROPS
            match part:
                case Word("EVENT", meaning):
                    # In "a PC at 0 HP is healed", the first only says who.
                    if has_dropped:
                        trigger.event = None
                        trigger.conditions.append(BY_HP["down"])
                    self._happens(*meaning.split())
                    about = "deed"
                case Marked("event", (event, clause)):
                    self._happens(event)
                    trigger.conditions.append(clause)
                    about = "deed"
                case Marked("every", (event, every)):
                    self._happens(event)
                    trigger.every = every
                case Word("FOR" | "PAUSE"):
                    about = "self"
                case Word("TIMING", when):
                    trigger.is_early = when == "before"
                case Word("SWITCH"):
                    trigger.for_gm = True
                case Limit():
                    trigger.limit = part
                case Marked("instead", built_in):
                    trigger.replaces = built_in
                case Marked("too", built_in):
                    trigger.adds_to = built_in
                case Marked("kinds", (kinds, _)) if about == "deed" and trigger.event in OF_A_THING:
                    trigger.conditions.append(joined("or", (Is("using", each) for each in kinds)))
                case Marked("kinds" | "against" | "for" as how, (kinds, traits)):
                    is_more = how == "kinds" and getattr(before, "part", "") in ("kinds", "against")
                    about = about if is_more else self._whose(how, about)
                    self._is_for(kinds, of_foe=about == "foe")
                    trigger.conditions += [self._about(each, about) for each in traits]
                case Marked("only", clause):
                    trigger.conditions.append(self._about(clause, "self"))
                case Word("CONDITION", name):
                    trigger.conditions.append(self._about(Is("has", name), about))
                case Word():
                    pass
                case v.Compare(v.HP, "<" | "<=" as sign, mark) if has_dropped:
                    self._drops_past(sign, mark)
                case v.Within(v.HP, Span(high=mark)) if has_dropped and mark > 0:
                    self._drops_past("<=", Number(mark))
                case _:
                    trigger.conditions.append(self._about(part, about))

    def _drops_past(self, sign: str, mark: Value) -> None:
        """It is the one blow that takes them there."""
        was_above = v.Compare(v.HP_BEFORE_HARM, {"<": ">=", "<=": ">"}[sign], mark)
        self.trigger.event = Event.IS_HURT
        self.trigger.conditions += [v.Compare(v.HP, sign, mark), was_above]

    def _whose(self, how: str, about: str) -> str:
        trigger = self.trigger
        if how == "against" and trigger.event not in OF_A_THING:
            return "foe"
        is_second = about != "self" or (trigger.is_for_someone and trigger.event)
        return "foe" if how != "for" and is_second and trigger.event in WITH_A_FOE else "self"

    def _happens(self, event: str, more: str = "") -> None:
        trigger = self.trigger
        if trigger.event in (*TIMES, Event.ALWAYS) and event in STATES:
            trigger.conditions.append(BY_HP[STATES[event]])
            return
        if (trigger.event, event) == (Event.ROLLS, Event.ROLLS_HP):
            trigger.event = None
        if trigger.event not in (None, event) and not {trigger.event, event} <= {*D20S, Event.HITS}:
            raise Refusal("A rule has one trigger. Write a second rule for the other.")
        # A dying PC who is healed is dying no longer by the time that the rule runs.
        if earlier := EARLIER_HP.get(event):
            trigger.conditions = [
                replace(c, left=earlier) if isinstance(c, v.Compare) and c.left == v.HP else c
                for c in trigger.conditions
            ]
        # In "attacks and rolls a 1", the roll is the attack's.
        if event != Event.ROLLS or not trigger.event:
            trigger.event = Event(event)
        if more == "natural":
            face = 20 if event in BLOWS else 1
            trigger.conditions.append(v.Within(NATURAL, Span(face, face)))
            more = "" if event in BLOWS else "attack"
        if more and more != "foe":
            trigger.conditions.append(
                Is({"resting": "state", "top": "dice"}.get(more, "tag"), more)
            )

    def _is_for(self, kinds: list[str], *, of_foe: bool) -> None:
        trigger, clause = self.trigger, joined("or", (Is("is", kind) for kind in kinds))
        if of_foe:
            if not {"anyone", "foe"} & set(kinds):
                trigger.conditions.append(v.About(v.Whom.FOE, clause))
        elif kinds[0] in ("gm", "party"):
            trigger.for_gm |= kinds[0] == "gm"
            trigger.is_for_nobody = True
        else:
            trigger.is_for_someone = True
            trigger.conditions += [] if "anyone" in kinds else [clause]

    def _about(self, clause: Any, about: str) -> Clause:
        if isinstance(clause, v.Joined):
            return replace(clause, clauses=tuple(self._about(c, about) for c in clause.clauses))
        if isinstance(clause, v.Not):
            return v.Not(self._about(clause.clause, about))
        event = self.trigger.event
        if isinstance(clause, Is) and clause.test == "with" and about != "foe":
            is_struck = event in STRUCK and clause.name in WEAPONS
            is_told = about == "deed" and event not in (*TIMES, Event.ALWAYS)
            if is_struck or (is_told and clause.name not in WORN):
                return Is("using", clause.name)
        if (about, event) == ("deed", Event.CASTS):
            for side in ("left", "value"):
                if getattr(clause, side, None) == LEVEL:
                    clause = replace(clause, **{side: v.Quantity(v.Kind.DETAIL, "spell_level")})
        is_of_occasion = isinstance(clause, Is) and clause.test in ("tag", "state", "dice")
        is_of_occasion |= isinstance(clause, v.Chance)
        return v.About(v.Whom.FOE, clause) if about == "foe" and not is_of_occasion else clause
