"""The sample's calendar, tables, faces and foes."""

from dataclasses import replace
from datetime import date

from campaign.characters.models import Item
from campaign.core.actions.notes import rule
from campaign.core.keys import new_key
from campaign.downtime.actions import calendar, treasure
from campaign.fights.actions import staging
from campaign.hosting.sample.scripted_gm import ScriptedGm
from campaign.house_rules.actions import editing
from campaign.journal.models import Page
from campaign.journal.saving import save_page
from campaign.journeys.actions import dungeon, light, tables
from campaign.npcs.actions import named
from campaign.play.actions import options
from campaign.town.actions import clocks, orders, rumors
from rules.almanac import Almanac, Date
from rules.bands import Band
from rules.starter_bestiary import shipped_monsters
from rules.time import WEEK

MONTHS = ("Thaw", "Seedtime", "Blossom", "Haymonth", "Highsun", "Reaping", "Mistfall", "Longnight")
BARROW = """d8
1-2 2d4 goblins, arguing over a boot
3-4 3d4 giant rats
5 1d6 skeletons
6 1d4 zombies, still in their burial finery
7 A ghoul
8 A cold wind that smells of lilies"""
MARCHES = """2d6
2 An ogre with a toothache
3-5 2d4 wolves
6-8 A peddler with 1d6 mules
9-11 1d8 bandits
12 A funeral with no mourners"""
RUMORS = """d6
1 The ferryman will not cross after dark, at any price.
2 A bell rings under the marsh when someone is about to drown.
3 Goblins have been paying for bread with very old coins. (T)
4 The dead kings keep accounts, and collect.
5 Salt on the threshold keeps the barrow folk in. It does not keep them out. (F)
6 Mother Aldith has 2d4 guests whom nobody has seen eat."""
GRAVE_GOODS = """2d6
4 or less  Dust, and a cough.
5-7        3d6 copper rings on a cord
8-9        A horn cup with a silver rim
10+        [roll Regalia]

## Regalia
A circlet of bog iron
An amber eye, still warm
A key to a door in no wall"""
NPCS = (
    {
        "name": "Mother Aldith",
        "attitude": "friendly",
        "place": "Fenwick Ferry",
        "known": "Keeps the inn, and buys grave goods with no questions.",
        "secrets": "She sells them on to the Pale Court.",
        "revealed": True,
    },
    {
        "name": "The Reeve of Bones",
        "faction": "The Pale Court",
        "secrets": "Sleeps under the third barrow.",
    },
)


PAGES = (
    (
        "place",
        "public",
        "Fenwick Ferry",
        "Nine houses and a rope. [[Mother Aldith]] keeps the inn.",
        "The ferryman reports to [[The Pale Court]].",
    ),
    (
        "quest",
        "public",
        "The drowned bell",
        "Bring the bell back to [[Fenwick Ferry]] before the Eel Fair.\n\n- [[Bran]] swore "
        "to it\n- 300 gp on delivery",
        "",
    ),
    (
        "faction",
        "gm",
        "The Pale Court",
        "Seven dead kings, and [[The Reeve of Bones]] who keeps their accounts.",
        "",
    ),
    (
        "handout",
        "gm",
        "Words over the door",
        "> Three knocks for a guest,\n> two for a thief,\n> and one for the Reeve.",
        "",
    ),
)


def build(gm: ScriptedGm) -> None:
    gm.do(options.change_options, {"track_rations": True})
    almanac = Almanac(tuple((name, 35) for name in MONTHS)).with_day(23, Date(412, 6, 9))
    gm.do(calendar.set_calendar, almanac)
    gm.do(calendar.save_event, {"name": "Eel Fair at Fenwick Ferry", "day": 30})
    gm.do(calendar.save_event, {"name": "The Pale Court wakes", "day": 41, "secret": True})
    for name, text in (("In the barrows", BARROW), ("On the marches", MARCHES)):
        table = gm.do(tables.save_table, {"name": name, "text": text})
        gm.do(tables.use_table, table.key, on_the_road=text == MARCHES)
    for name, text in (("Rumors", RUMORS), ("Grave goods", GRAVE_GOODS)):
        gm.do(tables.save_table, {"name": name, "text": text, "pinned": True})
    for slug in ("cleave", "fumbles", "carousing"):
        gm.do(editing.add_from_library, slug)
    for page in PAGES:
        save_page(
            gm.gm,
            new_key(),
            dict(zip(("kind", "audience", "title", "body", "secret"), page, strict=True)),
        )
    _stir_up_the_town(gm)
    gm.do(rule, "A torch dropped in water is out for good.", date.today())
    for values in NPCS:
        gm.do(named.save_npc, values)
    room = gm.do(staging.prepare_fight, {"name": "The guardroom", "notes": "The ogre is asleep."})
    monsters = shipped_monsters()
    gm.do(
        staging.add_foes,
        [Band(replace(monsters["goblin"], count=8)), Band(replace(monsters["ogre"], count=1))],
        room.key,
    )


def _stir_up_the_town(gm: ScriptedGm) -> None:
    court = Page.objects.get(campaign=gm.gm.campaign, kind="faction").key
    gm.do(clocks.add_clock, court, {"name": "Buy back the bell", "filled": 2, "every": WEEK})
    gm.do(clocks.add_clock, court, {"name": "Learn who robbed the barrow", "segments": 4})
    gm.do(calendar.save_event, {"name": "Market day", "day": 26, "every": 1, "unit": "week"})
    salt = {
        "text": "Salt on the threshold keeps the barrow folk in. It does not keep them out.",
        "truth": "false",
        "secrets": "Mother Aldith sells salt.",
    }
    hearers = [gm.key("Bran"), gm.key("Mira")]
    gm.do(rumors.tell_rumor, gm.do(rumors.save_rumor, salt).key, hearers, "Mother Aldith")
    errand = "Next time we are in town, I ask who bought the old coins."
    gm.as_player("Bea").do(orders.order_in_words, gm.key("Mira"), errand)


def descend(gm: ScriptedGm) -> None:
    party = [
        gm.key(name) for name in ("Bran", "Mira", "Odo", "Ysolde", "Hob", "Vex", "Tam", "Nell")
    ]
    hoard = ["840 sp, 310 gp", "Amber torc, 400 gp", "3 garnets, 50 gp each"]
    gm.do(treasure.find_treasure, "the first barrow", hoard, party)
    gm.do(dungeon.delve, inside=True)
    brans = Item.objects.filter(campaign=gm.gm.campaign, character__creature__name="Bran")
    gm.do(light.light, brans.get(base="Torch").key)
