"""One run of a rule: its steps in order, its tables, and its questions."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from rules.abilities import ABILITIES
from rules.dice import Dice
from rules.expressions import Number
from rules.house import happenings as h
from rules.house import questions as q
from rules.house import steps as s
from rules.house import values as v
from rules.house.crowds import at_random, members, needs_targets, weakest
from rules.house.doing import TooLittle, done, immune, lacks
from rules.house.facts import Event, Facts, Figure, Group, Test
from rules.house.narration import say_steps
from rules.house.places import MOST_ASIDE_AGAIN, Frame, Place
from rules.house.resisting import save_bonus
from rules.house.rolling import roll
from rules.house.steps import parts_of
from rules.house.triggers import needs_someone
from rules.house.values import Whom
from rules.house.working import NoDice, Working
from rules.typed import capitalized

MOST_STEPS = 500
MOST_DEPTH = 40
ASKED = {
    q.Save: "save", q.Check: "check", q.Offer: "offer", q.Choose: "choice",
    q.AskNumber: "number", q.Later: "later",
}  # fmt: skip
Made = Iterator[h.Happening]


class Halt(Exception):
    """Nothing more comes of this run."""


class Runaway(Exception):
    pass


@dataclass
class Run:
    place: Place
    facts: Facts
    dice: Dice
    secret_dice: Dice
    # It is the rule's main line, and not one of a crowd.
    holds: bool = True
    depth: int = 0
    # An offer was declined, or a price was too high.
    is_void: bool = False
    is_taken: bool = False

    def counted(self, made: Made) -> Made:
        """A run counts against a limit once something comes of it."""
        place, is_owed = self.place, bool(self.place.rules[0].limit) and not self.place.used
        was_told = False
        try:
            for each in made:
                is_idle = isinstance(each, h.News) or (
                    isinstance(each, h.Waiting) and not each.place["used"]
                )
                if is_owed and (self.is_taken or not is_idle):
                    is_owed, place.used = False, True
                    yield h.Used(place.occasion.who)
                was_told = not isinstance(each, h.Waiting)
                yield each
        except Runaway as limit:
            yield h.RanAway(f"“{place.rules[0].title}” {limit}, so it was stopped.")
        if is_owed and (self.is_taken or was_told) and not self.is_void:
            yield h.Used(place.occasion.who)

    def onward(self) -> Made:
        place = self.place
        while place.frames:
            frame = place.frames[-1]
            block = place.block(frame)
            if frame.at >= len(block):
                frame.at, frame.repeats = 0, frame.repeats - 1
                if frame.repeats < 0 or not block:
                    place.frames.pop()
                continue
            place.steps += 1
            if place.steps > MOST_STEPS:
                raise Runaway(f"took more than {MOST_STEPS} steps")
            if self.depth + len(place.frames) > MOST_DEPTH:
                raise Runaway(f"went more than {MOST_DEPTH} tables and branches deep")
            frame.at += 1
            try:
                yield from self._step(block[frame.at - 1], frame)
            except TooLittle:
                self.is_void = True
                return
            except Halt:
                return

    def _working(self, frame: Frame, *, secret: bool = False) -> Working:
        place, dice = self.place, self.secret_dice if secret or frame.secret else self.dice
        rule = place.rules[frame.rule]
        return Working(
            rule, place.occasion, self.facts, dice, frame.who, place.memory, frame.secret
        )

    def _step(self, step: s.Step, frame: Frame) -> Made:
        place = self.place
        is_secret = isinstance(step, s.Bleed) or (isinstance(step, s.Roll) and step.secret)
        work = self._working(frame, secret=is_secret)
        if not frame.who and needs_someone(step):
            yield from self._ask_who(frame, "who", "Who does this befall?", Group.PARTY, 1)
        match step:
            case s.Show(text, secret):
                yield h.Shown(frame.who, work.filled(text), secret or frame.secret)
            case s.Roll():
                yield from roll(step, frame, place, work)
            case s.Call():
                yield from self._call(step, frame, work)
            case s.If(clause):
                slot = 0 if work.holds(clause) else 1
                yield from work.chances
                place.frames.append(frame.inside(slot))
            case s.Repeat(times):
                if (count := work.rolled(times, "times").total) > 0:
                    place.frames.append(frame.inside(0, repeats=count - 1))
            case s.Stop():
                raise Halt
            case s.Delay(duration):
                later = q.Later(frame.who, work.lasting(duration, "time until"))
                yield self._aside(place.apart(frame.inside(0))).waiting(later)
            case s.For() | s.Select():
                yield from self._crowd(step, frame, work)
            case s.Trial() | s.Propose() | s.Options() | s.Ask():
                yield from self._question(step, frame, work)
            case _:
                for each in done(step, work):
                    place.occasion = work.occasion
                    yield each

    def _call(self, step: s.Call, frame: Frame, work: Working) -> Made:
        place, name = self.place, step.title.casefold()
        modifier = work.rolled(step.modifier).total if step.modifier else 0
        inner = Frame(
            frame.rule, who=frame.who, secret=frame.secret or step.secret, modifier=modifier
        )
        names = dict.fromkeys(
            [name, re.sub("^the | table$", "", name), f"{name} table", f"the {name}"]
        )
        own = next((each for each in names if each in work.rule.tables), None)
        counter = work.rule.counters.get(name)
        if own or not name:
            inner.table = own or frame.table
            steps = place.block(inner)
            # Only the table is rolled again, and not what leads up to it.
            if not name and frame.path and isinstance(steps[frame.path[0]], s.Roll):
                inner.at = frame.path[0]
        elif counter and counter.is_die:
            die = v.Throw(Number(1), v.Quantity(v.Kind.NAME, step.title))
            yield from roll(s.Roll(die), frame, place, work)
            return
        elif other := next(filter(None, map(self.facts.table, names)), None):
            if other not in place.rules:
                place.rules.append(other)
            inner.rule = place.rules.index(other)
        elif name != work.rule.title.casefold():
            yield h.Cannot(frame.who, f"There is no table called “{step.title}”.")
            return
        place.frames.append(inner)

    def _question(self, step: s.Step, frame: Frame, work: Working) -> Made:
        who = frame.who
        question: q.Question
        match step:
            case s.Trial(s.MORALE):
                question = q.Check(who, s.MORALE)
            case s.Trial(against, modifier):
                if against not in ABILITIES and work.asks(Test.IMMUNE, against):
                    yield immune(work, against)
                    return
                bonus = min(max(work.rolled(modifier).total, -99), 99) if modifier else 0
                bonus += save_bonus(step, work)
                question = (q.Check if against in ABILITIES else q.Save)(who, against, bonus)
            case s.Propose(text, to_gm):
                if reason := _why_unaffordable(step.blocks[0], work):
                    self.is_void = True
                    if self.place.occasion.event == Event.BUTTON:
                        yield h.Cannot(who, reason)
                    self.place.frames.append(frame.inside(1))
                    return
                words = work.filled(text or f"{work.rule.title}?", gm=to_gm)
                question = q.Offer("" if to_gm else who, words)
            case s.Options(text, labels):
                said = zip(labels, step.blocks, strict=True)
                options = tuple(
                    work.filled(label or capitalized(say_steps(block))) for label, block in said
                )
                if not options:
                    return
                question = q.Choose(who, work.filled(text or work.rule.title), options)
            case s.Ask(text, _, least, most):
                low, high = work.rolled(least).total, work.rolled(most).total
                if high < low:
                    yield h.Cannot(who, f"No number is from {low:,} to {high:,}.")
                    raise TooLittle
                question = q.AskNumber(who, work.filled(text), low, high)
        yield self.waiting(question)
        raise Halt

    def _ask_who(self, frame: Frame, purpose: str, text: str, group: Group, most: int) -> Made:
        """The step is taken again with the answer."""
        who = self.place.occasion.who
        if among := tuple(self.facts.group(who, group)):
            frame.at -= 1
            yield self.waiting(q.Pick(who, text, among, most or len(among)), purpose)
        else:
            yield h.Cannot(who, "There is nobody for it to befall.")
        raise Halt

    def _crowd(self, step: s.For | s.Select, frame: Frame, work: Working) -> Made:
        place, crowd = self.place, step.crowd
        if needs_targets(crowd, work):
            yield from self._ask_who(frame, "targets", "Who are the targets?", Group.ANYONE, 0)
        keys = members(crowd, work)
        most = max(work.rolled(crowd.most, "how many").total, 0) if crowd.most else len(keys)
        is_asked = isinstance(step, s.Select) and not (crowd.at_random or crowd.hit_dice)
        is_asked &= crowd.among != Whom.TARGETS or most < len(keys)
        if keys and most and is_asked:
            text = work.filled(getattr(step, "text", "") or "Who?")
            yield self.waiting(q.Pick(frame.who, text, tuple(keys), most), "picked")
            raise Halt
        if crowd.at_random:
            keys = at_random(keys, most, work)
        if crowd.hit_dice:
            budget = work.rolled(crowd.hit_dice, "hit dice")
            yield h.Threw(frame.who, "Hit dice", budget, secret=frame.secret)
            keys = weakest(keys, budget.total, self.facts)
        keys = keys[:most]
        if not keys:
            yield h.Cannot(frame.who, "There is nobody for it to befall.")
        if isinstance(step, s.Select):
            place.occasion = replace(place.occasion, targets=tuple(keys))
            if not keys:
                raise TooLittle
        elif len(keys) == 1:
            place.frames.append(frame.inside(0, who=keys[0]))
        else:
            # Each answers in their own time, and nobody waits on another.
            for key in keys:
                run = replace(self, place=place.apart(frame.inside(0, who=key)), holds=False)
                run.place.used, run.depth = True, self.depth + len(place.frames)
                yield from run.within(self)

    def within(self, parent: "Run") -> Made:
        """As one of a crowd, whose steps count as its parent's."""
        self.place.aside = min(parent.place.aside, MOST_ASIDE_AGAIN + 1) - 1
        for each in self.onward():
            if isinstance(each, h.Waiting):
                parent.spend_aside()
            yield each
        parent.place.steps = self.place.steps

    def spend_aside(self) -> None:
        self.place.aside -= 1
        if self.place.aside < 0:
            raise Runaway("left too many things waiting")

    def _aside(self, apart: Place) -> "Run":
        self.spend_aside()
        apart.aside, apart.used = min(self.place.aside, MOST_ASIDE_AGAIN), True
        return replace(self, place=apart, holds=False)

    def waiting(self, question: q.Question, purpose: str = "") -> h.Waiting:
        place = self.place
        asked: dict[str, Any] = {"kind": purpose or ASKED[type(question)]}
        if isinstance(question, q.AskNumber):
            asked |= {"least": question.least, "most": question.most}
        elif isinstance(question, q.Pick):
            asked |= {"among": list(question.among), "most": question.most}
        stored: dict[str, Any] = place.stored() | {"question": asked}
        stored["used"] |= self.is_taken or isinstance(question, q.Save | q.Check)
        rest = [place.block(frame)[max(frame.at - 1, 0) :] for frame in place.frames[-1:]]
        rest += [place.block(frame)[frame.at :] for frame in place.frames[:-1]]
        rule = place.rules[place.frames[-1].rule]
        could_kill = any(
            isinstance(part, s.Die | s.Bleed) or (isinstance(part, s.Call) and rule.could_kill)
            for part in parts_of(rest)
        )
        return h.Waiting(question, stored, self.holds, could_kill)


def _why_unaffordable(block: s.Block, work: Working) -> str:
    """An offer is not made to someone who cannot give what it starts by taking."""
    work = replace(work, dice=NoDice())
    if block[:1] == (s.Perform(h.Deed.ATTACK_AGAIN),) and work.occasion.event == Event.FELLS:
        foes = work.facts.group(work.who, Group.FOES)
        if not any(work.facts.figure(foe, Figure.HP) > 0 for foe in foes):
            return "There is no foe left to attack."
    for step in block:
        if not isinstance(step, s.Gain) or step.verb == "gain":
            break
        if reason := lacks(step, work.number(step.amount), work):
            return reason
    return ""
