import pytest

from campaign.characters.actions.retainers import hire
from campaign.characters.models import Spoil
from campaign.core.actions.undo import undo
from campaign.fights.models import Group
from campaign.play.actions.dying import mark_dead
from campaign.play.actions.harm import damage
from campaign.tabletop.actions.wounds import add_wound
from campaign.tabletop.models import Prompt
from rules.time import TURN
from tests.support.partials import panels_in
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
    gm.send("take_breather", table.one(Prompt, kind="aftermath").key, face=4)
    assert (table.creature("bran").hp, table.game.now) == (5, now + TURN)


def test_ending_offers_tending_and_may_reset_the_running_penalty(db, bring):
    table = Table(wound_penalty_resets="fight")
    gm, fight = table.visitor(table.gm), bring(on=table).fight
    table.do(damage, ["bran"], "10")
    gm.send("roll_wound", table.prompt("bran"), face=[9, 1, 1])
    gm.send("end_fight", fight.key)
    assert "Tend Bran" in gm.open("gm").text
    assert table.creature("bran").wound_rolls == 0


def asked_to_check(table):
    return [prompt.data["name"] for prompt in table.all(Prompt, kind="morale")]


def test_losses_count_over_the_side_and_each_group_checks_on_its_own_score(table, gm, bring):
    ogre, orcs, goblins = bring("ogre"), bring("orc", 4), bring("goblin", 4)
    table.do(damage, ogre.members, "9")
    assert asked_to_check(table) == ["Orc, Goblin"]
    gm.post(table.url("morale") + f"?of={orcs.key}&of={goblins.key}", {"face": [4, 4, 4, 4]})
    assert table.log[-2:] == ["Orc: morale holds", "Goblin: morale breaks"]
    gm.send("decide_fate", table.one(Prompt).key, fate="fighting")
    table.do(damage, orcs.members[:3], "9")
    assert asked_to_check(table) == []
    table.do(damage, orcs.members[3:], "9")
    assert asked_to_check(table) == ["Goblin"]


def test_a_waiting_check_drops_a_group_that_has_checked_or_is_gone(table, gm, bring):
    ogre, orc, goblins, _ = bring("ogre"), bring("orc"), bring("goblin", 4), bring("wolf", 4)
    table.do(damage, ogre.members, "9")
    table.do(damage, orc.members, "9")
    gm.post(table.url("morale") + f"?of={goblins.key}", {"face": [1, 1]})
    assert asked_to_check(table) == ["Wolf"]


def test_reinforcements_owe_no_check_for_earlier_losses(table, gm, bring):
    goblins = bring(count=8).members
    table.do(damage, goblins[:1], "9")
    gm.send("dismiss", table.one(Prompt).key)
    bring("orc", 2)
    table.do(damage, goblins[1:2], "9")
    assert asked_to_check(table) == []


def test_allies_are_on_the_partys_side(table, gm, bring):
    gm.send("employ", "odo", to="bran")
    bring(count=4)
    table.do(damage, bring("wolf", 2, ally=True).members[:1], "9")
    assert asked_to_check(table) == ["Wolf, Odo"]


def test_the_gm_is_told_of_morale_2_as_it_enters(table, gm):
    gm.send("employ", "odo", to="bran")
    table.set(table.character("odo"), morale=2)
    gm.send("add_foes", name="Kobold", count=2, morale=2)
    assert [prompt.data["name"] for prompt in table.prompts()] == ["Kobold", "Odo"]
    assert "flees at the first sign of conflict" in gm.open("gm").text


def test_no_question_of_morale_outlives_the_fight(table, gm, bring):
    gm.send("employ", "odo", to="bran")
    gm.edit("edit_npc", name="Grol")
    gm.send("add_foes", name="Grol", hp=9, morale=2)
    gm.send("add_condition", who="mira", stock="Asleep")
    assert sorted(prompt.kind for prompt in table.prompts()) == ["broken", "morale"]
    gm.send("end_fight", table.one(Group).fight.key)
    assert table.prompts() == []


def test_the_offer_of_rest_ends_with_the_next_fight(table, gm, bring):
    fight = bring().fight
    table.do(damage, ["bran"], "3")
    gm.send("end_fight", fight.key)
    assert "Rest a turn" in gm.open("gm").text
    bring()
    assert "Rest a turn" not in panels_in(gm.send("live", "gm"))["waiting"]


def test_the_rest_after_combat_does_not_wake_the_knocked_out(table, gm, bring):
    fight = bring().fight
    table.do(damage, ["bran"], "10")
    gm.send("roll_wound", table.prompt("bran"), face=[9, 1, 1])
    gm.send("end_fight", fight.key)
    gm.send("take_breather", table.one(Prompt).key)
    assert table.vitals("bran") == (0, "down")


def test_someone_who_was_laid_up_before_the_fight_is_no_loss_in_it(table, bring):
    table.do(add_wound, "odo", "Fatal Wound", "chest", None)
    table.do(hire, "bran", "fighter", 1, "Nell", {})
    bring(count=2)
    assert table.all(Prompt, kind="morale") == []
    table.do(mark_dead, "mira", "A spear")
    assert [each.data["why"] for each in table.all(Prompt, kind="morale")] == ["A first loss"]
