"""What players were shown in the log can be taken back, everywhere."""

import pytest

from campaign.core.models import Ruling


@pytest.fixture
def session(table):
    return table.in_session().game.session_key


def seen_by_players(table, session, words):
    """The pages on which they can be read, the recap's draft among them."""
    alex, gm = table.visitor(table.alex), table.visitor(table.gm)
    pages = {name: alex.open(name) for name in ("play", "log", "history", "rules")} | {
        "display": table.visitor(table.display).open("display"),
        "search": alex.open("search", q=words.split()[0]),
        "ledger": alex.open("ledger_csv"),
        "draft": gm.open("edit_session", session),
    }
    return {name for name, page in pages.items() if words in page.text}


LOGS = {"play", "log", "history", "display", "search"}


def test_an_undone_timer_leaves_the_players_and_is_struck_for_the_gm(table, session, gm):
    gm.send("add_timer", label="Assassin arrives", span="3 turns")
    assert seen_by_players(table, session, "Assassin arrives") == LOGS
    gm.send("undo", table.last_deed)
    assert not seen_by_players(table, session, "Assassin arrives")
    assert "Assassin arrives" in gm.open("log").text.partition("<s>")[2]
    gm.send("redo", table.campaign.entries.last().key)
    assert seen_by_players(table, session, "Assassin arrives") == LOGS


def test_a_note_is_withdrawn_and_shown_again(table, session, gm):
    gm.send("box", text="Duke did it", to="everyone")
    line = table.last_deed
    assert table.url("withdraw_line", line) in gm.open("gm").text
    gm.send("withdraw_line", line)
    assert not seen_by_players(table, session, "Duke did it")
    assert table.url("show_line", line) in gm.open("gm").text
    gm.send("show_line", line)
    assert seen_by_players(table, session, "Duke did it") == LOGS | {"draft"}


def test_a_withdrawn_line_still_stands(table, session, gm):
    gm.send("purse", "bran", text="+500 gp Duke's bribe")
    assert "ledger" in seen_by_players(table, session, "bribe")
    gm.send("withdraw_line", table.last_deed)
    assert seen_by_players(table, session, "s bribe") == set()
    assert table.character("bran").gp == 500


def test_a_whisper_to_the_wrong_player_can_be_withdrawn(table, session, gm):
    gm.send("box", text="Duke did it", to=table.alex.key)
    assert table.url("withdraw_line", table.last_deed) in gm.open("gm").text
    gm.send("withdraw_line", table.last_deed)
    assert not seen_by_players(table, session, "Duke did it")


@pytest.mark.parametrize("way", ["line", "secret", "reworded"])
def test_a_ruling_and_its_line_are_withdrawn_together(table, session, gm, way):
    gm.send("box", text="ruling: Silver hurts the duke", to="everyone")
    if way == "line":
        gm.send("withdraw_line", table.last_deed)
    else:
        change = {"secret": "on"} if way == "secret" else {"text": "Silver is dear"}
        gm.edit("edit_ruling", table.one(Ruling).key, **change)
    assert not seen_by_players(table, session, "Silver hurts")


def test_withdrawing_a_recap_takes_it_from_every_page(table, session, gm, alex):
    gm.edit("edit_session", session, recap="Duke did it", published="on")
    assert "is out" in alex.open("log").text
    assert "Withdraw the recap" in gm.open("session", session).text
    gm.send("publish_recap", session, withdraw="")
    assert "Duke did it" not in alex.open("session", session).text
    assert seen_by_players(table, session, "Duke did it") == {"draft"}
    assert "is out" not in alex.open("log").text
