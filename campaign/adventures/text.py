"""A room's text, as the GM reads it."""

from django.utils.safestring import SafeString

from campaign.adventures.models import Room
from campaign.core.models import Seat
from campaign.core.records import Records
from campaign.journal.markdown import Reader


def laid_out(records: Records, gm: Seat, room: Room) -> SafeString:
    return Reader(records, gm).html(room.text, room)
