"""What is pinned on a phone, who gets it, and the display's big roll."""

from dataclasses import replace

import pytest

from campaign.characters.actions.levels import add_xp
from campaign.core.actions.notes import GM_ONLY, jot, roll_dice
from campaign.core.actions.undo import undo
from campaign.fights.actions.attacks import AttackChoice, attack
from campaign.fights.actions.staging import add_foes
from campaign.play.actions.clock import pass_time
from campaign.play.actions.harm import damage
from campaign.play.actions.rolls import ask_for_roll, make_roll
from campaign.play.rolls import Ask
from campaign.sessions.actions.writing import write_up_session
from campaign.tabletop.models import Creature
from rules.bands import Band
from rules.starter_bestiary import shipped_monsters
from rules.time import TURN
from tests.support.partials import panels_in


def panel(visitor, name, screen="play"):
    return panels_in(visitor.send("live", screen))[name]


@pytest.fixture
def tv(table):
    return table.visitor(table.display)


def slay_a_goblin(table):
    sword = table.give("bran", "Normal sword")
    table.do(add_foes, [Band(replace(shipped_monsters()["goblin"], hp=(3,)), alias="Imp")])
    choice = AttackChoice(f"{sword.key}-melee", table.all(Creature)[-1].key)
    table.do(attack, "bran", choice, by=table.alex, dice=[17, 7])


def test_a_result_leads_with_the_outcome_and_says_what_followed(table, alex, bea, tv):
    slay_a_goblin(table)
    for shown in (panel(alex, "result"), panel(tv, "result", "display")):
        assert shown.index("Hit, for 7") < shown.index("is slain")
        assert ">17<" in shown
        assert "Goblin" not in shown
    assert panel(bea, "result") == ""


def test_a_result_outlasts_other_peoples_but_not_a_turn(table, alex):
    table.do(make_roll, "bran", Ask("poison"), dice=[19])
    table.do(damage, ["mira"], "2")
    assert "Saved" in panel(alex, "result", "gear")
    table.do(pass_time, TURN)
    assert panel(alex, "result") == ""


def test_a_roll_is_a_question_until_it_is_kept(table, alex):
    table.in_session().do(damage, ["bran"], "2")
    table.do(make_roll, "bran", Ask("poison"), dice=[19])
    assert (panel(alex, "result"), "Keep 19" in panel(alex, "dock")) == ("", True)
    alex.send("keep", table.prompt("bran"))
    assert ("Saved" in panel(alex, "result"), panel(alex, "dock")) == (True, "")


def test_a_secret_roll_is_never_the_big_one(table, alex, bea, gm):
    table.do(roll_dice, "1d100", dice=[42])
    table.do(roll_dice, "1d100", "", GM_ONLY, dice=[77])
    table.do(roll_dice, "1d100", "", GM_ONLY, by=table.alex, dice=[88])
    assert ">42<" in panel(gm, "result", "display")
    assert ">88<" in panel(alex, "result")
    assert panel(bea, "result") == ""


def test_a_new_question_joins_the_back_and_onlookers_get_the_gist(table, alex, bea):
    table.do(ask_for_roll, ["bran"], Ask("poison"))
    table.do(ask_for_roll, ["bran", "mira", "odo"], Ask("breath"))
    queue, front = panel(alex, "dock").split("</details>")
    assert ("poison" in front, "breath" in queue, "1 more waiting" in queue) == (True, True, True)
    assert "Mira" not in panel(bea, "waiting")
    assert "Also waiting: Odo" in panel(bea, "waiting")


def test_a_private_note_is_announced_to_its_reader_alone(table, alex, bea):
    table.do(jot, "For all.")
    table.do(jot, "From Alex.", GM_ONLY, by=table.alex)
    assert panel(alex, "notices") == ""
    table.do(jot, "A <b>trap</b>. %%It is harmless.%%", table.alex.key)
    note = table.last_deed
    for _ in range(100):
        table.do(jot, "Chatter.")
    shown = panel(alex, "notices", "aside")
    assert ("A &lt;b&gt;trap" in shown, "harmless" in shown) == (True, False)
    assert panel(bea, "notices") == ""
    table.do(undo, note)
    assert panel(alex, "notices") == ""


def test_a_recap_is_announced_only_while_it_is_published(table, alex):
    key = table.in_session().game.session_key
    table.do(write_up_session, key, {"recap": "We won."})
    assert panel(alex, "notices") == ""
    table.do(write_up_session, key, {"published": True})
    assert table.url("session", key) in panel(alex, "notices")
    table.do(write_up_session, key, {"published": False})
    assert panel(alex, "notices") == ""


def test_a_level_is_announced_until_it_is_taken(table, alex, bea):
    table.do(add_xp, "bran", 2000)
    assert ("earned level&nbsp;2" in panel(alex, "notices"), panel(bea, "notices")) == (True, "")
    alex.send("gain_level", "bran")
    assert panel(alex, "notices") == ""


def test_weapons_come_out_only_for_foes_that_the_players_can_see(table, alex):
    table.give("bran", "Normal sword")
    calm = panels_in(alex.send("live", "play"))
    assert (calm["arms"], "In town" in calm["place"]) == ("", True)
    table.do(add_foes, [Band(shipped_monsters()["ogre"], hidden=True)])
    assert panels_in(alex.send("live", "play")) == calm
    table.do(add_foes, [Band(shipped_monsters()["orc"])])
    assert ("+0 to hit" in panel(alex, "arms"), panel(alex, "place")) == (True, "")
