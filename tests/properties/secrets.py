"""Secrets to plant in random play, each with a mark of its own, and when each may be known."""

import re
from dataclasses import replace
from datetime import date

from campaign.characters.actions import gear
from campaign.characters.models import Item
from campaign.core.actions import notes
from campaign.core.codec import to_data
from campaign.core.models import Ruling
from campaign.downtime.actions import calendar
from campaign.downtime.models import Event
from campaign.fights.actions import staging
from campaign.fights.models import Group
from campaign.house_rules.models import HouseRule
from campaign.journeys.actions import tables
from campaign.npcs.actions import named
from campaign.npcs.models import Npc
from campaign.sessions.actions import writing
from campaign.tabletop.actions import timers
from campaign.tabletop.models import Timer
from rules.bands import Band
from rules.starter_bestiary import shipped_monsters
from rules.time import TURN, day_of
from tests.properties.call import call

MARK = re.compile(r"hush\d+x", re.IGNORECASE)


def mark(w):
    return f"Hush{w.chance.randrange(10**9)}x"


def beast(w):
    goblin = shipped_monsters()["goblin"]
    return replace(goblin, name=mark(w), count=w.pick(1, 2), special=mark(w))


def masked(w):
    npc = w.pick(*w.table.all(Npc, statistics__isnull=False))
    return call([Band(npc.monster, alias="Masked rider", npc=npc.key)])


def cursed(w):
    hidden = {"true_name": mark(w), "identified": False, "charges": 3, "quantity": w.pick(1, 2)}
    return call(w.pick(w.who, "stash"), {"name": "Odd ring", **hidden})


PLANTINGS = [
    (notes.jot, lambda w: call(mark(w), w.pick(notes.GM_ONLY, w.table.bea.key))),
    (notes.roll_dice, lambda w: call("1d6", mark(w), notes.GM_ONLY)),
    (notes.rule, lambda w: call(mark(w), date(2030, 1, 1), secret=True)),
    (timers.add_timer, lambda w: call(mark(w), w.pick(1, TURN, 50 * TURN), secret=True)),
    (gear.add_item, cursed),
    (calendar.save_event, lambda w: call({"name": mark(w), "day": day_of(w.now) + 1, "secret": 1})),
    (tables.save_table, lambda w: call({"name": mark(w), "text": f"{mark(w)}\n1d2 goblins"})),
    (writing.write_up_session, lambda w: call("", {"prep": mark(w)})),
    (staging.prepare_fight, lambda w: call({"name": mark(w), "notes": mark(w)})),
    (staging.add_foes, lambda w: call([Band(beast(w), hidden=w.maybe)])),
    (staging.add_foes, masked),
    (
        named.save_npc,
        lambda w: call({"name": mark(w), "secrets": mark(w), "statistics": to_data(beast(w))}),
    ),
]


def marks_in(*texts):
    return {found.lower() for text in texts for found in MARK.findall(text)}


def given_away(table):
    """The marks that the GM has chosen to show."""
    return marks_in(
        *(timer.label for timer in table.all(Timer, secret=False)),
        *(ruling.text for ruling in table.all(Ruling, secret=False)),
        *(rule.text for rule in table.all(HouseRule, secret=False)),
        *(event.name for event in table.all(Event, secret=False)),
        *(item.name for item in table.all(Item)),
        *(npc.name for npc in table.all(Npc, revealed=True)),
        *(group.band.monster.name for group in table.all(Group) if is_named(group.band)),
    )


def is_named(band):
    return band.name_known and not band.hidden
