import pytest
from django.core.management import call_command

from campaign.adventures.finding import levels_of, room_of
from campaign.adventures.models import Room
from campaign.characters.party import living
from campaign.core.models import Campaign
from campaign.core.records import Records
from campaign.tabletop.health import Health
from campaign.tabletop.models import Prompt, Timer, Wound

pytestmark = pytest.mark.django_db


def test_the_sample_loads_once_in_mid_play_with_nobody_about_to_die():
    for _ in range(2):
        call_command("demo")
    records = Records(Campaign.objects.get())
    party = [each.creature for each in living(records) if each.creature.is_pc]
    assert len(party) == 6
    assert all(Health(records, creature).can_act for creature in party)
    assert records.all(Wound)
    assert any(timer.kind == "custom" for timer in records.all(Timer))
    assert not records.all(Prompt)
    hall = room_of(records)
    assert str(hall) == "4 The hall of tallies"
    for level in levels_of(records, hall.level.adventure):
        rooms = {room.key: room for room in records.where(Room, level=level) if room.number}
        written = {
            (r.number, rooms[w.to].number, w.side, w.is_secret)
            for r in rooms.values()
            for w in r.ways
            if w.to in rooms
        }
        plan = level.plan
        drawn = {(c.key, e.to, e.side, e.is_secret) for c in plan.chambers for e in plan.exits(c)}
        assert written == drawn
        assert level.table
