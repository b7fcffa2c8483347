"""The small words of a key, which tell where a name begins and ends."""

import re

from rules.readers.hoards.words import HAS
from rules.readers.numbers import WORDS as NUMBER_WORDS

# Of any one kind of phrase, no more than this many in a text are looked into.
MOST_TRIES = 1500


def pattern(words: str) -> re.Pattern[str]:
    return re.compile(words, re.IGNORECASE)


def listed(words: str) -> frozenset[str]:
    return frozenset(words.split())


PREPOSITIONS = listed(
    """about above across after against along amid among around at atop before behind below beneath
    beside between beyond by down during for from in inside into near of off on onto out outside
    over past per than through to toward towards under underneath until up upon with within
    without"""
)
# No name holds one of these.
SMALL = PREPOSITIONS | listed(
    """a an the and or but nor if when while as that which who whose where there here this these
    those each every all any some no not also only more other another it its he she his her they
    their them you your is are was were be been being has have had will would can could may might
    must do does then so plus once unless now still"""
)
UNITS = listed(
    """round rounds turn turns minute minutes hour hours day days week weeks year years foot feet ft
    yard yards mile miles inch inches hd hp xp gp sp cp ep pp level levels point points damage time
    times headed legged armed percent"""
)
VERBS = re.compile(
    rf"\b(?:{HAS}|(?:hold|contain|wear|carry|guard|clutch)ing|stands?|hangs?|lay|lying|wields?"
    r"|clutch(?:es)?|uncovers?|discovers?|turns? up|filled with|full of)\b",
    re.IGNORECASE,
)
DIE = r"[0-9]{0,3}[dD](?:[0-9]{1,3}|%)(?: ?[+-] ?[0-9]{1,3}(?![0-9]|[dD][0-9]|-[0-9]))?"
# How many: "3", "2d4", "2-8", "a dozen".
HEADS = (
    rf"(?<![\w.,'/#+-])(?:{DIE}|[0-9]{{1,2}}-[0-9]{{1,3}}|[0-9]{{1,3}}"
    rf"|(?!(?<=the )one){NUMBER_WORDS})(?![\w'%-])"
)
WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
