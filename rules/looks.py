"""What the players call foes whose name they do not know: whatever they see."""

import re

from rules.bands import ORDINARY_ATTACK, WIELDED, Band
from rules.monsters import Monster
from rules.nouns import plural, singular
from rules.typed import capitalized

# What follows the noun, as in "man in rags", is the same for one and for many.
AFTER_THE_NOUN = re.compile(r"(?= (?:of|in|with|on|like|that|from|under|among) )")
ARTICLE = re.compile(r"^(?:an?|some) (?=[a-z])", re.IGNORECASE)
BESTIAL = re.compile(r"\b(?:bite|claw|hoo[fv]|tusk|horn|butt|sting|talon|beak)", re.IGNORECASE)


def look_of(band: Band) -> str:
    """Of one of them. A monster with no look goes by what it plainly fights with."""
    monster = band.monster
    if monster.look:
        return as_a_name(monster.look)
    if band.ally:
        return "Ally"
    attacks = " ".join(each.name for each in monster.attacks if each.name != ORDINARY_ATTACK.name)
    if WIELDED.search(attacks):
        return "Armed stranger"
    return "Beast" if BESTIAL.search(attacks) else "Stranger" if band.npc else "Creature"


def as_a_name(look: str) -> str:
    """“a stooped giant” stands in a list, and takes a number, as “Stooped giant”."""
    return capitalized(ARTICLE.sub("", look.strip()))


def several(look: str, count: int) -> str:
    noun, *rest = AFTER_THE_NOUN.split(look, 1)
    if count == 1:
        return look
    return "".join([plural(noun), *rest])


def one_of(label: str, monster: Monster) -> str:
    """What each member of a group with this label is called, before its number."""
    look = as_a_name(monster.look)
    if look and label in (look, several(look, 2)):
        return look
    noun, *rest = AFTER_THE_NOUN.split(label, 1)
    return singular(label) if label == monster.name else as_a_name("".join([singular(noun), *rest]))
