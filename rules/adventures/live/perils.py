"""Saves and checks, with the damage or the condition that rides on them."""

import re
from collections.abc import Iterator

from rules.adventures.live.offers import Brackets, Found, Harm, Offer, Test
from rules.adventures.live.prose import Prose
from rules.adventures.live.words import DIE


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


# What books call each of the threats. Other games' saves go to the nearest.
THREATS = {
    "poison": r"poisons?|venom|fort(?:itude)?|con(?:stitution)?",
    "disease": r"diseases?",
    "death": r"death(?: rays?| magic)?|doom",
    "wands": r"(?:magic(?:al)? )?(?:wands?|devices?)|rays?",
    "stone": r"paraly[sz]\w*|petrif\w*|(?:turn(?:ing)? to )?stone|hold|polymorph|str(?:ength)?",
    "breath": r"(?:dragon(?:'s)? )?breath(?: weapons?| attacks?)?|blasts?|ref(?:lex)?|dex(?:terity)?",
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
SAVE = _words(
    rf"\b(?:{_SAVE}(?:{_AT})? (?:vs?\.?|versus|against) ?(?P<after>{_THREAT})\b"
    rf"(?:(?: or |/)(?:{_THREAT})\b(?!(?<=or death)))?"
    rf"|(?P<before>{_THREAT}|(?-i:Will|WILL)) (?:saving throws?|save)\b"
    rf"|{_SAVE}(?= or (?:die|take|suffer|be)\b| for half))(?:{_AT})?"
)
CHECK = _words(
    r"\b(?:(?P<before>str|int|wis|dex|con|cha)(?:ength|elligence|dom|terity|stitution|risma)? "
    r"(?:checks?|tests?|rolls?)|(?:roll under|check|test) (?:their |your )?"
    rf"(?P<after>str|int|wis|dex|con|cha)(?:ength|elligence|dom|terity|stitution|risma)?)\b(?:{_AT})?"
)
_HURT = r"(?:(?:hit )?points? (?:of )?|hps? (?:of )?)?(?:[a-z]+ )?(?:damage|dmg)\b"
_NO_DAMAGE = r"(?! ?(?:rounds?|turns?|minutes?|hours?|days?|weeks?|feet|ft|[pgesc]p|'|x|×)(?![a-z]))"
DAMAGE = _words(
    rf"(?<![\w.+-])(?:(?P<amount>{DIE}|[0-9]{{1,2}}-[0-9]{{1,3}}|[0-9]{{1,3}}) "
    rf"(?:{_HURT}|(?:hit )?points\b(?! of))|(?P<bare>{DIE})(?!\w){_NO_DAMAGE}(?: hp\b)?)"
)
TAKEN = _words(r"(?:\b(?:takes?|taking|suffers?|loses?|deals?|dealing|does|for|avoid|or)|\() ?$")
# These make a figure something other than a blow.
NO_BLOW = _words(r"\b(?:extra|additional|heals?|cures?|restores?|than|least|after|absorbs?|bonus)\b[\w ]{0,12}$")
HALF = _words(r",? ?\(?(?:(?:for|to take|takes?|only) )*(?:\bhal(?:f|ves?)\b|½|\b1/2\b)(?: (?:as much|damage|dmg))*")
AVOIDS = _words(r" (?:to avoid|negates|avoids)\b(?=[).,;]|$)")
FAILING = _words(r"\b(?:or|else|avoid|fail\w*)\b")
DIES = _words(r"\b(?:or|avoid) (?:(?:else|will|instantly) )?(?:die|dies|death|be (?:killed|slain))\b")
_SPAN = rf"(?:{DIE}|[0-9]{{1,2}}-[0-9]{{1,2}}|[0-9]{{1,3}}|an?|one) (?:round|minute|turn|hour|day|week)s?\b"
DELAY = _words(rf" (?:in|within|after) (?P<span>{_SPAN})")
CONDITION = _words(rf"\b(?P<word>{'|'.join(CONDITIONS.values())})\b(?:[a-z ]{{0,16}}? for (?P<span>{_SPAN}))?")
GOES_ON = _words(r"[.!] (?=(?:those|anyone|any|on a|if|a)?[\w ]{0,24}\bfail)[^.\n|]{1,160}")


def saves_in(prose: Prose) -> Iterator[Found]:
    saves, text, after = list(SAVE.finditer(prose.text)), prose.text, 0
    for save, following in zip(saves, [*saves[1:], None], strict=False):
        first, last = prose.sentence(*save.span())
        last = more.end() if (more := GOES_ON.match(text, last)) else last
        found = _with_its_stakes(text, save, max(first, after), min(last, following.start()) if following else last)
        after = found.end
        yield found


def _with_its_stakes(text: str, save: re.Match[str], first: int, last: int) -> Found:
    threat = _which(THREATS, save["after"] or save["before"] or "death") or "spells"
    (start, end), modifier = save.span(), _modifier(save[0])
    if dies := DIES.search(text, end, min(end + 30, last)):
        delay = DELAY.match(text, dies.end())
        fate = f"dies in {delay['span']} unless treated" if delay else "die"
        words = f"save vs {threat.replace('stone', 'paralysis')}{f' at {modifier:+}' * bool(modifier)}; fail: {fate}"
        return Found(start, (delay or dies).end(), Brackets(words))
    failing = FAILING.search(text, end, last)
    condition = CONDITION.search(text, failing.end(), min(failing.end() + 60, last)) if failing else None
    later, earlier = _blows(text, end, last), _blows(text, first, start)
    blow = later[0] if later else earlier[-1] if earlier and not condition else None
    half = HALF.search(text, end, last) if blow else None
    if not (blow or condition):
        return Found(start, end, Test(threat, modifier))
    offer: Offer = Harm(
        _amount(blow) if blow else "",
        threat,
        bool(half),
        modifier,
        _which(CONDITIONS, condition["word"]) if condition else "",
        (condition["span"] or "") if condition else "",
    )
    parts = [each for each in (save, blow, condition, half, AVOIDS.match(text, end)) if each]
    return Found(min(each.start() for each in parts), max(each.end() for each in parts), offer)


def _blows(text: str, start: int, end: int) -> list[re.Match[str]]:
    def is_one(found: re.Match[str]) -> bool:
        before = text[max(found.start() - 24, 0) : found.start()]
        counts_something = re.match(r" (?!and|or|if|on|from|to|unless|save|per)[a-z]+s\b", text[found.end() : end])
        return not NO_BLOW.search(before) and bool(found["amount"] or (TAKEN.search(before) and not counts_something))

    return list(filter(is_one, DAMAGE.finditer(text, start, end)))


def damage_in(prose: Prose) -> Iterator[Found]:
    """With no save. A bare number must be taken or dealt, since a door may have "20 points"."""
    text = prose.text
    for found in _blows(text, 0, len(text)):
        before = text[max(found.start() - 24, 0) : found.start()]
        is_dealt = re.search(r"\b(?:tak|suffer|deal|inflict|caus|do)(?:e|es|s|ing)? $", before)
        if is_dealt or (found["amount"] and not found["amount"].isdecimal()):
            yield Found(*found.span(), Harm(_amount(found)))


def checks_in(prose: Prose) -> Iterator[Found]:
    for found in CHECK.finditer(prose.text):
        ability = (found["before"] or found["after"]).lower()
        yield Found(*found.span(), Test(ability, _modifier(found[0])))


def _amount(blow: re.Match[str]) -> str:
    return (blow["amount"] or blow["bare"]).lower().replace(" ", "")


def _modifier(words: str) -> int:
    return int(found[0].replace(" ", "")) if (found := re.search(_SIGNED, words)) else 0


def _which(names: dict[str, str], word: str) -> str:
    return next((name for name, each in names.items() if re.fullmatch(each, word, re.I)), "")
