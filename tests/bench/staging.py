"""Campaigns to measure, all grown from the sample."""

from dataclasses import replace
from functools import cache
from io import BytesIO
from itertools import cycle, islice

from campaign.archive.restoring import restore
from campaign.characters.party import living
from campaign.core.capture import unrecorded
from campaign.core.keys import new_key
from campaign.core.models import Entry
from campaign.core.records import Records
from campaign.downtime.models import Event
from campaign.fights.actions.staging import add_foes
from campaign.hosting import sample
from campaign.hosting.sample.scripted_gm import ScriptedGm
from campaign.house_rules.models import HouseRule
from campaign.play.actions.options import change_options
from campaign.sessions.models import PlaySession
from campaign.tabletop.actions.wounds import add_wound
from campaign.tabletop.models import Creature, Timer
from campaign.town.actions.clocks import change_clock
from campaign.town.models import FactionClock
from rules.bands import Band
from rules.house.reading import read_rule
from rules.starter_bestiary import shipped_monsters
from rules.time import WEEK
from tests.support.archives import archive_of

HOUSE_RULES = (
    "When a PC drops to 0 HP\n[save vs death; pass: HP = 1, out 2d6 turns; fail: die]",
    "When a PC rolls a natural 1 to attack\nRoll 1d6\n1-5 [stunned 1 round]\n6 [lose weapon]",
    "When a fighter rolls a natural 20 to attack\n[double damage]",
    'When a PC carrying "Great helm" is hit, after damage is rolled\nOffer "Lose it?" [no damage]',
    'When a fighter fells a foe in melee\nOffer "Cleave?" [attack again]',
    "Button for a PC, in town, once a week\nRoll 1d6 as Spree\n[pay Spree x 100 gp]",
    "Button for a PC, once a fight\n[heal 1d3]",
    "Always, for a fighter with STR 15 or more\n[+1 damage]",
    "Always, for a PC wearing a helm\n[+1 DEF]",
    'Each morning, for a PC carrying "Silver ring"\n[save vs poison; fail: lose 1 CON]',
)


@cache
def _archive(fighting):
    gm = ScriptedGm(restore(BytesIO(archive_of(sample.load()))))
    if fighting:
        gm.do(
            add_foes,
            [Band(replace(shipped_monsters()[kind], count=8)) for kind in ("goblin", "orc")],
        )
    # So that no two hits draw the same row, which would flatter the caches.
    Creature.objects.filter(campaign=gm.gm.campaign, died_at=None).update(hp=90_000, max_hp=90_000)
    return archive_of(gm.gm.campaign)


def table(*, fighting=True):
    """Eight characters, against sixteen foes. Returns the GM's seat."""
    return restore(BytesIO(_archive(fighting)))


def targets(gm):
    """Characters and foes by turns."""
    alive = Creature.objects.filter(campaign=gm.campaign, died_at=None).order_by("pk")
    sides = [
        alive.filter(character__isnull=foes).values_list("key", flat=True) for foes in (False, True)
    ]
    return cycle([key for pair in zip(cycle(sides[0]), sides[1]) for key in pair])


def wounded():
    gm = ScriptedGm(table(fighting=False))
    # What is secret stops the clock when it comes due.
    for model in (Timer, Event):
        model.objects.filter(campaign=gm.gm.campaign).update(secret=False)
    # So does a faction's clock that fills.
    for clock in Records(gm.gm.campaign).all(FactionClock):
        gm.do(change_clock, clock.key, {"every": None})
    gm.do(change_options, {"overnight_healing": "natural"})
    for character in living(Records(gm.gm.campaign)):
        gm.do(add_wound, character.creature.key, "Broken Bone", "chest", 12 * WEEK)
    Creature.objects.filter(campaign=gm.gm.campaign, died_at=None).update(hp=1, max_hp=40)
    return gm.gm


def with_house_rules():
    """Fifty, of the sorts that groups write. Five hear every hit, and then do not apply."""
    gm = table()
    for number, text in enumerate(HOUSE_RULES * 5):
        read_rule(text := f"# Rule {number}\n{text}")
        with unrecorded():
            HouseRule(campaign=gm.campaign, text=text).save()
    return gm


def with_history(sessions):
    """Each session has a recap, and 200 entries copied from the sample's."""
    gm = table()
    campaign = gm.campaign
    entries = cycle(list(campaign.entries.values()))
    campaign.entries.all().delete()
    for number in range(sessions):
        session = PlaySession(
            campaign=campaign, number=number, started=0, ended=0, recap="We went on. " * 150
        )
        with unrecorded():
            session.save()
        rows = (
            {**row, "id": None, "key": (key := new_key()), "deed": key, "session_key": session.key}
            for row in islice(entries, 200)
        )
        Entry.objects.bulk_create(Entry(**row) for row in rows)
    return gm
