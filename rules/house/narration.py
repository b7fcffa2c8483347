"""Steps in plain English."""

from rules.abilities import ABILITIES
from rules.effects import HELPLESS, UNCONSCIOUS
from rules.expressions import Number
from rules.house import steps as s
from rules.house import values as v
from rules.house.happenings import FIRST, MODIFIERS, Deed
from rules.house.sentences import LOST_TURN
from rules.house.values import ALL_OF_THEM, DAMAGE, HP, NATURAL, OWED, Kind, Quantity, Value
from rules.house.wording import (
    say_clause,
    say_crowd,
    say_duration,
    say_item,
    say_lasting,
    say_signed,
    say_value,
)
from rules.saves import THREATS

DEEDS = {
    Deed.ATTACK_AGAIN: "attack again",
    Deed.DROP_WEAPON: "drop the weapon",
    Deed.PUT_OUT_LIGHT: "a light goes out",
    Deed.ENCOUNTER: "there is an encounter",
    Deed.TREAT: "stop dying",
    Deed.WAKE: "be conscious, even at 0 HP",
    Deed.REVIVE: "come back to life",
    Deed.LOSE_SPELL: "lose a prepared spell",
    Deed.CHECK_MORALE: "check morale",
    Deed.FLEE: "flee",
}
RETHROWS = {
    "new": "roll it again, and keep the new roll",
    "best": "roll it again, and keep the better",
    "worst": "roll it again, and keep the worse",
    "add": "roll the damage dice again, and add them",
    "maximum": "the damage dice count as their top faces",
    "minimum": "the damage dice count as 1s",
    "explode": "a damage die on its top face is rolled again and added",
}
LEAVES = {"": "", HELPLESS: " (unable to act)", UNCONSCIOUS: " (unconscious)"}


def say_modifiers(modifiers: tuple[tuple[str, Value], ...]) -> str:
    def said(key: str, value: Value) -> str:
        if key == "initiative" and value in (Number(FIRST), Number(-FIRST)):
            return "act first" if value == Number(FIRST) else "act last"
        if key == "soak" and not say_value(value).startswith(("-", "−")):
            return f"take {say_value(value, 'left')} less damage"
        percent = "%" * key.endswith("percent")
        return f"{say_signed(value)}{percent} to {MODIFIERS.get(key, 'the roll')}"

    return " and ".join(said(key, value) for key, value in modifiers)


def say_steps(block: s.Block) -> str:
    """On one line."""
    return ", then ".join(map(_whole, block)) or "nothing happens"


def _whole(step: s.Step) -> str:
    inner = [f"{lead}: {', then '.join(map(_whole, block))}" for lead, block in say_branches(step)]
    return "; ".join(filter(None, [say_step(step), *inner]))


def say_branches(step: s.Step) -> list[tuple[str, s.Block]]:
    """Each of its blocks that has steps, with the words that lead to it."""
    match step:
        case s.If(clause):
            leads = [f"if {say_clause(clause)}", "otherwise"]
        case s.Trial():
            leads = ["on a pass", "on a failure"]
        case s.Propose():
            leads = ["if it is taken", "if it is declined"]
        case s.Options(_, labels):
            leads = [f"“{label}”" if label else f"option {n}" for n, label in enumerate(labels, 1)]
        case s.For(crowd):
            leads = [f"for {say_crowd(crowd)}"]
        case s.Repeat(times):
            leads = [f"{say_value(times)} times"]
        case s.Delay(duration):
            when = "after" if duration.count else "next" if duration.until == "day" else "when"
            leads = [f"{when} {say_duration(duration)}"]
        case s.Roll(rows=rows):
            leads = [f"on {span}" for span, _ in rows]
        case _:
            leads = []
    pairs = zip(leads, step.blocks, strict=True)
    return [(lead, block or (s.Nothing(),)) for at, (lead, block) in enumerate(pairs)
            if block or (isinstance(step, s.If) and not at)]  # fmt: skip


def say_step(step: s.Step) -> str:
    """Without its blocks. One that only leads to them says nothing."""
    match step:
        case s.Show(text, secret):
            return f"{'tell the GM' if secret else 'show'} “{text}”"
        case s.Roll(value, name, secret):
            called = f", and call it {name}" if name else ""
            return f"roll {say_value(value)}{' in secret' * secret}{called}"
        case s.Call(title, modifier, secret):
            at = f" at {say_signed(modifier)}" if modifier else ""
            return f"roll {f'on “{title}”' if title else 'again'}{at}{' in secret' * secret}"
        case s.Trial(against, modifier):
            at = f" at {say_signed(modifier)}" if modifier else ""
            if against == s.MORALE:
                return DEEDS[Deed.CHECK_MORALE]
            if against in ABILITIES:
                return f"make a check of {against.upper()}{at}"
            return f"save against {THREATS[against].name}{at}"
        case s.Propose(text, to_gm):
            offer = "offer the GM" if to_gm else "offer"
            return f"{offer} “{text}”" if text else f"{offer} it"
        case s.Options(text):
            return f"choose: “{text}”" if text else "choose"
        case s.Ask(text, name, least, most):
            between = f"from {say_value(least)} to {say_value(most)}"
            return f"ask “{text}” for a number {between}, called {name}"
        case s.Select(crowd):
            return f"pick as targets {say_crowd(crowd)}"
        case s.Stop():
            return "the rule stops"
        case s.Nothing():
            return "nothing happens"
    return _say_effect(step)


def _say_effect(step: s.Step) -> str:
    match step:
        case s.Hurt(amount, kind):
            said = say_value(amount, "left")
            if "damage" in said or "HP" in said:
                return " ".join(filter(None, ["take", kind, "damage equal to", say_value(amount)]))
            return f"take {said} {kind} damage".replace("  ", " ")
        case s.Gain(what, v.Arithmetic(amount, "min", v.Arithmetic(high, "-", low)), verb) if (
            what == (low if verb == "gain" else high)
        ):
            limit = f"above {say_value(high)}" if verb == "gain" else f"below {say_value(low)}"
            return f"{_say_effect(s.Gain(what, amount, verb))}, but not {limit}"
        case s.Gain(what, amount, "gain") if what == HP:
            return f"heal {say_value(amount, 'left')} HP"
        case s.Gain(what, amount, verb):
            return f"{verb} {_say_share(what, amount)}" + " (or stop, if they cannot)" * (
                verb == "pay"
            )
        case s.Set(v.NATURAL, v.NEEDED):
            return "the d20 shows what it needs, and succeeds"
        case s.Set(what, Number(0)) if what == DAMAGE:
            return "the blow does no damage"
        case s.Set(what, value):
            name = {DAMAGE: "the blow's damage", NATURAL: "the roll"}.get(what, say_value(what))
            return f"{name} becomes {say_value(value)}"
        case s.Rethrow(how, instead):
            return f"roll {say_value(instead)} in its place" if instead else RETHROWS[how]
        case s.Afflict("", modifiers, duration):
            return say_modifiers(modifiers) + say_lasting(duration, "")
        case s.Afflict(name) if name == LOST_TURN:
            return "lose a turn (unable to act until the next round is over)"
        case s.Afflict(name, modifiers, duration, leaves):
            changes = f", with {say_modifiers(modifiers)}," if modifiers else ""
            return f"become “{name}”{LEAVES[leaves]}{changes}{say_lasting(duration)}"
        case s.Immunity(against, duration):
            return f"be immune to {against}{say_lasting(duration, '')}"
        case s.Cure(name):
            return f"“{name}” ends"
        case s.Wound(name, penalty, duration, incapacitates):
            at = f" at {say_signed(penalty)}" if penalty else ""
            at += ", incapacitated" * incapacitates
            return f"take the wound “{name}”{at}{say_lasting(duration, ' for good')}"
        case s.Die(_, body_destroyed):
            return "die" + ", and the body is destroyed" * body_destroyed
        case s.Bleed(duration):
            return f"die in {say_duration(duration)} unless treated"
        case s.Resize(name, by):
            return f"the {name} die {'grows' if by > 0 else 'shrinks'} a size"
        case s.Perform(deed):
            return DEEDS[deed]
        case s.Shine(duration):
            return f"give light{say_lasting(duration)}"
        case s.Spend(duration):
            return f"the clock moves on {say_duration(duration)}"
    return ""


def _say_share(what: Quantity, amount: Value) -> str:
    name = say_value(what)
    if what.kind == Kind.ITEM:
        if amount == ALL_OF_THEM or name == "gear":
            return f"all their “{name}”"
        return say_item(name) if amount == Number(1) else f"{say_value(amount, 'left')} of “{name}”"
    whole = "money" if what.kind == Kind.COIN else name
    match amount:
        case v.Arithmetic(left, "/", Number(parts)) if left == what:
            return f"1/{parts} of their {whole}"
        case v.Arithmetic(v.Arithmetic(left, "×", Number(n)), "/", Number(100)) if left == what:
            return f"{n}% of their {whole}"
    if amount in (what, OWED):
        return f"all their {whole}" if amount == what else f"as much {name} again"
    is_plural = name == "level" and amount != Number(1)
    return f"{say_value(amount, 'left')} {name}{'s' * is_plural}"
