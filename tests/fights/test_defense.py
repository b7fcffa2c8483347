import pytest

from campaign.fights.actions.staging import add_foes
from campaign.fights.models import Group
from rules.bands import Band
from rules.monsters import Attack, Monster
from tests.support.partials import panels_in
from tests.support.table import Table


def assail(gm, group, target="bran", **more):
    return gm.send("assail", group.key, **dict.fromkeys(group.members, target), **more)


def armor(table):
    table.give("bran", "Chain mail")
    table.give("bran", "Shield")


def kinds(table):
    return [prompt.kind for prompt in table.prompts()]


@pytest.mark.parametrize(("die", "waiting"), [(7, []), (6, ["sunder"])])
def test_thac0_19_against_def_5(table, gm, alex, bring, die, waiting):
    armor(table)
    assail(gm, bring("orc"))
    alex.send("defend", table.prompt("bran"), face=die)
    assert kinds(table) == waiting


def test_a_shield_sundered_on_the_first_attack_is_gone_for_the_second(table, gm, alex, bring):
    armor(table)
    assail(gm, bring("orc", 2))
    first, second = (prompt.key for prompt in table.prompts())
    alex.send("defend", first, face=6)
    assert "First decide" in alex.send("defend", second, face=7).text
    # With real dice on, a damage die would be asked for.
    assert alex.send("sunder", "bran", real_dice="on").status_code == 204
    alex.send("defend", second, face=[7, 3])
    assert (table.creature("bran").hp, kinds(table)) == (7, [])


def test_sunder_is_not_offered_against_an_arrow(table, gm, alex):
    armor(table)
    table.do(add_foes, [Band(Monster("Archer", attacks=(Attack("arrow", damage="1d6"),)))])
    assail(gm, table.one(Group))
    alex.send("defend", table.prompt("bran"), face=[2, 4])
    assert (table.creature("bran").hp, kinds(table)) == (6, [])


def test_grit_comes_before_the_offer_to_sunder(table, gm, alex, bring):
    armor(table.in_session())
    assail(gm, bring("orc"))
    alex.send("defend", table.prompt("bran"), face=2)
    assert kinds(table) == ["pending"]
    alex.send("reroll", table.prompt("bran"), face=3)
    alex.send("take_blow", table.prompt("bran"), face=5)
    assert table.creature("bran").hp == 5


def test_the_gm_answers_for_everyone_at_once(table, gm, bring):
    armor(table.in_session())
    assail(gm, bring("orc", 2))
    gm.send("answer_for_everyone", face=[2, 3, 15])
    assert (table.creature("bran").hp, kinds(table)) == (7, [])


def test_the_gm_rules_a_hit_or_a_miss(table, gm, bring):
    assail(gm, bring("orc", 2))
    gm.send("rule_on_attack", table.prompt("bran"), misses="")
    gm.send("rule_on_attack", table.prompt("bran"), hits="", face=4)
    assert table.creature("bran").hp == 6


def test_with_defense_rolls_off_foes_roll_and_sundering_is_still_offered(db, bring):
    table = Table(defense_rolls=False)
    armor(table)
    gm = table.visitor(table.gm)
    assail(gm, bring("orc", 3, on=table), face=[14, 15])
    assert kinds(table) == ["attacked", "sunder"]
    gm.send("sunder", "bran", face=[14, 2])
    assert (table.creature("bran").hp, kinds(table)) == (8, [])


def test_foes_roll_against_a_retainer_who_dies_at_0(table, gm, bring):
    gm.send("employ", "odo", to="bran")
    table.set(table.creature("odo"), hp=2)
    assail(gm, bring("orc"), "odo", face=[10, 2])
    assert table.vitals("odo") == (0, "dead")


def test_a_cunning_foe_aims_for_a_bare_head(table, gm, alex, bring):
    table.give("bran", "Plate mail")
    assail(gm, bring("orc", cunning=True), face=1)
    assert "aiming for the head" in alex.open("play").text
    alex.send("defend", table.prompt("bran"), face=[11, 2])
    assert table.creature("bran").hp == 8


def test_the_unconscious_get_no_roll(table, gm, alex, bring):
    gm.send("add_condition", who="bran", stock="Asleep")
    assail(gm, bring("orc"))
    assert alex.send("take_blow", table.prompt("bran")).status_code == 403
    gm.send("take_blow", table.prompt("bran"), face=3)
    assert table.creature("bran").hp == 7


def test_a_hit_can_carry_a_save_a_condition_and_level_drain(table, gm, alex):
    table.set(table.character("bran"), level=2, hp_gains={"2": 4})
    touch = Attack("touch", save="stone", condition="Paralyzed", drain=1)
    table.do(add_foes, [Band(Monster("Shade", attacks=(touch,)))])
    assail(gm, table.one(Group))
    alex.send("defend", table.prompt("bran"), face=2)
    alex.send("answer_roll", table.prompt("bran"), face=2)
    assert (table.character("bran").level, table.health("bran").can_act) == (1, False)


@pytest.mark.parametrize("seat", [(), ("seatalex",)])
def test_in_spoken_play_nobody_is_prompted(table, gm, alex, bring, seat):
    gm.send("spoken", *seat, aloud="")
    assail(gm, bring("orc"))
    assert (kinds(table), table.log[-1]) == ([], "Bran must roll 12 against Orc")
    assert '"Attack Rating">rating&nbsp;12<' in gm.open("gm").text
    gm.send("ask_for_roll", who="bran", what="poison")
    assert not panels_in(alex.send("live", "play"))["dock"]


def test_in_spoken_play_a_hit_that_drains_is_the_gms_to_call(table, gm, bring):
    table.set(table.character("bran"), level=2)
    gm.send("spoken", aloud="")
    assail(gm, bring("wight"))
    gm.send("rule_on_attack", table.prompt("bran"), hits="")
    assert table.character("bran").level == 1


def test_the_pads_critical_adds_its_bonus_and_empties_grit(table, gm, bring):
    table.in_session()
    (ogre,) = bring("ogre", hp=30).members
    gm.send("hit_points", who=ogre, way="critical", bonus=8, pad=4)
    assert (table.creature(ogre).hp, table.character("bran").grit) == (18, 0)


def test_an_area_effect_is_one_roll_and_a_save_each(table, gm, alex, bring):
    first, second = bring(count=2, hp=9).members
    blast = {"damage": "2d6", "save": "breath", "success": "half", "face": [3, 4, 2, 19]}
    gm.send("harm", who=[first, second, "bran"], **blast)
    alex.send("answer_roll", table.prompt("bran"), face=19)
    assert [table.creature(key).hp for key in (first, second, "bran")] == [2, 6, 7]


def test_conditions_work_on_foes(table, gm, alex, bring):
    group = bring("orc")
    gm.send("add_condition", who=group.members, name="Cursed", attack=-2, saves=-1)
    gm.send("foe_saves", who=group.members, threat="poison", face=12)
    assert table.log[-1] == "Orc fails to save against poison"
    assail(gm, group)
    alex.send("defend", table.prompt("bran"), face=10)
    assert "fends off" in table.log[-1]


@pytest.mark.parametrize(
    ("hp", "dice", "after"),
    [(3, [5, 5, 5], (1, "up")), (30, [5, 5, 5], (15, "up")), (100, [6, 6, 6], (100, "dead"))],
)
def test_a_fall_of_30_feet(table, gm, hp, dice, after):
    table.set(table.creature("bran"), hp=hp, max_hp=100)
    gm.send("fall", who="bran", feet=30, face=dice)
    assert table.vitals("bran") == after


def test_a_dying_pc_who_falls_goes_lower_and_saves(db):
    table = Table("cyclopedia_house")
    gm = table.visitor(table.gm)
    gm.send("hit_points", who="bran", way="damage", pad=12)
    gm.send("fall", who="bran", feet=30, total=15, sixes=0)
    assert (table.vitals("bran"), kinds(table)) == ((-17, "dying"), ["asked"])


def test_the_odds_of_a_fall_are_shown_first(gm):
    assert "22.48% death" in gm.open("fall_odds", who="bran", feet=100).text
