from campaign.adventures.models.key import Adventure, Level, Room, RoomNote, Way
from campaign.adventures.models.memory import Exploration, Occupants, Passage, Taking, Whereabouts

__all__ = [
    "Adventure",
    "Exploration",
    "Level",
    "Occupants",
    "Passage",
    "Room",
    "RoomNote",
    "Taking",
    "Way",
    "Whereabouts",
]
