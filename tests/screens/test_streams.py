"""Against the real server, with no browser."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import replace

import pytest

from campaign.core.actions.notes import jot
from campaign.fights.actions.staging import add_foes
from campaign.play.actions import harm, rolls
from campaign.play.actions.options import change_options
from campaign.play.rolls import Ask
from campaign.tabletop.models import Creature
from rules.bands import Band
from rules.starter_bestiary import shipped_monsters
from tests.support.partials import swaps_in
from tests.support.remote import Remote
from tests.support.table import Table


@pytest.fixture
def remote(server):
    with ExitStack() as stack:
        yield lambda seat: stack.enter_context(Remote(server.origin + seat.link))


@pytest.fixture
def table(server):
    return Table("cyclopedia_house").in_session()


def at_once(*requests):
    with ThreadPoolExecutor(len(requests)) as pool:
        return sorted(pool.map(lambda request: request().status_code, requests))


def test_200_simultaneous_hits_all_count(table, remote):
    table.set(table.creature("bran"), hp=500, max_hp=500)
    gm = remote(table.gm)
    hits = [
        lambda n=n: gm.act("hit-points/", f"t{n}", who="bran", way="damage", pad=1)
        for n in range(200)
    ]
    assert at_once(*hits) == [204] * 200
    assert table.creature("bran").hp == 300


def test_one_tap_sent_ten_times_at_once_counts_once(table, remote):
    gm = remote(table.gm)
    tap = [lambda: gm.act("hit-points/", "same", who="bran", way="damage", pad=1)]
    assert at_once(*tap * 10) == [204] * 10
    assert table.creature("bran").hp == 9


def test_two_people_spending_the_last_grit_spend_it_once(table, remote):
    table.do(harm.damage, ["odo"], "12")
    table.do(rolls.make_roll, "bran", Ask("poison"), dice=[5])
    gm, alex, prompt = remote(table.gm), remote(table.alex), table.prompt("bran")
    statuses = at_once(
        lambda: gm.act(f"do/reroll/{prompt}/", face=9),
        lambda: alex.act("creatures/bran/help/grit/odo/"),
    )
    assert (statuses, table.character("bran").grit) == ([204, 409], 0)


def test_more_viewers_than_database_connections_all_get_only_what_changed(table, remote):
    gm, display = remote(table.gm), remote(table.display)
    with ExitStack() as stack:
        streams = [stack.enter_context(display.watching("display")) for _ in range(15)]
        assert all("clock" in next(stream) for stream in streams)
        gm.act("hit-points/", who="bran", way="damage", pad=1)
        assert all(set(next(stream)) == {"party", "log"} for stream in streams)


def test_a_partial_that_reads_the_rules_is_drawn_again_when_they_change(table, remote):
    with remote(table.alex).watching("sheet") as stream:
        assert "Skills</h2>" not in next(stream)["pursuits"]
        table.do(change_options, {"skill_xp": True})
        remote(table.gm).act("box/", text="Skills earn XP now.", to="everyone")
        assert "Skills</h2>" in next(stream)["pursuits"]


@pytest.mark.parametrize("way", ["revoke", "reset"])
def test_losing_a_seat_ends_its_stream(table, remote, way):
    with remote(table.alex).watching("play") as stream:
        next(stream)
        remote(table.gm).act(f"seats/{table.alex.key}/{way}/")
        assert list(stream) == []


def test_the_gm_sees_who_connects_and_leaves(table, remote):
    def next_seats():
        return next(push["session"] for push in stream if "session" in push)

    with remote(table.gm).watching("gm") as stream:
        assert "person connected" not in next_seats()
        with remote(table.alex).watching("play"):
            assert "person connected" in next_seats()
        assert "person connected" not in next_seats()


def push_after(remote, table, seat, screen, path, **data):
    """What one action sends to a screen: each swap's HTML, by its style and its target."""
    with remote(seat).listening(screen) as pushes:
        next(pushes)
        remote(table.gm).act(path, **data)
        push = next(each for each in pushes if "#log" in each)
    return {(style, *target): html for style, target, html in swaps_in(push)}


def test_a_hit_sends_the_row_and_the_new_line_and_not_their_panels(table, remote):
    for number in range(25):
        table.do(jot, f"Note {number}.")
    sent = push_after(
        remote, table, table.alex, "play", "hit-points/", who="bran", way="damage", pad=3
    )
    assert [(style, panel) for style, panel, *_ in sent] == [
        ("outerMorph", "party"),
        ("delete", "log"),
        ("beforebegin", "log"),
        ("outerMorph", "vitals"),
        ("morph", "result"),
    ]
    assert len(sent["morph", "result"]) < 1500
    assert "<b>7</b>" in sent["outerMorph", "party", "row-bran"]
    assert "<b>7</b>" in sent["outerMorph", "vitals", "own-hp"]
    whole = "".join(sent.values())
    assert (whole.count("<li"), "Mira" in whole, "Note" in whole) == (2, False, False)


def test_a_hit_sends_the_gm_one_row_and_none_of_the_place(table, remote):
    table.give("bran", "Torch")
    sent = push_after(remote, table, table.gm, "gm", "hit-points/", who="bran", way="damage", pad=3)
    beside_the_log = [key for key in sent if key[1] not in ("log", "undoing")]
    assert beside_the_log == [("outerMorph", "party", "row-bran")]


def test_a_hit_on_a_foe_sends_its_tile_and_not_the_fight(table, remote):
    table.do(add_foes, [Band(replace(shipped_monsters()["orc"], count=3))])
    orc = table.all(Creature)[-1]
    table.set(orc, hp=8, max_hp=8)
    sent = push_after(
        remote, table, table.gm, "gm", "hit-points/", who=orc.key, way="damage", pad=3
    )
    ((target, tile),) = [(key, html) for key, html in sent.items() if key[1] == "fight"]
    assert (target[-1], tile.count("<button"), "<b>5</b>" in tile) == (f"hp-{orc.key}", 1, True)


def test_grit_is_sent_by_itself(table, remote):
    path = table.url("adjust_grit", "bran").removeprefix(table.campaign.get_absolute_url())
    sent = push_after(remote, table, table.alex, "play", path, more="")
    assert [key for key in sent if key[1] == "vitals"] == [("outerMorph", "vitals", "own-grit")]
