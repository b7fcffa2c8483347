"""Values, clauses and steps in plain English."""

import re

from rules.abilities import ABILITIES
from rules.effects import HELPLESS, UNCONSCIOUS
from rules.expressions import Number
from rules.house import steps as s
from rules.house.facts import Group
from rules.house.happenings import FIRST, MODIFIERS, Deed
from rules.house.sentences import LOST_TURN
from rules.house.steps import DAMAGE, HP, NATURAL, Kind, Quantity, Value, Whom
from rules.house.words import CLAUSES, QUANTITIES
from rules.saves import THREATS

OWNERS = {
    Whom.SUBJECT: "",
    Whom.SELF: "their own ",
    Whom.FOE: "the foe's ",
    Whom.TARGETS: "the target's ",
}
PEOPLE = {
    Whom.SUBJECT: "they", Whom.SELF: "the one that the rule is for", Whom.FOE: "the foe",
    Whom.TARGETS: "each target", Group.PARTY: "each of the party", Group.ALLIES: "each ally",
    Group.FOES: "each foe", Group.ANYONE: "everyone", Group.DEAD: "each dead PC",
}  # fmt: skip
CROWDS = {
    Whom.TARGETS: "the targets", Group.PARTY: "the party", Group.ALLIES: "their allies",
    Group.FOES: "their foes", Group.ANYONE: "those present", Group.DEAD: "the dead PCs",
}  # fmt: skip
COMPARISONS = {
    ">": "is more than", ">=": "is at least", "<": "is less than", "<=": "is at most",
    "=": "is", "≠": "is not",
}  # fmt: skip
UNTIL = {"fight": "the fight ends", "day": "morning", "session": "the session ends"}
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
    "explode": "a damage die on its top face is rolled again and added",
}
LEAVES = {"": "", HELPLESS: " (unable to act)", UNCONSCIOUS: " (unconscious)"}
TAGS = {
    "attack": "it is an attack roll", "defense": "it is a Defense Roll", "save": "it is a save",
    "check": "it is an ability check", "skill": "it is a skill roll", "pass": "the roll succeeds",
    "fail": "the roll fails", "hit": "it hits", "miss": "it misses",
}  # fmt: skip


def _first(ways: str) -> str:
    return ways.partition("|")[0]


def say_value(value: Value, within: str = "") -> str:
    match value:
        case Quantity(kind, name, whom):
            said = _first(QUANTITIES.get(f"{kind} {name}", name)) if kind != Kind.ITEM else name
            is_score = kind in (Kind.SCORE, Kind.MODIFIER)
            return OWNERS[whom] + (said[:3].upper() + said[3:] if is_score else said)
        case s.Throw(count, sides):
            many, faces = (
                str(e) if isinstance(e, Number) else f"({say_value(e)})" for e in (count, sides)
            )
            return f"{many}d{faces}"
        case s.Showing(span):
            return f"dice showing {span}"
        case s.Arithmetic(left, "min" | "max" as sign, right):
            which = "lower" if sign == "min" else "higher"
            said = f"the {which} of {say_value(left)} and {say_value(right)}"
            return f"({said})" if within else said
        case s.Arithmetic(Number(0), "-", right):
            return f"−{say_value(right, '×')}"
        case s.Arithmetic(left, sign, right):
            shown = {"-": "−", "/": "÷", "up": "÷"}.get(sign, sign)
            first = say_value(left, "" if sign in "+-" else "left")
            said = f"{first} {shown} {say_value(right, sign)}"
            said += " rounded up" * (sign == "up")
            is_loose = within not in ("", "+") and (sign in "+-" or within != "left")
            return f"({said})" if is_loose else said
    said = str(value)
    return f"({said})" if within not in ("", "+") and any(c in said[1:] for c in "+-") else said


def say_signed(value: Value) -> str:
    said = re.sub("^-", "−", say_value(value))
    return said if said.startswith("−") else f"+{said}"


def say_duration(duration: s.Duration) -> str:
    if duration.count:
        count = say_value(duration.count, "left")
        return f"{count} {duration.unit}{'s' * (count != '1')}"
    return UNTIL[duration.until] if duration.until else ""


def _lasting(duration: s.Duration | None, otherwise: str = " until it is removed") -> str:
    if not duration or not (said := say_duration(duration)):
        return otherwise
    return f" for {said}" if duration.count else f" until {said}"


def say_kind(kind: str) -> str:
    return (
        "a PC"
        if kind == "pc"
        else kind
        if kind == "undead"
        else f"a{'n' * (kind[:1] in 'aeiou')} {kind}"
    )


def say_clause(clause: s.Clause, *, is_so: bool = True, they: str = "they") -> str:
    no = "" if is_so else " not"
    are, do = ("are", "do") if they == "they" else ("is", "does")
    match clause:
        case s.Not(inner):
            return say_clause(inner, is_so=not is_so, they=they)
        case s.About(whom, inner):
            return say_clause(inner, is_so=is_so, they=PEOPLE[whom].replace("each", "the"))
        case s.Joined(word, clauses):
            word = word if is_so else {"and": "or", "or": "and"}[word]
            parts = [say_clause(each, is_so=is_so, they=they) for each in clauses]
            nested = (isinstance(each, s.Joined) for each in clauses)
            return f" {word} ".join(
                f"({p})" if n else p for p, n in zip(parts, nested, strict=True)
            )
        case s.Chance(times, sides):
            return f"a chance of {say_value(times)} in {sides} {'comes up' if is_so else 'fails'}"
        case s.Compare(left, sign, right):
            said = f"{_owned(left, they)} {COMPARISONS[sign]} {say_value(right)}"
            return said if is_so else f"it is not so that {said}"
        case s.Within(value, span):
            return f"{_owned(value, they)} is{no} {str(span).replace('+', ' or more')}"
    name = clause.name
    match clause.test:
        case "is":
            return f"{they} {are}{no} {say_kind(name)}"
        case "state":
            return f"{they} {are}{no} {_first(CLAUSES['STATE'][name])}"
        case "tag" if name in TAGS:
            return TAGS[name] if is_so else f"it is not so that {TAGS[name]}"
        case "tag":
            return f"it is{no} {_first(CLAUSES['TAG'][name]).replace('(vs/against)', 'against')}"
        case "using":
            return f"it is{no} with “{name}”"
        case "dice":
            shown = "their top faces" if name == "top" else name
            return f"the dice {'show' if is_so else 'do not show'} {shown}"
        case "word":
            return f"“{name}” {'applies' if is_so else 'does not apply'}" + f" to {they}" * (
                they != "they"
            )
        case "immune":
            return f"{they} {are}{no} immune to {name}"
        case "wields":
            return f"{they} {are}{no} wielding or wearing “{name}”"
        case "carries":
            return f"{they} {are}{no} carrying “{name}”"
    have = "have" if they == "they" else "has"
    return f"{they} {have if is_so else f'{do} not have'} “{name}”"


def _owned(value: Value, they: str) -> str:
    if isinstance(value, Quantity) and value.whom == Whom.SUBJECT:
        if value.kind in (Kind.DETAIL, Kind.DICE):
            return f"the {say_value(value)}"
        if they != "they":
            return f"{they}'s {say_value(value)}"
    return say_value(value)


def say_crowd(crowd: s.Crowd) -> str:
    among = CROWDS.get(crowd.among, PEOPLE[crowd.among])
    said = f"{say_value(crowd.most)} of {among}" if crowd.most else PEOPLE[crowd.among]
    if crowd.hit_dice:
        said = f"{say_value(crowd.hit_dice)} hit dice of {among}, weakest first"
    where = f", where {say_clause(crowd.where)}" if crowd.where else ""
    return f"{said}{', at random' * crowd.at_random}{where}"


def say_modifiers(modifiers: tuple[tuple[str, Value], ...]) -> str:
    def said(key: str, value: Value) -> str:
        if key == "initiative" and value in (Number(FIRST), Number(-FIRST)):
            return "act first" if value == Number(FIRST) else "act last"
        percent = "%" * key.endswith("percent")
        return f"{say_signed(value)}{percent} to {MODIFIERS.get(key, 'the roll')}"

    return " and ".join(said(key, value) for key, value in modifiers)


def say_steps(block: s.Block) -> str:
    """On one line."""
    said = ", then ".join(map(_whole, block)) or "nothing happens"
    return said[0].upper() + said[1:]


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
            if against in ABILITIES:
                return f"make a check of {against.upper()}{at}"
            return f"save against {THREATS[against].name}{at}"
        case s.Propose(text):
            return f"offer “{text}”" if text else "offer it"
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
            return f"take {say_value(amount, 'left')} {kind} damage".replace("  ", " ")
        case s.Gain(what, amount, "gain") if what == HP:
            return f"heal {say_value(amount, 'left')} HP"
        case s.Gain(what, amount, verb):
            if amount == what or (what.kind == Kind.ITEM and amount == Number(1000)):
                return f"{verb} all {'money' if what.kind == Kind.COIN else say_value(what)}"
            name = f"“{what.name}”" if what.kind == Kind.ITEM else say_value(what)
            if what == Quantity(Kind.ITEM, "gear"):
                return f"{verb} all gear"
            return f"{verb} {say_value(amount, 'left')} {name}" + " (or stop, if they cannot)" * (
                verb == "pay"
            )
        case s.Set(what, Number(0)) if what == DAMAGE:
            return "the blow does no damage"
        case s.Set(what, value):
            name = {DAMAGE: "the blow's damage", NATURAL: "the roll"}.get(what, say_value(what))
            return f"{name} becomes {say_value(value)}"
        case s.Rethrow(how, instead):
            return f"roll {say_value(instead)} in its place" if instead else RETHROWS[how]
        case s.Afflict("", modifiers, duration):
            return say_modifiers(modifiers) + _lasting(duration, "")
        case s.Afflict(name) if name == LOST_TURN:
            return "lose a turn (unable to act until the next round is over)"
        case s.Afflict(name, modifiers, duration, leaves):
            changes = f", with {say_modifiers(modifiers)}," if modifiers else ""
            return f"become “{name}”{LEAVES[leaves]}{changes}{_lasting(duration)}"
        case s.Immunity(against, duration):
            return f"be immune to {against}{_lasting(duration, '')}"
        case s.Cure(name):
            return f"“{name}” ends"
        case s.Wound(name, penalty, duration, incapacitates):
            at = f" at {say_signed(penalty)}" if penalty else ""
            at += ", incapacitated" * incapacitates
            return f"take the wound “{name}”{at}{_lasting(duration, ' for good')}"
        case s.Die(_, body_destroyed):
            return "die" + ", and the body is destroyed" * body_destroyed
        case s.Bleed(duration):
            return f"die in {say_duration(duration)} unless treated"
        case s.Resize(name, by):
            return f"the {name} die {'grows' if by > 0 else 'shrinks'} a size"
        case s.Perform(deed):
            return DEEDS[deed]
        case s.Shine(duration):
            return f"give light{_lasting(duration)}"
        case s.Spend(duration):
            return f"the clock moves on {say_duration(duration)}"
    return ""
