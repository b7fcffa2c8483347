"""Matching a line of attacks with a line of damage: "2 claws/1 bite" and "1-4/1-4/2-8"."""

import re
from dataclasses import dataclass, replace

from rules.monsters import Attack
from rules.statblocks.figures import is_blank
from rules.statblocks.phrases import ONLY_AN_EFFECT, Phrase, read_phrases

MOST_ATTACKS = 12
UNNAMED = "attack"
# These take no share of a line of damage that does not name them.
NOT_A_BLOW = re.compile(r"gaze|breath|spell|song|spray|web|magic")
SOME_DICE = r"\d{0,3}d\d{1,3}(?:[-+]\d\d?)?|\d{1,3}-\d{1,3}"
EACH_ROUND = (
    r"(?: [a-z]+){0,2}? ?(?:/ ?|per |each |every |a )(?:round|rnd|rd|turn)\b(?: thereafter)?"
)
LATER = re.compile(rf"(?:\+|\bplus|\bthen|\band then) ?({SOME_DICE}|\d\d?){EACH_ROUND}")
LAST_SUM = re.compile(rf"(.*)(?:\+|\bplus) ?(?={SOME_DICE})")

Pairs = list[tuple[Phrase, Phrase | None]]


@dataclass(frozen=True)
class Attacks:
    attacks: tuple[Attack, ...]
    # Each expression, once for each time it is written.
    damage: tuple[str, ...]
    warnings: tuple[str, ...]


def read_attacks(attacks: str, damage: str = "") -> Attacks:
    """Both lines are plain text."""
    attacks, damage = ("" if is_blank(line) else line for line in (attacks, damage))
    later = [found for line in (attacks, damage) for found in LATER.finditer(line)]
    attacks, damage = (re.sub(r"/ ?round\b", "", LATER.sub("", line)) for line in (attacks, damage))
    listed = read_phrases(attacks, is_damage=False, counts_may_be_dice=bool(damage))
    blows = [b for b in _fold(listed) if b.count != 0 and (b.name or b.count or b.does_harm)]
    # "1 bite + breath" goes with "3-12 + 3-18", which would otherwise be one sum.
    if len(blows) > 1 and blows[-1].joiner in ("+", "plus"):
        damage = LAST_SUM.sub(r"\1/", damage)
    shares = read_phrases(damage, is_damage=True)
    harms = _fold(shares)
    warnings = [phrase.doubt for phrase in (*listed, *shares) if phrase.doubt]
    warnings += [f"“{found[0]}” comes after the hit, and is left to you." for found in later]
    written = [dice for phrase in shares for dice in phrase.dice]
    written = written or [dice for phrase in listed for dice in phrase.dice]
    written += [d for found in later for d in read_phrases(found[1], is_damage=True)[0].dice]
    pairs = _pair(blows, harms)
    if pairs is None:
        pairs = _in_order(blows, [harm for harm in harms if harm.does_harm])
        warnings.append(f"The attacks “{attacks}” do not match the damage “{damage}”. Check them.")
    made = _merge(_attacks(pairs))
    if len(made) > MOST_ATTACKS:
        warnings.append(f"Only the first {MOST_ATTACKS} attacks were read.")
    if made and not any(a.damage or a.save or a.condition or a.drain for a in made):
        warnings.append("No damage dice were found.")
    return Attacks(tuple(made[:MOST_ATTACKS]), tuple(written), tuple(warnings))


def _fold(phrases: list[Phrase]) -> list[Phrase]:
    """ "+ poison" belongs to the phrase before it, and "all plus paralysis" to every one."""
    kept: list[Phrase] = []
    to_all = False
    for phrase in phrases:
        to_all |= bool(re.match(r"(?:all|each)\b", phrase.text))
        bare = not phrase.dice and (not phrase.count or bool(phrase.drain))
        effect = phrase.has_effect and ONLY_AN_EFFECT.match(phrase.name)
        added = phrase.joiner in ("+", "plus", "&", "and") and (effect or not phrase.name)
        listed = phrase.joiner == "," and effect and " " not in phrase.name
        if kept and added and effect and phrase.dice and " " not in phrase.name:
            phrase.doubt = f"The dice in “{phrase.text}” are left to you."
            kept[-1].take_effect(phrase)
        elif kept and bare and (to_all or added or listed):
            for earlier in kept if to_all else kept[-1:]:
                earlier.take_effect(phrase)
        else:
            kept.append(phrase)
    return kept


def _pair(blows: list[Phrase], harms: list[Phrase]) -> Pairs | None:
    real = [harm for harm in harms if harm.does_harm]
    if not real:
        return [(blow, None) for blow in blows]
    if not blows:
        return [(_blow_for(harm), harm) for harm in real]
    strikes = [blow for blow in blows if not NOT_A_BLOW.search(blow.name)] or blows
    others: Pairs = [(blow, None) for blow in blows if blow not in strikes]
    # "2 claws/1 bite + breath" and "1-8/1-8/4-32": the damage is spelled out for each blow.
    if others and (pairs := _blow_by_blow(strikes, real)):
        return pairs + others
    # Books add "or by weapon" and "special" freely, so the fullest reading that fits wins.
    for some, rest in ((blows, []), (strikes, others)):
        for shares in (harms, real):
            if pairs := _by_name(some, shares) or _by_place(some, shares):
                return pairs + rest
    first = [harm for harm in real if harm.routine == real[0].routine]
    if pairs := _by_place(strikes, first):
        last = max(blow.routine for blow in blows)
        spare = [(_blow_for(h, strikes[0].name, last), h) for h in real[len(first) :]]
        return pairs + others + list(spare)
    return None


def _blow_for(harm: Phrase, name: str = "", after: int = 0) -> Phrase:
    named = "" if harm.has_effect else harm.name
    return Phrase("", "", after + harm.routine, named or name, harm.count)


def _by_name(blows: list[Phrase], harms: list[Phrase]) -> Pairs:
    pairs: Pairs = []
    for blow in blows:
        stem = blow.name.rpartition(" ")[2].removesuffix("s")
        named = [harm for harm in harms if stem and stem in harm.text]
        if len(named) != 1:
            return []
        pairs.append((blow, named[0]))
    return pairs if len(pairs) >= len(harms) else []


def _blow_by_blow(blows: list[Phrase], harms: list[Phrase]) -> Pairs:
    singles = [blow for blow in blows for _ in range(blow.count or 1)]
    if len(singles) != len(harms) or len(singles) == len(blows):
        return []
    damages = {(id(blow), harm.dice) for blow, harm in zip(singles, harms, strict=True)}
    return _by_place(blows, harms) if len(damages) == len(blows) else []


def _by_place(blows: list[Phrase], harms: list[Phrase]) -> Pairs:
    singles = [replace(blow, count=1) for blow in blows for _ in range(blow.count or 1)]
    shares = [harm for harm in harms for _ in range(harm.count or 1)]
    if len(harms) == 1 and not harms[0].count:
        if len(blows) > 1 and any(NOT_A_BLOW.search(blow.name) for blow in blows):
            return []
        return [(blow, harms[0]) for blow in blows]
    alternatives = harms[-1].routine > blows[-1].routine
    if len(singles) == len(shares) and not (alternatives and len(blows) == 1):
        pairs = list(zip(singles, shares, strict=True))
    elif len(blows) == len(harms):
        pairs = [
            (replace(b, count=b.count or h.count), h) for b, h in zip(blows, harms, strict=True)
        ]
    else:
        return []
    return [(replace(b, routine=h.routine) if alternatives else b, h) for b, h in pairs]


def _in_order(blows: list[Phrase], harms: list[Phrase]) -> Pairs:
    if len(blows) == 1 and not blows[0].name:
        return [(_blow_for(harm), harm) for harm in harms]
    pairs: Pairs = [(b, harms[i] if i < len(harms) else None) for i, b in enumerate(blows)]
    return pairs + [(_blow_for(harm), harm) for harm in harms[len(blows) :]]


def _attacks(pairs: Pairs) -> list[Attack]:
    made: list[Attack] = []
    spare = max((blow.routine for blow, _ in pairs), default=0)
    for blow, harm in pairs:
        if harm:
            blow = replace(blow, dice=harm.dice or blow.dice)
            blow.take_effect(harm)
        named = harm.name if harm and not harm.has_effect and len(harm.name) < 16 else ""
        name = blow.name or named or (made[-1].name if made and not harm else UNNAMED)
        first, *others = blow.dice or ("",)
        effects = (blow.save, blow.condition, blow.drain)
        attack = Attack(name, blow.count or 1, first, *effects, blow.routine, blow.is_sure)
        made.append(attack)
        # "2 claws (1d4/1d4)" spells out each blow, and "weapon (1d6 or 1d8)" offers a choice.
        if others and len(blow.dice) == attack.count:
            made[-1:] = [replace(attack, count=1, damage=dice) for dice in blow.dice]
        elif " or " in (harm or blow).text:
            for dice in others:
                spare += 1
                made.append(replace(attack, damage=dice, routine=spare))
    return made


def _merge(attacks: list[Attack]) -> list[Attack]:
    """Like blows in a row become one attack, and routines are numbered from 0."""
    numbers = {routine: n for n, routine in enumerate(sorted({a.routine for a in attacks}))}
    merged: list[Attack] = []
    for attack in sorted(attacks, key=lambda each: each.routine):
        attack = replace(attack, routine=numbers[attack.routine])
        if merged and replace(merged[-1], count=attack.count) == attack:
            attack = replace(attack, count=attack.count + merged.pop().count)
        merged.append(attack)
    return merged
