"""From a parsed sentence to its steps, still in a flat list."""

from dataclasses import replace
from typing import Any

from rules.abilities import ABILITIES
from rules.effects import HELPLESS, UNCONSCIOUS
from rules.expressions import Number
from rules.house import steps as s
from rules.house import values as v
from rules.house.branches import Branch, ForHalf
from rules.house.facts import Group
from rules.house.gains import Gains
from rules.house.happenings import FIRST, Deed
from rules.house.parts import Marked, Parts, Word
from rules.house.steps import Block
from rules.house.values import (
    DAMAGE,
    HP,
    ONE,
    Arithmetic,
    Quantity,
    Value,
    fraction_of,
    negative,
)
from rules.refusal import Refusal
from rules.typed import capitalized

LEAVES = dict.fromkeys(("knocked out", "asleep", "petrified"), UNCONSCIOUS) | dict.fromkeys(
    ("stunned", "paralyzed", "helpless", "held"), HELPLESS
)
SET_CHANGES = {
    "last": ("initiative", Number(-FIRST)),
    "first": ("initiative", Number(FIRST)),
    "half pace": ("pace_percent", Number(-50)),
    "double pace": ("pace_percent", Number(100)),
}
LOST_TURN = "Loses a turn"
MOST_ASKED = Number(1_000_000)
Changes = list[tuple[Any, Value]]


class Sentences(Gains):
    """Each method makes the grammar's rule of the same name: a step, or a block of them."""

    def say(self, parts: Parts) -> s.Step:
        return s.Show(parts[0].meaning, parts.has("SECRETLY"))

    def tell_gm(self, parts: Parts) -> s.Step:
        return s.Show(parts[0].meaning, secret=True)

    def roll(self, parts: Parts) -> s.Step:
        name = self.name_in(Parts(parts[1:]))
        self.bare.append(("OWN", name))
        return s.Roll(parts[0], name, parts.has("SECRETLY"))

    def call(self, parts: Parts) -> s.Step:
        title = parts.word("TITLE", "STRING", usual="")
        call = s.Call(title, parts.marked("bonus"), parts.has("SECRETLY"))
        times = int(parts.word("HOW_OFTEN", usual=1))
        return s.Repeat(Number(times), blocks=((call,),)) if times > 1 else call

    call_again = call

    def save(self, parts: Parts) -> Any:
        against = parts.word("THREAT", "ABILITY", "CHECKED")
        if not against:
            raise Refusal("Save against what? Try “save vs poison”, or death, breath or spells.")
        trial = s.Trial(against, parts.marked("bonus"), blocks=((), ()))
        return ForHalf(trial) if parts.has("FOR_HALF") else trial

    check = save

    def ask(self, parts: Parts) -> s.Step:
        name = self.name_in(Parts(each for each in parts if not isinstance(each, Word))) or "number"
        self.bare.append(("OWN", name))
        least, most = parts.marked("range") or (Number(0), MOST_ASKED)
        return s.Ask(parts.word("STRING", usual=f"{name}?"), name, least, most)

    def pick(self, parts: Parts) -> s.Step:
        crowd = parts[0]
        among = {v.Whom.FOE: Group.FOES, v.Whom.SELF: Group.PARTY}.get(crowd.among, crowd.among)
        is_open = crowd.most or crowd.hit_dice or among == v.Whom.TARGETS
        crowd = replace(crowd, among=among, most=crowd.most if is_open else ONE)
        return s.Select(crowd, parts.word("STRING", usual=""))

    def nothing(self, parts: Parts) -> s.Step:
        return s.Nothing()

    def stop(self, parts: Parts) -> s.Step:
        return s.Stop()

    def assign(self, parts: Parts) -> s.Step:
        return s.Set(parts[0], parts[1])

    def drop_to(self, parts: Parts) -> s.Step:
        return s.Set(HP, parts[0])

    def scale(self, parts: Parts) -> s.Step:
        value, divided = parts[0], parts.word("ROUNDING", usual="/")
        for sign, factor in zip(parts[1::2], parts[2::2], strict=False):
            value = Arithmetic(value, divided if sign.meaning == "/" else "×", factor)
        return s.Set(parts[0], value)

    def was_scaled(self, parts: Parts) -> s.Step:
        return self.scaled(Parts([parts[1], parts[0], *parts[2:]]))

    def scaled(self, parts: Parts) -> s.Step:
        rounding = parts.word("ROUNDING", usual="/")
        return s.Set(parts[1], fraction_of(parts[1], parts[0].meaning, rounding))

    def multiply(self, parts: Parts) -> s.Step:
        return s.Set(DAMAGE, Arithmetic(DAMAGE, "×", parts[0]))

    def half(self, parts: Parts) -> s.Step:
        return s.Set(DAMAGE, fraction_of(DAMAGE, "1/2"))

    def half_if_saved(self, parts: Parts) -> tuple[Branch, s.Step]:
        return Branch("pass"), self.half(parts)

    def succeeds(self, parts: Parts) -> s.Step:
        return s.Set(v.NATURAL, v.NEEDED)

    def extra_damage(self, parts: Parts) -> s.Step:
        return s.Afflict("", (("damage", parts[0]),))

    def less_damage(self, parts: Parts) -> s.Step:
        match parts.word("CAP"):
            case None:
                return s.Afflict("", (("soak", parts[0]),))
            case "max":
                return s.Set(DAMAGE, Arithmetic(Arithmetic(DAMAGE, "-", parts[0]), "max", parts[2]))
        return s.Afflict("", (("soak", self.capped(parts)),))

    def no_damage(self, parts: Parts) -> s.Step:
        return s.Set(DAMAGE, Number(0))

    def rethrow(self, parts: Parts) -> s.Step:
        return s.Rethrow(parts[0].meaning)

    def roll_instead(self, parts: Parts) -> s.Step:
        return s.Rethrow("new", parts[0])

    def changes(self, parts: Parts) -> Marked:
        return Marked("changes", [pair for change in parts for pair in change])

    def change(self, parts: Parts) -> Changes:
        if fixed := parts.word("SET_CHANGE"):
            return [SET_CHANGES[fixed]]
        signs = ("CHANGE_SIGN", "ADDING")
        at = next(n for n, each in enumerate(parts) if getattr(each, "terminal", "") in signs)
        amount = Parts(parts[at + 1 :]).amount()
        amount = negative(amount) if parts[at].meaning == "-" else amount
        found: Changes = []
        for part in parts[:at] + parts[at + 2 :]:
            if isinstance(part, Quantity):
                found.append((part, amount))
            elif isinstance(part, Word) and part.terminal != "PERCENT":
                found += [(key, amount) for key in part.meaning.split()]
        if parts.has("PERCENT"):
            keys = [getattr(what, "name", what) for what, _ in found]
            if not set(keys) <= {"xp", "pace"}:
                raise Refusal("Only XP and pace change by a percentage.")
            return [(f"{key}_percent", amount) for key in keys]
        return [("soak", negative(by)) if what == "taken" else (what, by) for what, by in found]

    def modify(self, parts: Parts, name: str = "") -> Block:
        changes, lasts = parts.marked("changes") or [], parts.first(v.Duration)
        modifiers = tuple((what, by) for what, by in changes if isinstance(what, str))
        made: Block = ()
        if name or modifiers:
            made = (s.Afflict(name, modifiers, lasts, LEAVES.get(name.casefold(), "")),)
        for what, by in changes:
            if isinstance(what, Quantity):
                is_loss = isinstance(by, Number) and by.value < 0
                is_loss |= isinstance(by, Arithmetic) and (by.left, by.sign) == (Number(0), "-")
                size = by.right if isinstance(by, Arithmetic) and is_loss else negative(by)
                amount, verb = (size, "lose") if is_loss else (by, "gain")
                made += self._gain(what, amount, verb, lasts)
        return made

    def modify_if(self, parts: Parts) -> s.Step:
        return s.If(parts[1], blocks=(self.modify(Parts(parts[:1])), ()))

    def modify_rolls(self, parts: Parts) -> s.Step:
        key, tag = parts[2].meaning.split()
        changes = Marked("changes", [(key, self.signed(Parts(parts[:2])))])
        return self.modify_if(Parts([changes, v.Is("tag", tag)]))

    def afflict(self, parts: Parts) -> Block:
        name = parts[0].name if isinstance(parts[0], Quantity) else parts[0].meaning
        return self.modify(parts, capitalized(name))

    def miss_turn(self, parts: Parts) -> s.Step:
        # Their turn in this round may be over already, so it lasts through the next.
        return s.Afflict(LOST_TURN, (), v.Duration(Number(2), "round"), HELPLESS)

    def immunity(self, parts: Parts) -> Block:
        names = (each.meaning for each in parts if isinstance(each, Word))
        return tuple(s.Immunity(name, parts.first(v.Duration)) for name in names)

    def cure(self, parts: Parts) -> Block:
        return tuple(s.Cure(self.name_in(Parts([each]))) for each in parts)

    def wound(self, parts: Parts) -> s.Step:
        penalty = Number(parts.word("PENALTY")) if parts.has("PENALTY") else parts.marked("bonus")
        name = parts.word("STRING") or "Wound"
        return s.Wound(name, penalty, parts.first(v.Duration), parts.has("INCAPACITATED"))

    def die(self, parts: Parts) -> s.Step:
        return s.Die(parts.word("STRING", usual=""), parts.has("BODY_DESTROYED"))

    def die_later(self, parts: Parts) -> s.Step:
        if parts.has("UNLESS_TREATED"):
            return s.Bleed(self._counted(parts[0]))
        return s.Delay(self._ending(parts[0]), blocks=((s.Die(),),))

    def resize(self, parts: Parts) -> s.Step:
        if not (name := self.name_in(parts)) or name.upper() in map(str.upper, ABILITIES):
            raise Refusal("Name the die, as in “shrink Torches”.")
        self.bare.append(("OWN", name))
        return s.Resize(name, int(parts[0].meaning))

    def deed(self, parts: Parts) -> s.Step:
        return s.Perform(Deed(parts[0].meaning))

    def light(self, parts: Parts) -> s.Step:
        return s.Shine(parts[0])

    def spend(self, parts: Parts) -> s.Step:
        return s.Spend(self._counted(parts[0]))

    def time_passes(self, parts: Parts) -> s.Step:
        return s.Spend(self.duration(parts))

    def declaration(self, parts: Parts) -> tuple[str, Value | None]:
        name = self.name_in(Parts(parts[:1]))
        self.bare.append(("OWN", name))
        return name, parts[1] if parts[1:] else None
