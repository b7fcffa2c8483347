import pytest

from campaign.journeys.models import Expedition
from campaign.tabletop.models import Prompt, Timer
from rules.time import HOUR, describe_moment
from tests.support.table import Table


@pytest.fixture
def table(db):
    return Table("cyclopedia_house", track_rations=True)


def test_a_day_covers_miles_eats_and_camps(table, gm):
    table.give("bran", "Iron rations (day)", quantity=7)
    table.set(table.creature("odo"), hp=5)
    gm.send("travel", terrain="forest", face=[6, 6])
    assert (describe_moment(table.game.now), table.creature("odo").hp) == ("Day 2, 06:00", 6)
    assert table.log[1:3] == [
        "The party covers 16 miles (forest) and camps",
        "3 rations are eaten. The food runs out after one more day",
    ]


def test_with_no_meal_there_is_no_healing(table, gm):
    table.give("odo", "Standard rations (day)")
    gm.send("hit_points", who=["mira", "odo"], way="damage", pad=5)
    gm.send("pass_time", span="3 days")
    assert [table.creature(key).hp for key in ("mira", "odo")] == [5, 6]
    assert sum("hungry" in line for line in table.log) == 2


def test_it_stops_at_an_encounter_and_can_go_on(table, gm):
    gm.send("travel", face=[6, 1])
    assert describe_moment(table.game.now) == "Day 1, 12:00"
    gm.send("dismiss", table.one(Prompt).key)
    assert describe_moment(table.game.now) == "Day 2, 06:00"


def test_only_the_gm_knows_that_they_are_lost(table, gm, alex):
    gm.send("travel", face=[1, 4, 6])
    assert "stray back" in gm.open("gm").text
    assert "lost" not in alex.open("play").text


def test_the_gm_edits_a_terrain(table, gm):
    gm.edit("terrains", **{"clear-percent_of_pace": 50})
    assert "12 miles a day" in gm.open("gm").text.partition('value="clear"')[2].split("</p>")[0]


def test_a_fight_started_by_hand_ends_the_days_march(table, gm):
    gm.send("travel", face=[6, 1])
    gm.send("add_foes", name="Orc")
    assert (table.game.heading_for, table.prompts(), table.all(Timer)) == (None, [], [])


def test_someone_who_cannot_move_is_named(table, gm):
    table.set(table.character("mira"), gp=2500)
    assert "Mira carries too much" in gm.send("travel").text


@pytest.mark.parametrize(
    ("hour", "ends"), [(23, "Day 2, 15:00"), (4, "Day 1, 20:00"), (6, "Day 2, 06:00")]
)
def test_a_days_travel_takes_a_day_at_most(table, gm, hour, ends):
    table.set(table.game, now=hour * HOUR)
    gm.send("travel", face=[6, 6])
    assert ends in gm.open("gm").text
    assert describe_moment(table.game.now) == ends


def test_an_encounter_that_is_passed_by_says_so(table, gm):
    gm.send("travel", face=[6, 1])
    gm.send("dismiss", table.one(Prompt).key)
    assert "The encounter passes without a fight." in gm.open("gm").text


def test_an_encounter_holds_up_no_move_after_the_gm_stays_there(table, gm):
    gm.send("travel", face=[6, 1])
    gm.send("stop_clock")
    gm.send("pass_time", span="1 turn")
    assert describe_moment(table.game.now) == "Day 1, 12:10"


def test_the_party_is_where_its_last_move_left_it(table, gm):
    def after(name, **data):
        gm.send(name, **data)
        return table.records.only(Expedition).place

    assert after("delve") == "dungeon"
    assert after("delve", leave="") == "town"
    assert after("travel", terrain="road", face=[6, 6]) == "road"
    assert (after("delve"), after("delve", leave="")) == ("dungeon", "road")
    assert after("downtime", span="1 day") == "town"
    assert (after("delve"), after("take_the_road")) == ("dungeon", "road")
    assert (after("come_to_town"), table.log[-1]) == ("town", "The party comes to town")
