"""Known monsters that a text says are there, as against those that it only speaks of."""

import re
from collections.abc import Iterator
from itertools import islice

from rules.adventures.live.heads import HEADS_AFTER, count_of, heads_before
from rules.adventures.live.monsters import Mention, Names
from rules.adventures.live.offers import Foes, Found
from rules.adventures.live.prose import Prose
from rules.adventures.live.words import MOST_TRIES, SMALL, listed
from rules.nouns import is_plural, singular
from rules.statblocks.figures import read_hp

ROLES = listed(
    """archer captain champion chief chieftain cook guard hunter king leader lookout minion priest
    queen raider scout sentry sergeant shaman soldier spearman thug warrior worker"""
)
# Before a monster's name, these make it another monster.
BREEDS = listed(
    """dire giant greater lesser elder undead skeletal spectral ghost vampire plague fire frost ice
    shadow cave winged"""
)
# After a monster's name, these make it a thing.
THINGS = listed(
    """arrow blood bone carcass carving cave claw corpse den dropping dung egg eye fang figurine
    footprint fur head hide horn idol lair mask nest painting pelt remain rug scale shape skeleton
    skin skull statue statuette tail teeth tooth track tusk wing"""
)
# What "two orcs and an ogre" do.
SHARED_VERBS = listed("attack dwell live lurk sit sleep stand wait")
# Alone, these are more often ordinary words, or people to talk to.
ORDINARY = listed("shadow medium noble merchant trader veteran nomad mule camel")
LIFELESS = re.compile(
    r"\b(?:(?:dead|slain|stuffed|carved|painted|petrified|toy|wooden|marble|like an?) (?:\w+ ){0,2}"
    r"|(?:statue(?:tte)?|carving|painting|mural|mosaic|image|picture|idol|figurine|relief|shape|form"
    r"|bone|corpse|bod(?:y|ie)|remain|skull|skeleton|head|hide|pelt|track|size|tapestry)s? of "
    r"(?:[\w-]+ ){0,3}|(?:depict|show|resembl|portray)(?:s|es|ing) (?:[\w-]+ ){0,3}"
    r"|(?:decorated|adorned|engraved|embroidered) with (?:[\w-]+ ){0,3}"
    r"|(?:stats |fights? |treat |saves? |\()as (?:an? )?)$",
    re.IGNORECASE,
)
IS_HERE = re.compile(
    r"\b(?:(?:guarded|inhabited|occupied|infested|haunted) (?:by|with)|home (?:to|of)|lair of"
    r"|monsters?:|several|many|(?:swarm|pack|band|group) of) (?:[\w-]+ ){0,2}$",
    re.IGNORECASE,
)
ACTS = re.compile(r" (?:attack|lurk|wait|guard|sleep|nest|live|lair|rise)s?\b(?! of)")
HIT_POINTS = re.compile(
    r" ?\((?:(?:hps?|hit points):? ?([0-9](?:[0-9, ]|and){0,120})(?:each)?"
    r"|([0-9][0-9, ]{0,120})hps?(?: each)?)\)",
    re.IGNORECASE,
)
LAST_WORD = re.compile(r"(?<![\w-])([a-zA-Z]{3,8}) $")
NEXT_WORD = re.compile(r" ([^\W\d_]+)")
# A generator lists monsters that no bestiary here has.
LISTED = re.compile(
    r"(?:(?<=Monsters: )|(?<= and ))([0-9]{1,3}) x ([A-Z0-9][\w' -]{2,58}?)(?=[.;,(]| and |$)"
)


def foes_in(prose: Prose, names: Names) -> Iterator[Found]:
    """One that is only "a troll" has no count."""
    for mention in islice(names.mentions(prose.text), MOST_TRIES):
        if found := _sighting(prose, mention):
            yield found
    for each in islice(LISTED.finditer(prose.text), MOST_TRIES):
        yield Found(*each.span(), Foes(each[2], each[1]))


def without_role(name: str) -> str:
    """Skeleton warriors are skeletons."""
    kind, _, last = name.rpartition(" ")
    return kind if singular(last.lower()) in ROLES else name


def without_breed(name: str) -> str:
    """For want of its own figures, a frost ogre has an ogre's."""
    first, _, kind = name.partition(" ")
    return kind if kind and first.lower() in BREEDS else name


def _sighting(prose: Prose, mention: Mention) -> Found | None:
    text, (start, end, name, is_many) = prose.text, mention
    before = text[max(prose.sentence(start, end)[0], start - 80) : start]
    following = found[1] if (found := NEXT_WORD.match(text, end)) else ""
    has_role = not is_many and singular(following.lower()) in ROLES
    if text[end : end + 1] in ("'", "-") or LIFELESS.search(before):
        return None
    if not (is_many or has_role or _may_follow_a_name(following)):
        return None
    if (breed := LAST_WORD.search(before)) and breed[1].lower() in BREEDS:
        start, name, before = (
            start - len(breed[0]),
            f"{breed[1].title()} {name}",
            before[: breed.start()],
        )
    first, count = heads_before(text, start) or (start, "")
    if count == "1" and is_many:
        first, count = start, ""
    if has_role and (count not in ("", "1") or not is_plural(following)):
        end += len(following) + 1
    elif count not in ("", "1") and not is_many and is_plural(following):
        return None
    if after := HEADS_AFTER.match(text, end):
        end, count = after.end(), count_of(after[1] or after[2])
    listed_hp = HIT_POINTS.match(text, end)
    hp = read_hp(re.sub(",? and", ",", listed_hp[1] or listed_hp[2]).strip()) if listed_hp else ()
    count = count or (str(len(hp)) if len(hp) > 1 else "")
    is_bold = any(stop >= mention.end for _, stop in prose.bold_in(max(start - 30, 0), start + 1))
    is_counted = bool(count) and not (count == "1" and text[first] in "aA")
    if not (is_counted or is_bold or hp):
        is_subject = not is_many and before.strip().lower() in ("", "the")
        stands_alone = not (before + text[end : prose.sentence(end, end - 1)[1]]).strip()
        is_implied = is_subject or stands_alone or IS_HERE.search(before) or ACTS.match(text, end)
        if name.lower() in ORDINARY or not (count or is_implied):
            return None
    return Found(first, end, Foes(name, count if is_counted or len(hp) > 1 else "", hp))


def _may_follow_a_name(word: str) -> bool:
    """In "a troll sleeps" there is a troll, and in "a troll mask" there is none."""
    lower = word.lower()
    if not word or lower in SMALL or lower in SHARED_VERBS:
        return True
    is_verb = word.islower() and lower.endswith(("s", "ing", "ed", "ly", "asleep"))
    return is_verb and (singular(lower) not in THINGS or lower in ("hides", "nests", "lairs"))
