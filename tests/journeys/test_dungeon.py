import pytest

from campaign.characters.models import Item
from campaign.fights.actions.staging import add_foes
from campaign.fights.models import Fight, Group
from campaign.journeys.actions.tables import save_table
from campaign.journeys.models import RandomTable
from campaign.play.actions.harm import damage
from campaign.tabletop.models import Prompt, Timer
from rules.bands import Band
from rules.monsters import Monster
from rules.time import HOUR, TURN


@pytest.fixture
def crypt(table, gm):
    gm.edit("edit_table", name="Crypt", text="1-3 Giant rats (1d4), starving\n4-6 A draft")
    gm.send("use_table", table.one(RandomTable).key)
    gm.send("delve")


def test_a_torch_burns_down_warns_and_goes_out(table, gm, alex):
    alex.send("light", table.give("bran", "Torch", quantity=2).key)
    gm.send("pass_time", span="5 turns")
    assert (table.one(Item, flame="").quantity, table.log[-1]) == (1, "Bran's torch is guttering")
    gm.send("pass_time", span="1 turn")
    assert table.log[-1] == "Bran's torch goes out. No light is left burning"
    assert table.one(Item).quantity == 1


def test_a_lantern_needs_oil(table, alex):
    lantern = table.give("bran", "Lantern").key
    assert "no oil" in alex.send("light", lantern).text
    table.give("bran", "Oil flask")
    alex.send("light", lantern)
    assert ([item.name for item in table.all(Item)], table.one(Timer).due - table.game.now) == (
        ["Lantern"],
        24 * TURN,
    )


@pytest.mark.usefixtures("crypt")
def test_a_wanderer_stops_the_clock_in_secret_and_starts_a_fight(table, gm, alex):
    gm.send("pass_time", span="2 hours", face=[2, 1, 2, 3])
    assert table.game.now == 8 * HOUR + 4 * TURN
    assert "rats" not in alex.open("play").text
    gm.send("fight_encounter", table.one(Prompt).key)
    assert (str(table.one(Group)), table.game.heading_for) == ("Giant Rat × 3", None)


@pytest.mark.usefixtures("crypt")
def test_an_unanswered_wanderer_does_not_hold_up_the_next_turn(table, gm):
    gm.send("pass_time", span="2 turns", face=[1, 5])
    gm.send("pass_time", span="1 turn")
    assert table.game.now == 8 * HOUR + 3 * TURN


@pytest.mark.usefixtures("crypt")
def test_a_rest_falls_due_and_is_taken(table, gm):
    gm.send("pass_time", span="5 turns", face=[6, 6])
    assert table.log[-1] == "The party needs a turn of rest"
    gm.send("rest_a_turn", face=6)
    assert table.one(Timer, kind="weary").due - table.game.now == 5 * TURN


@pytest.mark.usefixtures("crypt")
@pytest.mark.parametrize(
    ("route", "data"), [("pass_time", {"span": "3 weeks"}), ("rest", {"safe": "on"})]
)
def test_nothing_wanders_into_a_long_wait_or_a_safe_night(table, gm, route, data):
    assert gm.send(route, real_dice="on", **data).status_code == 204
    assert (table.game.heading_for, table.prompts()) == (None, [])


def test_resting_from_one_morning_to_the_next_stays_in_the_dungeon(table, gm):
    table.set(table.game, now=6 * HOUR)
    gm.send("delve")
    gm.send("rest", safe="on")
    assert 'id="places-dungeon"' in gm.open("gm").text


def test_secret_rolls(table, gm):
    table.set(table.character("mira"), class_key="thief")
    table.set(table.character("odo"), class_key="elf", strength=16)
    gm.send("secret_roll", deed="listen", face=[2, 30, 2])
    gm.send("secret_roll", deed="door", who="odo", face=4)
    gm.send("secret_roll", deed="open_locks", who="mira", face=99)
    assert table.log == [
        "Listening: Mira, Odo succeed",
        "Forcing a door: Odo succeeds",
        "Mira fails at open locks",
    ]
    assert not table.campaign.entries.filter(public=True)


def test_the_unconscious_do_not_listen(table, gm):
    gm.send("add_condition", who=["bran", "mira"], stock="Asleep")
    gm.send("secret_roll", deed="listen", face=1)
    assert table.log[-1] == "Listening: Odo succeeds"


def test_marching_order_and_the_slowest_pace(table, gm):
    table.set(table.character("mira"), gp=900)
    gm.send("move_up", "odo")
    gm.send("move_up", "bran")
    assert table.log[-1] == "Marching order: Odo, Mira, Bran"
    assert "<b>60′</b> <small>Mira" in gm.open("gm").text


def test_a_tables_faults_are_shown(table, gm):
    table.do(save_table, {"name": "Holes", "text": "1-2 a\n4 b"})
    assert "nothing is listed for 3" in gm.open("tables").text
    assert "low to high" in gm.send("edit_table", name="Bad", text="3-1 a\n4 b").text


def test_a_hidden_group_is_seen_by_its_own_players_and_by_all_when_it_rejoins(table, gm, alex, bea):
    gm.send("set_apart", who="mira", name="Scouts", hidden="on")
    gm.send("hit_points", who="mira", way="damage", pad=3)
    seen = [
        ("takes 3" in page, "hp-mira" in page)
        for page in (v.open("play").text for v in (alex, bea))
    ]
    assert seen == [(False, False), (True, True)]
    gm.send("rejoin", name="Scouts")
    assert "takes 3" in alex.open("play").text


def test_a_group_apart_rests_and_fights_by_itself(table, gm):
    gm.send("hit_points", who=["bran", "mira"], way="damage", pad=3)
    gm.send("set_apart", who="mira", name="Scouts")
    gm.send("rest", safe="on", apart="Scouts")
    gm.send("add_foes", name="Orc", apart="Scouts")
    assert [(c.hp, c.lost_in_fight) for c in map(table.creature, ("bran", "mira"))] == [
        (7, None),
        (10, 0),
    ]
    gm.send("rejoin", name="Scouts")
    assert table.creature("bran").lost_in_fight == 0


@pytest.mark.usefixtures("crypt")
def test_a_rest_after_a_fight_is_the_turn_of_rest(table, gm):
    gm.send("pass_time", span="3 turns", face=6)
    table.set(table.creature("bran"), hp=5)
    table.do(add_foes, [Band(Monster("Rat"))])
    table.do(damage, ["bran"], "1")
    gm.edit("end_fight", table.one(Fight).key)
    gm.send("take_breather", table.one(Prompt, kind="aftermath").key, face=[3] * 3)
    assert table.one(Timer, kind="weary").due - table.game.now == 5 * TURN
