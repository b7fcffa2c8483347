from campaign.tabletop.models.condition import Condition, Modifying
from campaign.tabletop.models.creature import Creature, bounded
from campaign.tabletop.models.prompt import Prompt
from campaign.tabletop.models.timer import Timer
from campaign.tabletop.models.wound import Wound

__all__ = ["Condition", "Creature", "Modifying", "Prompt", "Timer", "Wound", "bounded"]
