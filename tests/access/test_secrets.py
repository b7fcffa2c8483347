import pytest

from campaign.core.actions.corrections import remove
from campaign.core.actions.notes import GM_ONLY, jot
from campaign.screens.catalog import SCREENS
from campaign.tabletop.actions.timers import change_timer
from campaign.tabletop.models import Timer
from tests.access.routes import CAMPAIGN_ROUTES

SECRETS = ("SECRET", "would fail", "Dies in", "Time to live", "7777 HP", "8888 HP", "Listening:")


def everything_sent_to(table, rows, seat, **query):
    visitor = table.visitor(seat)
    for name, methods, _, *args in CAMPAIGN_ROUTES:
        if "GET" in methods or name == "live":
            url = table.url(name, *(arg.format(**rows) for arg in args))
            response = visitor.generic(methods.split()[0], url, query_params=query)
            yield b"".join(response).decode(errors="replace")


def found_in(texts, table):
    whole = "".join(texts)
    links = (table.gm.token, table.bea.token, table.campaign.join_token)
    return [secret for secret in (*SECRETS, *links) if secret in whole]


def test_the_gm_sees_each_planted_secret(table, rows):
    assert set(SECRETS) <= set(found_in(everything_sent_to(table, rows, table.gm), table))


@pytest.mark.parametrize("role", ["alex", "display"])
def test_no_secret_reaches_a_player_or_the_display(table, rows, role):
    assert not found_in(everything_sent_to(table, rows, getattr(table, role)), table)


def test_no_search_finds_a_secret(table, rows, gm, alex):
    def found(visitor, route):
        return "SECRET" in visitor.open(route, q="sécret").text

    for route in ("search", "history", "suggest_links"):
        assert (found(gm, route), found(alex, route)) == (True, False)
    assert "Nothing matches" in alex.open("search", q="secret").text


def test_viewing_as_a_player_shows_no_secret(table, rows):
    assert not found_in(everything_sent_to(table, rows, table.gm, **{"as": table.alex.key}), table)


@pytest.mark.usefixtures("rows")
def test_the_display_keeps_secrets_even_when_the_gm_opens_it(table, gm):
    assert not found_in([gm.open("display").text], table)


def test_secret_doings_change_nothing_that_a_player_receives(table, rows, alex):
    def screens():
        return [alex.send("live", name).text for name in SCREENS]

    table.do(jot, "The planted prompts settle.")
    before = screens()
    for _ in range(30):
        table.do(jot, "SECRET", GM_ONLY)
    table.do(change_timer, rows["timer"], 5)
    table.do(remove, Timer, rows["timer"])
    assert screens() == before


@pytest.mark.usefixtures("rows")
def test_the_gm_can_reveal_a_countdown(table, alex):
    table.do(change_timer, table.one(Timer, kind="bleeding").key, secret=False)
    assert "Dies in" in alex.open("play").text
