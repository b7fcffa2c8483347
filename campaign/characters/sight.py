from campaign.characters.split_party import Sight, in_sight, sight_of

__all__ = ["Sight", "in_sight", "sight_of"]
