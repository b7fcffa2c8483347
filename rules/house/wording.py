"""Values and clauses in plain English."""

import re

from rules.expressions import Number
from rules.house import steps as s
from rules.house import values as v
from rules.house.facts import Group
from rules.house.values import Kind, Quantity, Value, Whom
from rules.house.words.nouns import ITEMS, QUANTITIES
from rules.house.words.terms import CLAUSES
from rules.nouns import singular

OWNERS = {
    Whom.SUBJECT: "",
    Whom.SELF: "your ",
    Whom.FOE: "the foe's ",
    Whom.TARGETS: "the target's ",
}
PEOPLE = {
    Whom.SUBJECT: "they", Whom.SELF: "the one that the rule is for", Whom.FOE: "the foe",
    Whom.TARGETS: "each target", Group.PARTY: "each of the party", Group.ANYONE: "everyone",
    Group.ALLIES: "each of their allies", Group.FOES: "each of their foes",
    Group.DEAD: "each dead PC",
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
TAGS = {
    "new": "the room is new",
    "attack": "it is an attack roll", "defense": "it is a Defense Roll", "save": "it is a save",
    "check": "it is an ability check", "skill": "it is a skill roll", "pass": "the roll succeeds",
    "fail": "the roll fails", "hit": "it hits", "miss": "it misses",
}  # fmt: skip


def _first(ways: str) -> str:
    return ways.partition("|")[0]


def say_value(value: Value, within: str = "") -> str:
    match value:
        case v.MARGIN:
            return "the margin"
        case v.HP_BEFORE_HARM | v.HP_BEFORE_HEALING:
            return "HP beforehand"
        case Quantity(kind, name, whom):
            said = _first(QUANTITIES.get(f"{kind} {name}", name)) if kind != Kind.ITEM else name
            is_score = kind in (Kind.SCORE, Kind.MODIFIER)
            return OWNERS[whom] + (said[:3].upper() + said[3:] if is_score else said)
        case v.Throw(count, sides):
            many, faces = (
                str(e) if isinstance(e, Number) else f"({say_value(e)})" for e in (count, sides)
            )
            return f"{many}d{faces}"
        case v.Showing(span):
            return f"dice showing {span}"
        case v.Arithmetic(left, "min" | "max" as sign, right):
            which = "lower" if sign == "min" else "higher"
            said = f"the {which} of {say_value(left)} and {say_value(right)}"
            return f"({said})" if within else said
        case v.Arithmetic(Number(0), "-", right):
            return f"−{say_value(right, '×')}"
        case v.Arithmetic(left, sign, right):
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


def say_duration(duration: v.Duration) -> str:
    if duration.count:
        count = say_value(duration.count, "left")
        return f"{count} {duration.unit}{'s' * (count != '1')}"
    return UNTIL[duration.until] if duration.until else ""


def say_lasting(duration: v.Duration | None, otherwise: str = " until it is removed") -> str:
    if duration == v.WHILE_THE_SPELL_LASTS:
        return " until the spell ends"
    if not duration or not (said := say_duration(duration)):
        return otherwise
    return f" for {said}" if duration.count else f" until {said}"


def say_kind(kind: str) -> str:
    if kind in ("undead", "lawful", "neutral", "chaotic"):
        return kind
    return "a PC" if kind == "pc" else f"a{'n' * (kind[:1] in 'aeiou')} {singular(kind)}"


def say_clause(clause: v.Clause, *, is_so: bool = True, they: str = "they") -> str:
    no = "" if is_so else " not"
    are, do = ("are", "do") if they == "they" else ("is", "does")
    match clause:
        case v.Not(inner):
            return say_clause(inner, is_so=not is_so, they=they)
        case v.About(whom, inner):
            return say_clause(inner, is_so=is_so, they=PEOPLE[whom].replace("each", "the"))
        case v.Joined(word, clauses):
            word = word if is_so else {"and": "or", "or": "and"}[word]
            parts = [say_clause(each, is_so=is_so, they=they) for each in clauses]
            nested = (clauses[1:] and _is_several(each) for each in clauses)
            return f" {word} ".join(
                f"({p})" if n else p for p, n in zip(parts, nested, strict=True)
            )
        case v.Chance(times, sides):
            return f"a chance of {say_value(times)} in {sides} {'comes up' if is_so else 'fails'}"
        case v.Compare(left, sign, right):
            said = f"{_owned(left, they)} {COMPARISONS[sign]} {say_value(right)}"
            return said if is_so else f"it is not so that {said}"
        case v.Within(value, span):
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
            return f"it is{no} with {say_item(name)}"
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
            return f"{they} {are}{no} wielding or wearing {say_item(name)}"
        case "carries":
            return f"{they} {are}{no} carrying {say_item(name)}"
    have = "have" if they == "they" else "has"
    return f"{they} {have if is_so else f'{do} not have'} {say_item(name)}"


def _is_several(clause: v.Clause) -> bool:
    if isinstance(clause, v.About | v.Not):
        return _is_several(clause.clause)
    return isinstance(clause, v.Joined)


def say_item(name: str) -> str:
    if name not in ITEMS:
        return f"“{name}”"
    return name if name in ("armor", "gear", "oil") else say_kind(_first(ITEMS[name]))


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
