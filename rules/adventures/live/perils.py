"""Saves and checks, with the damage or the condition that rides on them."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from rules.adventures.live.offers import Brackets, Found, Harm, Test
from rules.adventures.live.prose import Prose
from rules.adventures.live.words import DIE, MOST_TRIES, pattern

# What books call each of the threats. Other games' saves go to the nearest.
THREATS = {
    "poison": r"poisons?|venom|fort(?:itude)?|con(?:stitution)?",
    "disease": r"diseases?",
    "death": r"death(?: rays?| magic)?|doom",
    "wands": r"(?:magic(?:al)? )?(?:wands?|devices?)|rays?",
    "stone": r"paraly[sz]\w*|petrif\w*|(?:turn(?:ing)? to )?stone|hold|polymorph|str(?:ength)?",
    "breath": r"(?:dragon )?breath(?: weapons?| attacks?)?|blasts?|ref(?:lex)?|dex(?:terity)?",
    "spells": r"spells?|magic|rods?|staves|staff|wis(?:dom)?|wil|int(?:elligence)?|cha(?:risma)?",
    "curse": r"curses?",
    "fear": r"fear",
}
CONDITIONS = {
    "Paralyzed": r"paraly[sz]\w+",
    "Petrified": r"petrified|turn(?:s|ed)? (?:in)?to stone",
    "Asleep": r"a?sleep|faints?|unconscious|knocked out|pass(?:es)? out",
    "Poisoned": r"poisoned",
    "Charmed": r"charmed",
    "Blinded": r"blind(?:ed)?",
    "Deafened": r"deaf(?:ened)?",
    "Stunned": r"stunned",
    "Confused": r"confused",
    "Cursed": r"cursed",
    "Diseased": r"diseased?",
    "Sick": r"sick(?:ened)?|nauseated",
    "Afraid": r"afraid|frightened|flees?",
    "Held": r"held|stuck|entangled",
}
_THREAT = "|".join(THREATS.values())
_SAVE = r"(?:saving (?:throws?|rolls?)|saves?)"
_SIGNED = r"[-+] ?[0-9](?![0-9d])"
_AT = rf",? ?\(?(?:(?:at|with) (?:an? )?)?{_SIGNED}(?: (?:penalty|bonus))?\)?"
SAVE = pattern(
    rf"\b(?:{_SAVE}(?:{_AT})? (?:vs?\.?|versus|against) ?(?P<after>{_THREAT})\b"
    r"(?:(?: or |/|, )(?:poison|paralysis|petrification|staff|staves|spells|wands)\b){0,2}"
    rf"|(?P<before>{_THREAT}|(?-i:Will|WILL)) (?:saving throws?|save)\b"
    rf"|{_SAVE}(?= or (?:die|take|suffer|be)\b| for half))(?:{_AT})?"
)
CHECK = pattern(
    r"\b(?:(?P<before>str|int|wis|dex|con|cha)(?:ength|elligence|dom|terity|stitution|risma)? "
    r"(?:checks?|tests?|rolls?)|(?:roll under|check|test) (?:their |your )?"
    rf"(?P<after>str|int|wis|dex|con|cha)(?:ength|elligence|dom|terity|stitution|risma)?)\b(?:{_AT})?"
)
_HURT = r"(?:(?:hit )?points? (?:of )?|hps? (?:of )?)?(?:[a-z]+ )?(?:damage|dmg)\b"
_NO_DAMAGE = (
    r"(?! ?(?:rounds?|turns?|minutes?|hours?|days?|weeks?|feet|ft|[pgesc]p|'|x|×)(?![a-z]))"
)
DAMAGE = pattern(
    rf"(?<![\w.+-])(?:(?P<amount>{DIE}|[0-9]{{1,2}}-[0-9]{{1,3}}|[0-9]{{1,3}}) "
    rf"(?:{_HURT}|(?:hit )?points\b(?! of))|(?P<bare>{DIE})(?!\w){_NO_DAMAGE}(?: hp\b)?)"
)
TAKEN = pattern(r"(?:\b(?:takes?|taking|suffers?|loses?|deals?|dealing|does|for|avoid|or)|\() ?$")
DEALT = pattern(r"\b(?:tak|suffer|deal|inflict|caus|do)(?:e|es|s|ing)? $")
COUNTS_SOMETHING = pattern(r" (?!unless|plus|as|is)[a-z]+s\b")
# These make a figure something other than a blow.
NO_BLOW = pattern(
    r"\b(?:extra|additional|heals?|cures?|restores?|than|least|after|absorbs?|bonus)\b[\w ]{0,12}$"
)
HALF = pattern(
    r",? ?\(?(?:(?:for|to take|takes?|only) )*(?:\bhal(?:f|ves?)\b|½|\b1/2\b)"
    r"(?: (?:as much|damage|dmg))*"
)
AVOIDS = pattern(r" (?:to avoid|negates|avoids)\b(?=[).,;]|$)")
FAILING = pattern(r"\b(?:or|else|avoid|fail\w*)\b")
DIES = pattern(
    r"\b(?:or|avoid) (?:(?:else|will|instantly) )?(?:die|dies|death|be (?:killed|slain))\b"
)
_UNIT = r"(?:round|minute|turn|hour|day|week)s?\b"
_SPAN = rf"(?:{DIE}|[0-9]{{1,2}}-[0-9]{{1,2}}|[0-9]{{1,3}}|an?|one) {_UNIT}"
DELAY = pattern(rf" (?:in|within|after) (?P<span>{_SPAN})")
CONDITION = pattern(
    rf"\b(?P<word>{'|'.join(CONDITIONS.values())})\b(?:[a-z ]{{0,16}}? for (?P<span>{_SPAN}))?"
)
GOES_ON = pattern(r"[.!] (?=(?:those|anyone|any|on a|if|a)?[\w ]{0,24}\bfail)[^.\n|]{1,160}")


def saves_in(prose: Prose) -> Iterator[Found]:
    saves, text, after = list(islice(SAVE.finditer(prose.text), MOST_TRIES)), prose.text, 0
    for save, following in zip(saves, [*saves[1:], None], strict=False):
        first, last = prose.sentence(*save.span())
        last = more.end() if (more := GOES_ON.match(text, last)) else last
        last = min(last, following.start()) if following else last
        found = _or_die(text, save, last) or _with_its_stakes(text, save, max(first, after), last)
        after = found.end
        yield found


def _or_die(text: str, save: re.Match[str], last: int) -> Found | None:
    """Harm cannot kill outright, and the house rules' words can."""
    if not (dies := DIES.search(text, save.end(), min(save.end() + 30, last))):
        return None
    delay, modifier = DELAY.match(text, dies.end()), _modifier(save[0])
    against = _threat(save).replace("stone", "paralysis") + f" at {modifier:+}" * bool(modifier)
    fate = f"dies in {delay['span']} unless treated" if delay else "die"
    return Found(save.start(), (delay or dies).end(), Brackets(f"save vs {against}; fail: {fate}"))


def _with_its_stakes(text: str, save: re.Match[str], first: int, last: int) -> Found:
    (start, end), threat, modifier = save.span(), _threat(save), _modifier(save[0])
    half, failing = HALF.search(text, end, last), FAILING.search(text, end, last)
    condition = failing and CONDITION.search(text, failing.end(), min(failing.end() + 60, last))
    blow = next(_blows(text, end, last), None)
    if not (blow or condition):
        blow = next(reversed(list(_blows(text, first, start))), None)
    if half and not blow:
        # What a save halves can only be damage.
        blow = next(reversed(list(DAMAGE.finditer(text, first, last))), None)
    if not (blow or condition):
        return Found(start, end, Test(threat, modifier))
    harm = Harm(_amount(blow) if blow else "", threat, bool(half and blow), modifier)
    if condition:
        name = _which(CONDITIONS, condition["word"])
        harm = replace(harm, condition=name, lasts=condition["span"] or "")
    parts = [
        each for each in (save, blow, condition, blow and half, AVOIDS.match(text, end)) if each
    ]
    return Found(min(each.start() for each in parts), max(each.end() for each in parts), harm)


def _blows(text: str, start: int, end: int) -> Iterator[re.Match[str]]:
    for found in islice(DAMAGE.finditer(text, start, end), MOST_TRIES):
        before = _just_before(found)
        is_taken = TAKEN.search(before) and not COUNTS_SOMETHING.match(text, found.end())
        if (found["amount"] or is_taken) and not NO_BLOW.search(before):
            yield found


def damage_in(prose: Prose) -> Iterator[Found]:
    """With no save. A bare number must be taken or dealt, since a door may have "20 points"."""
    for found in _blows(prose.text, 0, len(prose.text)):
        if DEALT.search(_just_before(found)) or not (found["amount"] or "0").isdecimal():
            yield Found(*found.span(), Harm(_amount(found)))


def checks_in(prose: Prose) -> Iterator[Found]:
    for found in CHECK.finditer(prose.text):
        ability = (found["before"] or found["after"]).lower()
        yield Found(*found.span(), Test(ability, _modifier(found[0])))


def _just_before(found: re.Match[str]) -> str:
    return found.string[max(found.start() - 24, 0) : found.start()]


def _threat(save: re.Match[str]) -> str:
    """A Will save is the one that has no pattern, since "will" is an ordinary word."""
    return _which(THREATS, save["after"] or save["before"] or "death") or "spells"


def _amount(blow: re.Match[str]) -> str:
    return (blow["amount"] or blow["bare"]).lower().replace(" ", "")


def _modifier(words: str) -> int:
    return int(found[0].replace(" ", "")) if (found := re.search(_SIGNED, words)) else 0


def _which(names: dict[str, str], word: str) -> str:
    return next((name for name, each in names.items() if re.fullmatch(each, word, re.I)), "")
