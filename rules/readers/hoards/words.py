"""The words that treasure is described in."""

import re

from rules.nouns import singular
from rules.readers.numbers import NUMBER
from rules.valuables import GEMS, JEWELRY, head_noun


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


WORKS = frozenset(
    re.split(
        r"\s+",
        """art artwork bar bell bowl candelabra candlestick carpet carving censer chalice comb cup
        dish ewer figurine flagon fur goblet harp icon idol incense ingot ivory lute mask nugget orb
        ornament painting pelt perfume platter portrait reliquary rug scepter sceptre sculpture silk
        silverware spice statue statuette stone tankard tapestry throne tusk vase""",
    )
)
PRECIOUS = _words(
    r"\b(?:gold(?:en)?|gilt|gilded|silver|platinum|electrum|ivory|ebony|(?:be)?jewell?ed|inlaid|"
    rf"ornate|silk(?:en)?|{'|'.join(sorted(GEMS))})\b"
)
CONTAINERS = (
    "bag|barrel|box|cache|casket|chest|coffer|crate|heap|jar|lockbox|pile|pocket|pot|pouch|purse|"
    "sack|safe|satchel|strongbox|trunk|urn|vault"
)
LABEL = _words(
    r"(?:(?:\w+(?:'s|’s)? ){0,3}(?:treasures?|hoard|loot|coins?|coinage|money|cash|contents|reward)"
    r"(?: type \w)?|(?:room|area) \w+)"
)
LISTING = _words(
    r"(?P<kind>gems?|jewels|jewell?e?ry|art(?: objects)?|valuables|(?:magic )?items|magic): (?=\S)"
)
PLACE = _words(r"(?:in|inside|on|under|beneath|behind|among|amid|within|hidden|buried)\b")
HAS = (
    r"is|are|was|were|lies?|sits?|rests?|has|have|holds?|contains?|carr(?:y|ies)|wears?|keeps?|"
    r"finds?|hides?|conceals?|reveals?|yields?|guards?|includes?|consists? of"
)
VERB = _words(
    rf"\b(?:{HAS}|will|would|can|may|must|if|when|who|they|you|it|takes?|opens?|attacks?)\b(?!-)"
)
HAVING = _words(rf"\b(?:{HAS}|of|with|wearing|carrying|holding|containing)\b(?:\W+(?:about|some))?")
WORTH = _words(
    r"(?:\b(?:is|are) )?(?:@|\b(?:worth|valued?(?: at| of)?|appraised at|at"
    r"|(?:would |will )?fetch(?:es|ing)?|(?:can be |could be )?(?:sold|sells?) for)\b)"
    r"(?: (?:about|around|roughly|up to|at least|some|a total of))?"
)
EACH = _words(r"\b(?:each|ea|apiece|a piece|per \w+)\b\.?|(?<!\w)/(?:lb|pound|oz|yard)\b")
IN_ALL = _words(
    r"\b(?:in all|(?:in |a |for a )?total(?:l?ing)?(?: value| worth)?(?: of)?|altogether|together|"
    r"combined|(?:for )?the (?:lot|set|pair)|as a set)\b"
)
TOTAL = _words(r"\W*(?:for a |hoard |grand |treasure |sub)?total\b(?: \w+)?(?: of)?\W*")
EXPERIENCE = _words(rf"\W*(?:total )?(?:{NUMBER} ?xp|xp\W+{NUMBER})\W*")
PRICE_WITH_NO_COIN = _words(rf"\b(?:worth|valued?)\b\D{{0,10}}[0-9]|[(,] ?{NUMBER} each")
# What may stand between a name and its price.
_LEAD = rf"\b(?:it|they)\b|{EACH.pattern}|{IN_ALL.pattern}|{WORTH.pattern}"
BEFORE_A_PRICE = _words(rf"(?:[ ,:(\[]{{0,3}}(?:{_LEAD})){{1,4}}\W{{0,3}}$")
# "Painted with herons" and "badly bent" describe something. "Painted fan" is something.
DESCRIBES = _words(
    rf"{PLACE.pattern}|(?:with|which|but|though|very|\w{{3,}}ly)\b"
    r"|[\w-]{3,}(?:ed|en|ing)(?:$| (?:of|with|in|on|by|at|to|along|from|like|as)\b)"
)
ADJECTIVES = _words(
    r"(?:an? )?(?:gold|silver|platinum|copper|brass|ivory|ebony|large|small|huge|tiny|old|fine"
    r"|heavy|rare|ornate|black|white|red|blue|green|\w{3,}(?:ed|en))"
)
QUALITIES = _words(
    r"iron|steel|bronze|wood|oak|bone|silk|hemp|wool|canvas|dry|fresh|new|light|long|short|plain"
    r"|normal|standard|full|empty|lit|worn|spare|magic(?:al)?|rusty|dirty|sturdy|fancy|brown|gr[ae]y"
)
_ODDS = r"(?:[0-9]{1,3} ?%|[0-9]{1,2}[ -]in[ -][0-9]{1,3})"
CHANCE = _words(
    rf"(?:\bthere is )?(?:\ban? )?(?<![\w.]){_ODDS} chance (?:of|for|that there (?:is|are)) "
    rf"|^{_ODDS}(?: chance)?:? (?!of )| ?[(\[]{_ODDS}(?: chance)?[)\]]"
    rf"|(?:^|,? ){_ODDS}(?: chance)?$"
)
GONE = _words(
    r"(?:[(\[]|[,–—-] )(?:already )?(?:taken|looted|spent|sold|lost|gone|used up|drunk)(?:[)\]]|$)"
)
OF_GOODS = _words(r" of (?!.{0,40}\b(?:coins?|money|treasure|loot)\b)")
SOME = _words(rf"(?:an?|some|{NUMBER}|\w+ (?:of|to)) ")
NOTHING = _words(r"none|nil|nothing(?: of value)?|empty|no treasure")
# Before a sum, these leave it open whether it is there at all.
HEDGE = _words(r"\b(?:to|for|half(?: of)?|either|or|than|over|least|most|maybe|perhaps|owes?)$")
MAGIC = frozenset(
    ("potion", "scroll", "wand", "staff", "rod", "sword", "dagger", "shield", "map", "key")
)
STARTS_A_THING = _words(rf"(?:an?|the|some|several|another|his|her|{NUMBER}) |[0-9]|d[0-9]")


def is_valuable(name: str) -> bool:
    noun = head_noun(name)
    return noun in GEMS or noun in JEWELRY or noun in WORKS or bool(PRECIOUS.search(name))


def notable_in(text: str) -> list[str]:
    """Words for things that a party would take, where they start a phrase of their own."""
    phrases = re.findall(r"\b(?:an?|and|[0-9]+) (?=((?:[\w+-]+ ?){1,3}))", text.lower())
    found = (
        singular(word) for phrase in phrases if not is_container(phrase) for word in phrase.split()
    )
    return [word for word in found if word in GEMS or word in JEWELRY or word in MAGIC]


def is_only_a_container(name: str) -> bool:
    """A silver box or a barrel of wine has a worth of its own."""
    return is_container(name) and not (PRECIOUS.search(name) or OF_GOODS.search(name))


def is_a_label(text: str) -> bool:
    """As "Ogre's coins" is, and "500 ancient coins" is not."""
    return bool(LABEL.fullmatch(text)) and not SOME.match(text)


def is_container(name: str) -> bool:
    return bool(re.fullmatch(CONTAINERS, head_noun(name)))
