from io import BytesIO

import pytest
from django.utils.html import strip_tags

from campaign.adventures.actions.moving import enter_room
from campaign.adventures.cards import onward_from
from campaign.adventures.finding import entered_in, exploration_of, whereabouts
from campaign.adventures.models import Adventure, Occupants
from campaign.archive.restoring import restore
from campaign.core.actions.undo import undo
from campaign.core.records import Records
from campaign.fights.actions.staging import add_foes
from campaign.fights.models import Fight
from campaign.journeys.actions.dungeon import road_table, try_in_secret, wandering_table
from campaign.journeys.actions.road import come_to_town
from campaign.journeys.actions.splitting import rejoin, set_apart
from campaign.journeys.actions.tables import save_table
from campaign.journeys.march import slowest_pace
from campaign.journeys.models import Expedition, RandomTable
from campaign.play.actions.harm import damage
from campaign.play.actions.options import change_options
from campaign.search.readings import read
from campaign.tabletop.models import Creature
from rules.bands import Band
from rules.house.readback import say_when
from rules.house.reading import read_rule
from rules.monsters import Monster
from rules.time import TURN
from tests.adventures.keyed import KEY, bring_in
from tests.house_rules.playing import add_rule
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


def test_a_move_takes_turns_by_the_partys_pace_unless_the_gm_says_not(table, gm):
    def turns_to(title):
        before = table.game.now
        table.do(enter_room, rooms[title].key)
        return (table.game.now - before) / TURN

    table.do(change_options, {"wander_turns": 24})
    rooms = bring_in(table)
    gm.edit("edit_exits", rooms["Grinding floor"].key, **{f"feet-{rooms['Loft'].key}": "250"})
    assert slowest_pace(table.records)[0] == 120
    assert [turns_to(title) for title in ("Yard", "Grinding floor", "Loft")] == [0, 1, 3]
    table.set(table.character("bran"), gp=5000)
    turns_to("Grinding floor")
    assert (slowest_pace(table.records)[0], turns_to("Loft")) == (0, 9)
    gm.send("time_the_walks", table.one(Adventure).key)
    assert turns_to("Yard") == 0


def test_reading_ahead_moves_nobody_and_a_move_undoes_whole(table, gm):
    rooms = bring_in(table)
    table.do(enter_room, rooms["Yard"].key)
    before = table.game.now
    assert "A rat sleeps" in strip_tags(gm.open("room", rooms["Loft"].key).text)
    assert where(table.campaign) == {"": "1 Yard"}
    gm.send("enter_room", rooms["Loft"].key)
    table.do(undo, table.last_deed)
    assert (where(table.campaign), table.game.now) == ({"": "1 Yard"}, before)
    assert entered_in(table.records, table.one(Adventure)) == {rooms["Yard"].key}


def test_a_key_that_names_no_ways_offers_the_way_back_and_the_next_room(table):
    rooms = bring_in(table, "## 1. Hall\nDark.\n## 2. Pit\nDeep.\n## 3. Den\nFoul.")
    for title in ("Hall", "Pit"):
        table.do(enter_room, rooms[title].key)
    records = table.records
    assert [e.name for e in onward_from(records, whereabouts(records)[""])] == ["1 Hall", "3 Den"]


@pytest.mark.parametrize(
    ("title", "offered"),
    [
        ("Hall", ["3 Den", "1a Niche", "1b Closet"]),
        ("Niche", ["1 Hall", "1b Closet"]),
        ("Pit", ["4 Larder", "3 Den"]),
    ],
)
def test_lettered_parts_adjoin_their_room_and_a_mention_is_no_way_on(table, title, offered):
    key = (
        "## 1. Hall\nA door leads to room 3.\n## 1a. Niche\nDry.\n## 1b. Closet\nBare.\n"
        "## 2. Pit\nIt wants the fish in #4.\n## 3. Den\nFoul.\n## 4. Larder\nFish."
    )
    table.do(enter_room, bring_in(table, key)[title].key)
    records = table.records
    assert [each.name for each in onward_from(records, whereabouts(records)[""])] == offered


def test_a_room_is_first_entered_when_the_walk_there_ends(table):
    rooms = bring_in(table)
    table.do(enter_room, rooms["Yard"].key)
    table.do(enter_room, rooms["Loft"].key)
    assert exploration_of(table.records, rooms["Loft"]).entered == table.game.now


def test_a_title_taken_from_the_first_sentence_is_not_said_twice(table, gm):
    rooms = bring_in(
        table, "Key\n1. Two benches. Dust lies thick.\n2. An ogre. It snores.\n3. Bare."
    )
    benches, ogre = (gm.open("room", rooms[each].key).text for each in ("Two benches", "An ogre"))
    assert "<p>Dust lies thick.</p>" in benches
    assert "Start this fight" in ogre


def test_the_level_has_its_own_wandering_table(table, gm):
    text = KEY.replace("## Level 2\n", "## Level 2\n\nWandering monsters\n\n1. a\n2. b\n3. c\n")
    rooms = bring_in(table, text.replace("Wandering monsters", "Wandering monsters, level 2"))
    table.do(enter_room, rooms["Cellar"].key)
    assert wandering_table(table.records) == table.one(RandomTable).key
    table.do(enter_room, rooms["Yard"].key)
    assert wandering_table(table.records) == ""
    gm.edit("edit_level", rooms["Yard"].level.key, table=table.one(RandomTable).key)
    assert wandering_table(table.records) == table.one(RandomTable).key


def test_house_rules_hear_a_group_enter_a_room(table):
    rooms = bring_in(table)
    add_rule(table, "# Dread\nWhen a PC enters a new room\n[1 damage]")
    add_rule(table, "# Toil\nWhen a fighter enters a room\n[2 damage]")
    table.do(enter_room, rooms["Yard"].key)
    table.do(set_apart, ["bran"], "Scouts")
    for title in ("Loft", "Yard"):
        table.do(enter_room, rooms[title].key, "Scouts")
    assert [table.creature(key).hp for key in ("bran", "mira")] == [2, 7]


def test_a_room_remembers_its_survivors_its_search_and_its_notes(table, gm):
    yard = bring_in(table.in_session())["Yard"]
    table.do(enter_room, yard.key)
    table.do(add_foes, [Band(Monster("Rat", count=2, hp=(4, 5)))])
    table.do(damage, [each.key for each in table.all(Creature, character=None)], "4")
    gm.edit("end_fight", table.one(Fight).key)
    table.do(try_in_secret, ["bran"], "search")
    gm.send("add_room_note", yard.key, text="Chalked")
    shown = " ".join(strip_tags(gm.send("live", "gm").text).split())
    for words in ("Rat: 1 slain. 1 still here, with 1 HP.", "Searched.", "Session 1, Day 1"):
        assert words in shown
    gm.send("meet_survivors", table.one(Occupants).key)
    assert [(c.hp, c.max_hp) for c in table.all(Creature, character=None, removed=False)] == [
        (1, 5)
    ]


def test_foes_left_asleep_give_their_xp_only_once(table, gm):
    table.do(enter_room, bring_in(table)["Yard"].key)
    table.do(add_foes, [Band(Monster("Rat", count=2, hp=(4, 5)))])
    gm.send("add_condition", who=table.one(Creature, hp=4, character=None).key, stock="Asleep")
    gm.edit("end_fight", table.one(Fight).key)
    occupants = table.one(Occupants)
    assert (occupants.gone, occupants.survivors) == (1, [[5, 5]])


@pytest.mark.parametrize(
    ("typed", "label"),
    [
        ("2", "2 Sump"),
        ("loft", "3 Loft"),
        ("go to 2", "Go to 2 Sump"),
        ("enter loft", "Go to 3 Loft"),
    ],
)
def test_the_box_reads_a_room_and_goes_only_when_told(table, typed, label):
    table.do(enter_room, bring_in(table)["Cellar"].key)
    readings = read(table.records, typed)
    assert (readings.commands[0].label, readings.in_doubt) == (label, False)


def test_outside_an_adventure_the_box_says_whose_room_each_is(table):
    for title in ("Mill", "Tomb"):
        bring_in(table, f"# {title}\n## 1. Hall\nDark.\n## 2. Pit\nDeep.")
    hints = {each.hint for each in read(table.records, "go to 2").commands}
    assert hints >= {"Mill, Level 1", "Tomb, Level 1"}


def test_a_wilderness_has_its_places_on_the_road_and_its_own_encounters(table, gm):
    rooms = bring_in(table)
    wolves = table.do(save_table, {"name": "Moor", "text": "Wolves\nMore wolves"}).key
    gm.edit("edit_level", rooms["Yard"].level.key, table=wolves, outdoors="on")
    before = table.game.now
    for title in ("Yard", "Loft"):
        table.do(enter_room, rooms[title].key)
    assert (table.one(Expedition).place, table.game.now) == ("road", before)
    assert road_table(table.records) == wolves
    table.do(enter_room, rooms["Cellar"].key)
    assert (table.one(Expedition).place, where(table.campaign)) == ("dungeon", {"": "1 Cellar"})


def test_a_level_of_hexes_is_wilderness_from_the_start(table):
    rooms = bring_in(table, "## 0101 Ford\n\n## 0102 Tor\n\n# Level 1\n\n## 1. Gate\n\n## 2. Pit")
    assert [rooms[title].level.outdoors for title in ("Ford", "Gate")] == [True, False]


@pytest.mark.parametrize("when", ["When the party enters a new room", "When a new room is entered"])
def test_a_rule_about_a_new_room_and_nobody_runs_once(when):
    rule = read_rule(f"{when}, 1 in 6\n[encounter]")
    assert not rule.personal
    assert say_when(rule).startswith("When a room is entered, if the room is new")
