from campaign.npcs.models.draft import Draft
from campaign.npcs.models.npc import Npc
from campaign.npcs.models.own_monster import OwnMonster

__all__ = ["Draft", "Npc", "OwnMonster"]
