"""Against the real server, with no browser."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from campaign.play.actions import harm, rolls
from campaign.play.actions.options import change_options
from campaign.play.rolls import Ask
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
        return next(push["seats"] for push in stream if "seats" in push)

    with remote(table.gm).watching("gm") as stream:
        assert "person connected" not in next_seats()
        with remote(table.alex).watching("play"):
            assert "person connected" in next_seats()
        assert "person connected" not in next_seats()
