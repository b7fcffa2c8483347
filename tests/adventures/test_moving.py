from io import BytesIO

from campaign.adventures.actions.moving import enter_room
from campaign.adventures.finding import whereabouts
from campaign.archive.restoring import restore
from campaign.core.records import Records
from campaign.journeys.actions.road import come_to_town
from campaign.journeys.actions.splitting import rejoin, set_apart
from tests.adventures.keyed import bring_in
from tests.support.archives import archive_of


def where(campaign):
    return {apart: str(each.room) for apart, each in whereabouts(Records(campaign)).items()}


def test_a_split_party_is_in_two_rooms_until_it_rejoins(table):
    rooms = bring_in(table)
    table.do(enter_room, rooms["Yard"].key)
    table.do(set_apart, ["bran"], "Scouts")
    table.do(enter_room, rooms["Loft"].key)
    assert where(table.campaign) == {"": "3 Loft", "Scouts": "1 Yard"}
    assert where(restore(BytesIO(archive_of(table.campaign))).campaign) == where(table.campaign)
    table.do(rejoin, "Scouts")
    assert where(table.campaign) == {"": "3 Loft"}
    table.do(come_to_town)
    assert where(table.campaign) == {}
