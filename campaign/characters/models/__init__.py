from campaign.characters.models.character import Character, Status
from campaign.characters.models.extra import Extra, ExtraValue
from campaign.characters.models.homebrew import Homebrew
from campaign.characters.models.item import Item, Place
from campaign.characters.models.known_spell import KnownSpell
from campaign.characters.models.purse import Stash
from campaign.characters.models.skill import Skill
from campaign.characters.models.spoil import Spoil

__all__ = [
    "Character",
    "Extra",
    "ExtraValue",
    "Homebrew",
    "Item",
    "KnownSpell",
    "Place",
    "Skill",
    "Spoil",
    "Stash",
    "Status",
]
