from campaign.core.models.campaign import Campaign
from campaign.core.models.entry import Entry, UndoRecord
from campaign.core.models.game import Game
from campaign.core.models.moment import MomentField
from campaign.core.models.prose import ProseField, Version
from campaign.core.models.record import Record, Trashable
from campaign.core.models.ruling import Ruling
from campaign.core.models.searchable import Searchable
from campaign.core.models.seat import Role, Seat

__all__ = [
    "Campaign",
    "Entry",
    "Game",
    "MomentField",
    "ProseField",
    "Record",
    "Role",
    "Ruling",
    "Searchable",
    "Seat",
    "Trashable",
    "UndoRecord",
    "Version",
]
