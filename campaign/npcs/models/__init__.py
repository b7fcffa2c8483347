from campaign.npcs.models.npc import Npc
from campaign.npcs.models.own_monster import OwnMonster
from campaign.npcs.models.preview import Preview

__all__ = ["Npc", "OwnMonster", "Preview"]
