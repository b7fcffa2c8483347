"""From the line that says when to its parts."""

from dataclasses import dataclass, field, replace
from typing import Any

from rules.expressions import Number
from rules.house import steps as s
from rules.house.facts import Event
from rules.house.happenings import Period
from rules.house.rule import BuiltIn, Limit
from rules.house.sentences import Sentences
from rules.house.steps import NATURAL, Clause, Is, Value
from rules.house.terms import Marked, Parts, Word, joined
from rules.readers.numbers import Span
from rules.refusal import Refusal

BLOWS = (Event.HITS, Event.IS_HIT, Event.WILL_BE_HIT)
D20S = (Event.ROLLS, Event.ROLLED, Event.ATTACKS)
# What happens to nobody in particular.
TIMES = (
    *(Event.BUTTON, Event.ROUND, Event.TURN, Event.MORNING),
    *(Event.SESSION_STARTS, Event.SESSION_ENDS, Event.FIGHT_STARTS, Event.FIGHT_ENDS),
)
WITH_A_FOE = (*BLOWS, *D20S, Event.FELLS, Event.IS_HURT, Event.DROPS, Event.DIES, Event.ALWAYS)
DAYS = {"week": 7, "month": 30}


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
        kinds = [each.meaning.casefold() for each in parts if each.terminal != "AGAINST"]
        return Marked("against" if parts.has("AGAINST") else "kinds", kinds)

    def every(self, parts: Parts) -> Marked:
        cycle, count = parts.word("CYCLE"), parts.first(Number) or Number(1)
        if count.value < 1 or (cycle == Event.SESSION_STARTS and count.value > 1):
            raise Refusal("Count rounds, turns, days or weeks, from 1 up.")
        event = Event.MORNING if cycle in DAYS else Event(cycle)
        return Marked("every", (event, count.value * DAYS.get(cycle, 1)))

    def limit(self, parts: Parts) -> Limit:
        times = parts.first(Value) or Number(int(parts[0].meaning))
        return Limit(times, Period(parts.word("PERIOD")))

    def only_if(self, parts: Parts) -> Marked:
        return Marked("only", self.only(parts))

    def instead(self, parts: Parts) -> Marked:
        return Marked(parts[0].meaning, BuiltIn(parts[1].meaning))

    def header(self, parts: Parts) -> None:
        """After the verb, a kind is the foe's, and "with" is what the blow is struck with."""
        trigger, about = self.trigger, "self"
        for part in parts:
            match part:
                case Word("EVENT", meaning):
                    self._happens(*meaning.split())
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
                case Marked("against", kinds) if trigger.event not in (Event.CASTS, Event.USES):
                    about = "foe"
                    self._is_for(kinds, of_foe=True)
                case Marked("kinds" | "against", kinds):
                    is_second = about != "self" or (trigger.is_for_someone and trigger.event)
                    about = "foe" if is_second and trigger.event in WITH_A_FOE else "self"
                    self._is_for(kinds, of_foe=about == "foe")
                case Marked("only", clause):
                    trigger.conditions.append(clause)
                case Word():
                    pass
                case _:
                    trigger.conditions.append(self._about(part, about))

    def _happens(self, event: str, more: str = "") -> None:
        trigger = self.trigger
        if trigger.event not in (None, event) and not {trigger.event, event} <= {*D20S, Event.HITS}:
            raise Refusal("A rule has one trigger. Write a second rule for the other.")
        trigger.event = Event(event)
        if more == "natural":
            face = 20 if event == Event.HITS else 1
            trigger.conditions.append(s.Within(NATURAL, Span(face, face)))
            more = "" if event == Event.HITS else "attack"
        if more and more != "foe":
            trigger.conditions.append(Is("tag", more))

    def _is_for(self, kinds: list[str], *, of_foe: bool) -> None:
        trigger, clause = self.trigger, joined("or", (Is("is", kind) for kind in kinds))
        if of_foe:
            if not {"anyone", "foe"} & set(kinds):
                trigger.conditions.append(s.About(s.Whom.FOE, clause))
        elif kinds[0] in ("gm", "party"):
            trigger.for_gm |= kinds[0] == "gm"
            trigger.is_for_nobody = True
        else:
            trigger.is_for_someone = True
            trigger.conditions += [] if "anyone" in kinds else [clause]

    def _about(self, clause: Any, about: str) -> Clause:
        if isinstance(clause, s.Joined):
            return replace(clause, clauses=tuple(self._about(c, about) for c in clause.clauses))
        is_with = isinstance(clause, Is) and clause.test == "with"
        if about == "deed" and is_with and self.trigger.event not in (*TIMES, Event.ALWAYS):
            return Is("using", clause.name)
        is_of_occasion = isinstance(clause, Is) and clause.test in ("tag", "state", "dice")
        is_of_occasion |= isinstance(clause, s.Chance)
        return s.About(s.Whom.FOE, clause) if about == "foe" and not is_of_occasion else clause
