"""From a parsed sentence to the words that lead to its steps, such as “if” and “fail:”."""

from dataclasses import replace
from typing import Any

from rules.expressions import Number
from rules.house import steps as s
from rules.house import values as v
from rules.house.branches import Branch, ForHalf, Opening, Separator
from rules.house.parts import Parts, Word
from rules.house.periods import Period
from rules.house.steps import Block
from rules.house.terms import Terms
from rules.house.values import ONE, Value
from rules.refusal import Refusal

A_ROUND = v.Duration(ONE, "round")


class Leads(Terms):
    def sentence(self, parts: Parts) -> list[Any]:
        flat: list[Any] = []
        for part in parts:
            if isinstance(part, Word):
                flat.append(Separator(part.meaning))
            else:
                flat += part if isinstance(part, tuple) else [part]
        return flat

    def _block(self, part: Any) -> Block:
        made = part if isinstance(part, tuple) else (part,)
        if any(isinstance(each, Branch) for each in made):
            raise Refusal("Say “half on a success” by itself, after the save.")
        return tuple(each.trial if isinstance(each, ForHalf) else each for each in made)

    def provided(self, parts: Parts) -> s.Step:
        return s.If(self.only(Parts(parts[1:])), blocks=(self._block(parts[0]), ()))

    def done_by(self, parts: Parts) -> Any:
        crowd = parts.first(s.Crowd)
        step = next(each for each in parts if each is not crowd)
        if isinstance(step, ForHalf):
            return replace(step, crowd=crowd)
        return s.For(crowd, blocks=(self._block(step),))

    def done_to(self, parts: Parts) -> Any:
        # "Deal" is to the foe only if it names nobody else.
        is_dealt = isinstance(parts[0], s.For)
        return self.done_by(Parts([parts[0].blocks[0], parts[1]]) if is_dealt else parts)

    def kill(self, parts: Parts) -> s.Step:
        return s.For(parts[0], blocks=((s.Die(),),))

    def lead_if(self, parts: Parts) -> Opening:
        return Opening(s.If(self.only(parts), blocks=((), ())))

    def lead_branch(self, parts: Parts) -> Branch:
        return Branch(parts[0].meaning)

    def lead_rolled(self, parts: Parts) -> Opening:
        return Opening(s.If(v.Within(v.RESULT, parts[0].meaning), blocks=((), ())))

    def lead_option(self, parts: Parts) -> Branch:
        return Branch("option", parts[0].meaning)

    def lead_chance(self, parts: Parts) -> Opening:
        chance = self.chance(Parts(map(Number, parts[0].meaning)))
        return Opening(s.If(chance, blocks=((), ())))

    def lead_offer(self, parts: Parts) -> Opening:
        return Opening(s.Propose(parts.word("OFFERED", usual=""), blocks=((), ())))

    def lead_offer_gm(self, parts: Parts) -> Opening:
        return Opening(s.Propose(parts.word("OFFERED", usual=""), to_gm=True, blocks=((), ())))

    def lead_choose(self, parts: Parts) -> Opening:
        return Opening(s.Options(parts.word("STRING", usual="")))

    def lead_for(self, parts: Parts) -> Opening:
        return Opening(s.For(parts[0], blocks=((),)))

    def lead_repeat(self, parts: Parts) -> Opening:
        times = parts.first(Value) or Number(int(parts[0].meaning))
        return Opening(s.Repeat(times, blocks=((),)))

    def lead_later(self, parts: Parts) -> Opening:
        until = parts.word("LATER_ON")
        when = A_ROUND if until == "round" else v.Duration(until=Period(until)) if until else None
        return Opening(s.Delay(self._ending(when or parts[0]), blocks=((),)))

    def _ending(self, duration: v.Duration) -> v.Duration:
        if duration == v.Duration():
            raise Refusal("Say how long, such as 1d6 turns.")
        return duration

    def _counted(self, duration: v.Duration) -> v.Duration:
        return self._ending(replace(duration, until=None))
