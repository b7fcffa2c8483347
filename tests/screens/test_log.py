"""What the log's lines say, and which of them each reader gets."""

import re
from html import unescape

import pytest

from campaign.characters.actions.paper import make_up
from campaign.core.actions.notes import jot
from campaign.core.actions.undo import undo
from campaign.core.registry import ACTIONS
from campaign.fights.actions.staging import prepare_fight
from campaign.journeys.actions.road import travel_a_day
from campaign.play.actions import harm, rolls
from campaign.play.actions.grit import adjust_grit
from campaign.play.rolls import Ask
from campaign.screens import kinds
from campaign.screens.panels import log
from campaign.screens.scene import Scene
from tests.archive.every_entry import kinds_of_entry
from tests.support.server import ROOT

FOLDED_AWAY = re.compile(r'</summary> <ol class="log">.*?</ol>')
TRIMMINGS = re.compile(r'<span class="when">.*?</li>|<[^>]*>')


def panel(table, seat):
    return log.latest(Scene(table.campaign), seat, log.LATEST if seat.is_gm else log.FEW)


def rows(table, seat):
    """The words of each line or closed fold."""
    items = re.split("(?=<li )", FOLDED_AWAY.sub("", panel(table, seat)))[1:]
    return [" ".join(unescape(TRIMMINGS.sub("", item)).split()) for item in items]


def ids(table, seat):
    return re.findall(r'<li id="([\w-]+)"', panel(table, seat))


@pytest.fixture
def write(table):
    def entries(act, kind, count, **data):
        for _ in range(count):
            act.log(kind, **data)

    ACTIONS.add(entries)
    yield lambda *args, **data: table.do(entries, *args, **data)
    ACTIONS.remove(entries)


@pytest.fixture
def rolled(table):
    """Bran has 2 Grit, and a 4 on a save that is not yet called."""
    table.in_session().do(adjust_grit, "bran", 1)
    table.do(rolls.make_roll, "bran", Ask("poison"), dice=[4])
    return table.last_deed


def test_a_roll_is_one_line_from_its_throw_to_its_undoing(table, gm, rolled):
    def says():
        (at,) = [n for n, each in enumerate(ids(table, table.alex)) if each == f"entry-{rolled}"]
        assert sum("poison" in row for row in rows(table, table.alex)) == 1
        return rows(table, table.alex)[at]

    assert says() == "4 Bran rolls 4 on a save against poison."
    table.do(jot, "Meanwhile.")
    table.do(rolls.reroll, table.prompt("bran"), dice=[15])
    assert says().startswith("15 Bran re-rolls 15 on a save against poison. Spent 1 Grit on 4")
    table.do(rolls.keep, table.prompt("bran"))
    kept, called = table.last_deed, "15 Bran saves against poison. Spent 1 Grit on 4 15 against 12"
    assert says() == called
    gm.send("overrule", kept, failure="")
    assert says().startswith("15 Bran fails to save against poison, by the GM's word. Spent 1")
    table.do(undo, table.last_deed)
    assert says() == called
    assert rows(table, table.alex)[0] == "GM: Meanwhile."

    table.do(undo, kept)
    table.do(undo, table.last_deed)
    assert says() == "4 Bran rolls 4 on a save against poison."
    table.do(undo, rolled)
    assert "poison" not in panel(table, table.alex)
    (struck,) = [row for row in rows(table, table.gm) if "Undone." in row]
    assert "Bran fails to save" in struck


def test_the_same_die_thrown_again_is_another_line(table, rolled):
    table.do(rolls.make_roll, "bran", Ask("poison"), dice=[4])
    assert rows(table, table.alex)[:2] == [
        "4 Bran rolls 4 on a save against poison.",
        "4 Bran fails to save against poison. 4 against 12",
    ]
    table.do(undo, table.last_deed)
    table.do(rolls.keep, table.prompt("bran"))
    assert ids(table, table.alex)[0] == f"entry-{rolled}"


def test_an_attack_is_one_line_too(table, alex):
    table.in_session()
    alex.send("attack", "bran", strike=f"{table.give('bran', 'Normal sword').key}-melee", face=2)
    alex.send("reroll", table.prompt("bran"), face=[15, 1])
    attack, begins = rows(table, table.alex)
    assert (attack.startswith("15 Bran hits AC 4"), "Session 1" in begins) == (True, True)


def test_withdrawing_a_roll_takes_all_of_it(table, gm, alex, rolled):
    table.do(rolls.keep, table.prompt("bran"))
    called = table.last_deed
    gm.send("withdraw_line", called)
    assert "poison" not in alex.open("history").text
    gm.send("show_line", called)
    assert ids(table, table.alex)[0] == f"entry-{rolled}"


def test_a_roll_called_after_its_page_ends_reads_as_called_there(table, alex, write, rolled):
    write("core.note", 1, text="Between.")
    between = table.last_deed
    table.do(rolls.keep, table.prompt("bran"))
    assert "fails to save" in alex.open("log", between).text


def test_eleven_saves_fold_into_a_tally(table):
    keys = ["bran", "mira", "odo", *(table.do(make_up, "elf", 1).creature.key for _ in range(8))]
    table.do(rolls.ask_for_roll, keys, Ask("poison"))
    for key, face in zip(keys, [19, 19, *[2] * 9], strict=True):
        table.do(rolls.answer_roll, table.prompt(key), dice=[face])
    tally, asked, *_ = rows(table, table.alex)
    assert tally.startswith("11 rolls: save against poison. 2 succeed: Bran, Mira 9 fail: Odo, ")
    assert "must roll" in asked
    assert panel(table, table.alex).count("fails to save") == 9


def test_thirty_days_on_the_road_leave_room_for_what_came_before(table, write):
    table.do(jot, "Before.")
    write("journeys.meals", 30, eaten=3, days=5)
    assert [row[:12] for row in rows(table, table.alex)] == ["30 mornings.", "GM: Before."]


def test_a_run_of_deeds_folds_but_for_the_newest(table):
    for _ in range(6):
        table.do(travel_a_day, "clear", dice=[6, 6])
    said = rows(table, table.alex)
    assert (said[0][:17], said[-1][:17]) == ("The party travels", "5 days of travel.")


def test_hits_do_not_fold(table):
    for _ in range(5):
        table.do(harm.damage, ["bran"], "1")
    assert len(rows(table, table.gm)) == 5


def test_secrets_change_nothing_in_a_players_folds(table, write):
    for _ in range(30):
        write("characters.here", 1, who="Bran", here=True)
    before = panel(table, table.alex)
    write("characters.here", 2 * log.WIDEST, who="Bran", here=True, public=False)
    assert panel(table, table.alex) == before
    assert rows(table, table.alex)[1].startswith("29 comings and goings")


def test_preparation_stays_out_and_can_be_found_and_undone(table, gm, write):
    table.do(jot, "Before.")
    write("npcs.monster", 2 * log.WIDEST, name="Grue", public=False)
    fight = table.do(prepare_fight, {"name": "Ambush"})
    prepared = table.last_deed
    gm.send("remove", "fight", fight.key)
    gm.send("undo", table.last_deed)
    assert rows(table, table.gm) == ["GM: Before."]
    assert "Ambush" not in gm.open("log").text
    assert "Undo: Prepared: Ambush" in log.undoing(Scene(table.campaign))
    for page in (gm.open("history", kind="Preparation"), gm.open("search", q="ambush")):
        assert table.url("undo", prepared) in page.text


def test_every_listed_kind_exists_and_has_an_icon():
    known = kinds_of_entry()
    listed = {*kinds.DICE, *kinds.FOLDS, *kinds.REPEATS, *kinds.TALLIED, *kinds.PREPARATION}
    assert listed <= known
    icons = {path.stem for path in (ROOT / "static" / "icons").iterdir()}
    assert set(map(kinds.icon_for, known)) <= icons
