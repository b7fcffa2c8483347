import pytest

from campaign.characters.actions.retainers import hire
from campaign.characters.models import KnownSpell
from campaign.downtime.actions.treasure import find_treasure
from campaign.fights.actions.staging import add_foes
from campaign.fights.models import Fight
from campaign.play.actions.dying import mark_dead
from campaign.play.actions.harm import damage
from campaign.play.actions.help import tend
from campaign.screens.catalog import SCREENS, Viewer, draw
from campaign.screens.scene import Scene
from campaign.tabletop.models import Timer
from rules.bands import Band
from rules.monsters import Monster
from rules.refusal import Refusal
from rules.time import TURN
from tests.support.forms import shown_in


@pytest.fixture(autouse=True)
def mira_scouts(gm):
    gm.send("set_apart", who="mira", name="Scouts", hidden="on")


def test_a_group_that_has_died_is_hidden_until_the_gm_brings_it_back(table, gm, alex):
    table.do(mark_dead, "mira", "A pit of spikes")
    assert "Mira (dead)" in gm.open("gm").text
    assert "spikes" not in alex.open("play").text
    gm.send("rejoin", name="Scouts")
    page = alex.open("play").text
    assert "spikes" in page
    assert "learns what became of <b>Mira" in page


def test_the_last_living_scout_moving_on_tells_nothing_of_the_dead(table, gm, alex):
    gm.send("set_apart", who="odo", name="Scouts", hidden="on")
    table.do(mark_dead, "mira", "A pit of spikes")
    gm.send("set_apart", who="odo", name="Runner", hidden="on")
    assert "spikes" not in alex.open("play").text


def test_joining_a_hidden_group_does_not_show_its_log(table, gm, alex):
    table.do(damage, ["mira"], "3")
    gm.send("set_apart", who="odo", name="Scouts")
    assert table.creature("odo").veiled
    assert "takes" not in alex.open("log").text


def test_a_hidden_group_is_shown_from_its_own_dialog(table, gm, alex):
    table.do(damage, ["mira"], "3")
    address = table.url("set_apart") + "?name=Scouts"
    assert f'hx-post="{address}"' in gm.get(address).text
    gm.post(address, {"who": "mira", "name": "Scouts"})
    assert "takes" in alex.open("log").text


def test_undoing_a_rejoin_hides_the_log_again(table, gm, alex, bea):
    gm.send("hit_points", who="mira", way="damage", pad=3)
    gm.send("rejoin", name="Scouts")
    gm.send("undo", table.last_deed)
    assert ["takes 3" in each.open("log").text for each in (alex, bea)] == [False, True]
    gm.send("redo", table.campaign.entries.latest("pk").key)
    assert "takes 3" in alex.open("log").text


def test_a_scouts_spell_ends_and_she_rests_unseen(table, gm, alex, bea):
    timer = Timer(campaign=table.campaign, kind="custom", creature=table.creature("mira"))
    table.set(timer, label="Invisibility (Mira)", started=0, due=table.game.now + TURN)
    gm.send("rest", apart="Scouts")
    for words in ("Invisibility", "<b>Mira</b> rests"):
        assert [words in each.open("log").text for each in (alex, bea)] == [False, True]


def test_the_others_cannot_aim_at_a_scout_and_so_learn_whether_she_lives(table, alex):
    spell = KnownSpell(campaign=table.campaign, character=table.character("bran"), level=1)
    table.set(spell, name="Cure light wounds", base="cleric-cure-light-wounds", prepared=1)
    page = alex.open("cast", spell.key).text
    assert ("Odo" in page, "Mira" in page) == (True, False)


def test_nobody_tends_a_friend_who_is_elsewhere(table, gm):
    gm.send("hit_points", who=["mira", "bran"], way="damage", pad=10)
    for key in ("mira", "bran"):
        gm.send("dismiss", table.prompt(key))
    with pytest.raises(Refusal, match="Odo is not with Mira"):
        table.do(tend, "mira", "odo")
    table.do(tend, "bran", "odo")
    gm.send("set_apart", who="odo", name="Runner")
    assert table.log[-1] == "Odo stops tending Bran"


def test_scouts_asleep_in_safety_keep_no_wanderers_from_the_party(table, gm):
    gm.send("delve")
    gm.send("rest", apart="Scouts", safe="on", face=[1, 1, 1])
    assert "A wandering monster" in gm.open("gm").text


def test_a_roll_is_asked_of_the_main_party_unless_the_gm_picks(gm):
    assert shown_in(gm.open("ask_for_roll"))["who"] == ["bran", "odo"]


def test_no_panel_of_the_others_changes_whatever_befalls_a_scout(table, gm, bea):
    def seen():
        table.campaign.refresh_from_db()
        scene = Scene(table.campaign)
        return {
            (seat.name, screen, name): html
            for seat in (table.alex, table.display)
            for screen in SCREENS
            for name, html in (draw(scene, Viewer(seat.key, screen)) or {}).items()
        }

    torch, before = table.give("mira", "Torch").key, seen()
    for befall in (
        lambda: bea.send("light", torch),
        lambda: table.do(find_treasure, "A tomb", ["500 gp", "Ruby, 100 gp"], ["mira"]),
        lambda: table.do(add_foes, [Band(Monster("Orc", hp=(4,)))], apart="Scouts"),
        lambda: gm.send("hit_points", who="mira", way="damage", pad=10),
        lambda: gm.send("roll_wound", table.prompt("mira"), face=1),
        lambda: table.do(add_foes, [Band(Monster("Ghoul", hp=(9,)))], apart="Scouts"),
    ):
        befall()
        assert {place: html for place, html in seen().items() if html != before[place]} == {}
    assert table.creature("mira").is_dead


def test_a_retainer_hired_unseen_is_not_on_the_others_roster(table, gm, alex, bea):
    table.do(hire, "mira", "fighter", 1, "Nell", {})
    assert "Nell" in bea.send("live", "roster").text
    assert "Nell" not in alex.send("live", "roster").text
    assert "Nell" not in alex.open("search", q="nel").text + alex.open("suggest_links", q="n").text
    gm.send("rejoin", name="Scouts")
    assert "Nell" in alex.send("live", "roster").text


def test_a_hidden_group_that_joins_another_takes_its_log_and_its_fight_along(table, gm, alex):
    table.do(damage, ["mira"], "3")
    gm.send("add_foes", name="Orc", apart="Scouts")
    gm.send("set_apart", who=["mira", "odo"], name="Spies", hidden="on")
    assert "takes" not in alex.open("log").text
    assert table.one(Fight).apart == "Spies"
    gm.send("undo", table.last_deed)
    assert {each.veil for each in table.campaign.entries.all()} == {"", "Scouts"}
    gm.send("redo", table.campaign.entries.latest("pk").key)
    gm.send("rejoin", name="Spies")
    assert "takes" in alex.open("log").text
