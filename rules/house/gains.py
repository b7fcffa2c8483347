"""From a parsed sentence to the steps that hurt, heal, give and take."""

from dataclasses import replace
from typing import Any

from rules.expressions import Number, Pool
from rules.house import steps as s
from rules.house import values as v
from rules.house.leads import Leads
from rules.house.parts import Marked, Parts
from rules.house.steps import Block
from rules.house.values import (
    ALL_OF_THEM,
    HP,
    MAX_HP,
    ONE,
    OWED,
    Arithmetic,
    Kind,
    Quantity,
    Value,
    fraction_of,
)
from rules.refusal import Refusal


class Gains(Leads):
    def hurt(self, parts: Parts) -> s.Step:
        amount = parts.amount()
        amount = self.rounded(Parts([amount, parts[-1]])) if parts.has("ROUNDING") else amount
        return s.Hurt(amount, parts.word("HARM", usual=""))

    def deal(self, parts: Parts) -> s.Step:
        return s.For(s.Crowd(v.Whom.TARGETS), blocks=((self.hurt(parts),),))

    def heal(self, parts: Parts) -> s.Step:
        amount = parts.amount()
        return s.Gain(
            HP, Arithmetic(amount, cap, parts[-1]) if (cap := parts.word("CAP")) else amount
        )

    def heal_short(self, parts: Parts) -> s.Step:
        return s.Gain(HP, Arithmetic(parts[0], "min", Arithmetic(parts[1], "-", HP)))

    def heal_other(self, parts: Parts) -> s.Step:
        return s.For(s.Crowd(v.Whom.TARGETS), blocks=((self.heal(parts),),))

    def heal_to(self, parts: Parts) -> s.Step:
        return s.Gain(HP, Arithmetic(parts[0], "-", HP))

    def heal_fully(self, parts: Parts) -> s.Step:
        return s.Gain(HP, Arithmetic(MAX_HP, "-", HP))

    def _stock(self, part: Any) -> Quantity:
        return part if isinstance(part, Quantity) else Quantity(Kind.ITEM, part.meaning)

    def _gain(self, what: Quantity, amount: Value, verb: str, duration: Any = None) -> Block:
        if what == HP and verb == "lose":
            return (s.Hurt(amount),)
        if not duration or duration == v.Duration():
            return (s.Gain(what, amount, verb),)
        back = s.Gain(what, OWED, "lose" if verb == "gain" else "gain")
        return (s.Gain(what, amount, verb), s.Delay(duration, blocks=((back,),)))

    def gain(self, parts: Parts) -> Block:
        what, lasts = self._stock(parts[2]), parts.first(v.Duration)
        what = MAX_HP if what == HP and lasts else what
        amount, cap = parts.amount(), parts.word("CAP")
        if cap:
            amount = _capped(what, amount, parts[0].meaning, cap, parts[-2 if lasts else -1])
        return self._gain(what, amount, parts[0].meaning, lasts)

    def adjust(self, parts: Parts) -> Block:
        return self.gain(Parts([parts[0], parts[2], parts[1], *parts[3:]]))

    def adjusted(self, parts: Parts) -> Block:
        return self.gain(Parts([parts[1], parts[2], parts[0], *parts[3:]]))

    def reset(self, parts: Parts) -> s.Step:
        what = self._stock(parts[0])
        if what.kind != Kind.NAME:
            raise Refusal("Only a counter can be reset. A condition ends with “no longer”.")
        return s.Set(what, Number(0))

    def breaks(self, parts: Parts) -> Block:
        return self._gain(self._stock(parts[0]), ONE, "lose")

    def gain_share(self, parts: Parts) -> Block:
        theirs = self.owned(Parts(parts[2:]))
        # Whoever loses "half your gold" loses their own.
        if theirs.whom == v.Whom.SELF and parts[0].meaning != "gain":
            return self.gain_portion(Parts([*parts[:2], parts[3]]))
        return self._gain(parts[3], fraction_of(theirs, parts[1].meaning), parts[0].meaning)

    def gain_one(self, parts: Parts) -> Block:
        return self._gain(self._stock(parts[1]), ONE, parts[0].meaning)

    def gain_portion(self, parts: Parts) -> Block:
        what, portion = self._stock(parts[2]), parts[1].meaning
        if what.kind == Kind.ITEM:
            if portion != "1/1" or parts[0].meaning == "gain":
                raise Refusal("Say how many of an item, or lose all of them.")
            return self._gain(what, ONE if what.name == "gear" else ALL_OF_THEM, "lose")
        what = replace(what, name="cp") if what.kind == Kind.COIN else what
        return self._gain(what, fraction_of(what, portion), parts[0].meaning)

    def gain_equal(self, parts: Parts) -> Block:
        return self._gain(self._stock(parts[1]), parts[2], parts[0].meaning)

    def more(self, parts: Parts) -> Marked:
        return Marked("more", parts)

    def gain_several(self, parts: Parts) -> Block:
        """In "lose 1 STR and DEX for a day", the amount and the span are for both."""
        verb, amount, what, *rest = parts
        lasts = [each for each in rest if isinstance(each, v.Duration)]
        named = [[what], *(each.value for each in rest if isinstance(each, Marked))]
        gains = (self.gain(Parts([verb, *[amount, *each][-2:], *lasts])) for each in named)
        return tuple(step for each in gains for step in each)

    def gain_things(self, parts: Parts) -> Block:
        return self.gain_several(Parts([parts[0], ONE, *parts[1:]]))


def _capped(what: Quantity, amount: Value, verb: str, cap: str, limit: Value) -> Value:
    """In "gain 1 Luck, up to 3" and "lose 1d4 STR, minimum 3", the limit is on what they have."""
    is_kept = what.kind in (Kind.NAME, Kind.SCORE) or what.name == "grit"
    if is_kept and isinstance(amount, Number | Pool):
        if (verb, cap) == ("gain", "min"):
            return Arithmetic(amount, "min", Arithmetic(limit, "-", what))
        if (verb, cap) == ("lose", "max"):
            return Arithmetic(amount, "min", Arithmetic(what, "-", limit))
    return Arithmetic(amount, cap, limit)
