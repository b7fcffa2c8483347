"""Telling gems, jewelry and spell books by their names, and what such things weigh."""

import re

from rules.magic import SPELL_BOOK_WEIGHT
from rules.nouns import singular

GEM_WEIGHT = 1
JEWELRY_WEIGHT = 10

GEMS = frozenset(
    re.split(
        r"\s+",
        """gem gemstone jewel agate alexandrite amber amethyst aquamarine azurite beryl bloodstone
        carbuncle carnelian chalcedony chrysoberyl chrysoprase citrine coral crystal diamond emerald
        garnet hematite jacinth jade jasper jet lapis lazuli malachite moonstone obsidian onyx opal
        pearl peridot quartz rhodochrosite ruby sapphire sardonyx spinel starstone sunstone topaz
        tourmaline tristal turquoise zircon""",
    )
)
JEWELRY = frozenset(
    re.split(
        r"\s+",
        """jewelry jewellery amulet anklet armband armlet bangle bracelet brooch buckle cameo choker
        circlet clasp coronet crown diadem earring locket medallion necklace pendant pin ring signet
        talisman tiara torc torque""",
    )
)
# What follows these only describes the thing: a "ring of three rubies" is a ring.
DESCRIPTION = re.compile(r"[,(\[:]| (?:of|with|set|in|on|from|for|worth|studded|bearing) ")
COLLECTION = re.compile(r"^(?:an? )?(?:pieces?|pair|set|bag|pouch|handful|string) of ")
SPELL_BOOK = re.compile(r"\b(?:spell[ -]?books?|grimoires?|books? of spells)\b", re.IGNORECASE)


def head_noun(name: str) -> str:
    """The word that says what a thing is, in the singular."""
    lowered = COLLECTION.sub("", name.lower()).replace("precious stone", "gem")
    words = re.findall(r"[^\W\d_]+", DESCRIPTION.split(lowered, 1)[0])
    return singular(words[-1]) if words else ""


def usual_weight(name: str) -> int:
    """In cn, for something off the equipment list. A lot such as "6 pearls" is weighed whole."""
    noun = head_noun(name)
    if SPELL_BOOK.search(name):
        each = SPELL_BOOK_WEIGHT
    else:
        each = GEM_WEIGHT if noun in GEMS else JEWELRY_WEIGHT if noun in JEWELRY else 0
    lot = re.match(r"([0-9]{1,4}) (?![pgesc]p\b)", name)
    return each * (int(lot[1]) if lot else 1)
