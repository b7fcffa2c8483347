import pytest

from campaign.core.actions.undo import undo
from campaign.journal.models import Page
from campaign.journal.saving import save_page, set_removed
from campaign.npcs.actions.named import save_npc
from campaign.play.actions.clock import pass_time
from campaign.tabletop.models import Timer
from campaign.town.factions import people_of, places_of
from campaign.town.models import FactionClock
from rules.time import DAY, WEEK
from tests.properties.world import stored_state
from tests.search.test_box import enter
from tests.town.setting import wind, write


@pytest.fixture
def faction(table):
    return write(table, "The Red Hand", body="They hold [[The mill]].", secret="And [[The abbey]].")


def filled(table):
    return table.one(FactionClock).filled


def test_a_factions_page_lists_what_each_reader_may_know(table, faction, alex):
    for title in ("The mill", "The abbey", "The ford"):
        write(table, title, "place")
    write(table, "The docks", "place", body="Run by [[The Red Hand]].")
    write(table, "The crypt", "place", secret="Used by [[The Red Hand]].")
    member = {"faction": "red hand", "revealed": True}
    table.do(save_npc, member | {"name": "Ada", "place": "Eel Street"})
    table.do(save_npc, member | {"name": "Bors", "withheld": ["faction"], "place": "Ford"})
    table.do(save_npc, member | {"name": "Cole", "revealed": False})
    table.do(save_npc, {"name": "Dun", "revealed": True})

    def listed(seat):
        people = people_of(table.records, seat, page := table.one(Page, key=faction))
        places = places_of(seat, page, people)
        return [npc.name for npc in people], {name.removeprefix("The ") for name, _ in places}

    openly = {"Eel Street", "docks", "mill"}
    assert listed(table.alex) == (["Ada"], openly)
    assert listed(table.gm) == (["Ada", "Bors", "Cole"], openly | {"abbey", "crypt", "ford"})
    assert "Eel Street" in alex.open("journal_page", faction).text

    # The old title may have been a slip, so only the GM is told that the two are one.
    save_page(table.gm, faction, {"title": "The Crimson Fist"}, 1)
    assert (listed(table.gm)[0], listed(table.alex)[0]) == (["Ada", "Bors", "Cole"], [])


def test_a_faction_that_only_npcs_name_is_offered_a_page(table, gm, faction):
    for name in ("The Red Hand", "The Eel Guild"):
        table.do(save_npc, {"name": "Ada", "faction": name})
    assert gm.open("factions").context["unwritten"] == ["The Eel Guild"]
    form = gm.open("edit_page", kind="faction", title="The Eel Guild").context["form"]
    assert (form["kind"].value(), form["title"].value()) == ("faction", "The Eel Guild")


def test_downtime_that_a_clock_cuts_short_reports_the_days_that_passed(table, gm, faction):
    table.set(table.creature("bran"), hp=1)
    gm.send("add_clock", faction, name="Seize the mill", segments=2, filled=0, every="2 days")
    gm.send("downtime", quick="4 weeks")
    gm.send("stop_clock")
    assert "Bran regains 9 HP, and is at 10 of 10" in table.log


def test_a_clock_ticks_with_time_and_stops_it_when_full(table, gm, alex, faction):
    gm.send("add_clock", faction, name="Seize the mill", segments=3, filled=0, every="1 week")
    start, before = table.game.now, stored_state(table)
    gm.send("downtime", quick="4 weeks")
    assert (filled(table), table.game.now) == (3, start + 3 * WEEK)
    (alert,) = table.prompts()
    assert (alert.gm_only, alert.data["label"]) == (True, "The Red Hand: Seize the mill")
    theirs = alex.open("log"), alex.open("play"), alex.open("journal_page", faction)
    assert not any("Seize" in page.text for page in theirs)

    deed = table.last_deed
    gm.send("dismiss", alert.key)
    assert (table.game.now, table.all(Timer)) == (start + 4 * WEEK, [])
    table.do(undo, deed, [table.last_deed])
    assert stored_state(table) == before


def test_the_gm_ticks_a_clock_and_turns_it_back(table, gm, faction):
    key = wind(table, faction, filled=2, every=DAY)
    assert f"#clock-{key}" in gm.open("search", q="seize").text
    enter(gm, "tick seize the mill")
    assert (len(table.prompts()), table.all(Timer)) == (1, [])
    assert "full already" in gm.send("tick_clock", key).text
    gm.send("tick_clock", key, back="")
    assert (filled(table), len(table.all(Timer))) == (2, 1)


def test_only_a_new_pace_starts_the_wait_again(table, gm, faction):
    key, start = wind(table, faction, every=WEEK), table.game.now
    table.do(pass_time, 2 * DAY)
    gm.edit("edit_clock", key, name="Burn the mill", filled=1)
    assert table.one(Timer).due == start + WEEK
    gm.edit("edit_clock", key, every="3")
    assert table.one(Timer).due == start + 5 * DAY
    gm.edit("edit_clock", key, every="", filled=9)
    assert (filled(table), table.all(Timer)) == (3, [])


def test_nothing_ticks_in_the_trash(table, gm, faction):
    key = wind(table, faction, every=DAY)
    gm.send("remove", "factionclock", key)
    table.do(pass_time, DAY)
    gm.send("bring_back", "factionclock", key)
    set_removed(table.one(Page), removed=True)
    table.do(pass_time, DAY)
    assert filled(table) == 0
    gm.send("bring_back", "page", faction)
    table.do(pass_time, DAY)
    assert filled(table) == 1
