from campaign.characters.models.character import Character
from campaign.characters.models.item import Item

__all__ = ["Character", "Item"]
