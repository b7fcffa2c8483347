"""The live screens in WebKit and Firefox. Half the players have iPhones."""

import pytest

from campaign.fights.actions.staging import add_foes
from campaign.play.actions.harm import damage
from rules.bands import Band
from rules.starter_bestiary import shipped_monsters
from tests.support import engines
from tests.support.table import Table

pytestmark = [
    pytest.mark.slow,
    # Selenium's own Remote does what it warns of.
    pytest.mark.filterwarnings("ignore:setting .* in RemoteConnection:DeprecationWarning"),
]

LAPTOP, PHONE = (1366, 768), (390, 844)
FITS = "return document.documentElement.scrollWidth <= innerWidth"


@pytest.fixture
def table(server):
    return Table().in_session()


@pytest.fixture
def webkit(tmp_path):
    with engines.webkit(tmp_path) as window:
        yield window


@pytest.fixture
def firefox(tmp_path):
    with engines.firefox(tmp_path) as window:
        yield window


@pytest.fixture(params=["webkit", "firefox"])
def window(request):
    return request.getfixturevalue(request.param)


def test_the_gm_runs_the_table(table, server, window):
    window.sit(server.origin + table.in_a_dungeon().gm.link, *LAPTOP)
    window.press("Next turn")
    window.sees("#clock", "08:10")
    window.press("Bran: 10 of")
    window.sees("dialog", "Bran 10 / 10")
    window.press(4)
    window.sees("#hp-bran", "6 / 10")
    window.press("Undo: Bran takes 4")
    window.sees("#hp-bran", "10 / 10")
    table.do(damage, ["mira"], "10", by=table.bea)
    window.sees("#waiting", "Mira: Table of Wounds")
    table.do(add_foes, [Band(shipped_monsters()["goblin"])])
    window.press("Initiative")
    window.sees("#log", "Initiative")
    assert window.run(FITS)


def test_a_player_is_hurt_rolls_and_attacks(table, server, window):
    table.give("bran", "Normal sword")
    window.sit(server.origin + table.alex.link, *PHONE)
    window.press("Hit points")
    window.sees("dialog", "Bran 10 / 10")
    window.press(3)
    window.sees("#own-hp", "7 / 10")
    window.press("Save")
    window.sees("dialog", "Save against")
    window.press("Poison")
    window.sees("dialog", "real die")
    window.press(9)
    window.sees("#dock", "Re-roll")
    window.press("Keep", within="#dock")
    window.sees("#log", "poison")
    table.set(table.character("bran"), grit=0)
    table.do(add_foes, [Band(shipped_monsters()["ogre"])])
    window.sees("#arms", "No target")
    window.press("Normal sword")
    window.until("return /Bran.* (hits|misses)/.test(document.querySelector('#log').innerText)")
    assert window.run(FITS)
    window.press("Gear")
    window.sees("#gear", "Normal sword")


def test_webkit_takes_the_first_click_in_ask_for_a_roll(table, server, webkit):
    webkit.sit(server.origin + table.gm.link, *LAPTOP)
    webkit.press("Ask for a roll", "Breath")
    webkit.sees("#log", "must roll")


def test_firefox_keeps_the_hp_buttons_narrow(table, server, firefox):
    firefox.sit(server.origin + table.gm.link, *LAPTOP)
    assert firefox.run("return document.getElementById('hp-bran').offsetWidth") < 100


def test_firefox_prints_a_short_sheet_on_one_page(table, server, firefox):
    firefox.sit(server.origin + table.alex.link, *LAPTOP)
    firefox.go(server.origin + table.url("print", "bran"))
    assert engines.pages_in(firefox.pdf()) == 1
