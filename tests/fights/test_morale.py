import pytest

from campaign.characters.models import Spoil
from campaign.core.actions.undo import undo
from campaign.play.actions.harm import damage
from campaign.tabletop.models import Prompt
from rules.time import TURN
from tests.support.table import Table


@pytest.mark.parametrize(("size", "checks"), [(8, [1, 4]), (9, [1, 5]), (2, [1]), (1, [])])
def test_a_group_checks_at_its_first_loss_and_at_half(table, gm, bring, size, checks):
    prompted = []
    for losses, key in enumerate(bring(count=size).members, 1):
        table.do(damage, [key], "9")
        for prompt in table.prompts():
            prompted.append(losses)
            gm.send("dismiss", prompt.key)
    assert prompted == checks


def test_one_blow_across_both_marks_is_one_check_and_the_gm_picks_the_fate(table, gm, bring):
    group = bring(count=4)
    table.do(damage, group.members[:2], "9")
    assert len(table.prompts()) == 1
    gm.post(table.url("morale") + f"?of={group.key}", {"face": [4, 4]})
    gm.send("decide_fate", table.prompts()[0].key, fate="surrendered")
    assert (table.creature(group.members[3]).quit, table.prompts()) == ("surrendered", [])


def test_a_modifier_goes_on_the_score(table, gm, bring):
    gm.post(table.url("morale") + f"?of={bring().key}", {"modifier": "+1", "face": [4, 4]})
    assert table.log[-1] == "Goblin: morale holds"


def test_retainers_check_when_a_pc_drops(table, gm, bring):
    gm.send("employ", "odo", to="bran")
    bring()
    table.do(damage, ["mira"], "10")
    assert table.one(Prompt, kind="morale").data["name"] == "Odo"


def test_undoing_a_killing_blow_leaves_other_blows_standing(table, bring):
    goblins, (ogre,) = bring(count=4).members, bring("ogre", hp=20).members
    table.do(damage, [goblins[0]], "9")
    blow = table.last_deed
    table.do(damage, [goblins[1], ogre, "bran"], "1")
    table.do(undo, blow)
    assert [table.creature(key).hp for key in (*goblins[:2], ogre)] == [4, 3, 19]
    assert not table.prompts()


def test_ending_records_the_xp_and_rest_heals_no_more_than_was_lost(table, gm, bring):
    table.set(table.creature("bran"), hp=5)
    group = bring(count=3)
    table.do(damage, ["bran"], "1")
    table.do(damage, group.members[:2], "9")
    now = table.game.now
    gm.edit("end_fight", group.fight.key)
    assert (table.one(Spoil).xp, table.game.now) == (10, now)
    assert table.log[-1] == "The fight is over. Overcome: Goblin × 2 · Still standing: Goblin"
    gm.send("take_breather", table.one(Prompt).key, face=4)
    assert (table.creature("bran").hp, table.game.now) == (5, now + TURN)


def test_ending_offers_tending_and_may_reset_the_running_penalty(db, bring):
    table = Table(wound_penalty_resets="fight")
    gm, fight = table.visitor(table.gm), bring(on=table).fight
    table.do(damage, ["bran"], "10")
    gm.send("roll_wound", table.prompt("bran"), face=[9, 1, 1])
    gm.send("end_fight", fight.key)
    assert "Tend Bran" in gm.open("gm").text
    assert table.creature("bran").wound_rolls == 0
