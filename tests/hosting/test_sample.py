import pytest
from django.core.management import call_command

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
