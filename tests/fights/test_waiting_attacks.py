"""What becomes of an attack that is still waiting, and attacks that are not blows."""

import pytest

from campaign.core.actions.undo import undo
from campaign.core.codec import to_data
from campaign.fights.actions.staging import add_foes
from campaign.fights.foe_attack import FoeAttack
from campaign.fights.models import Group
from campaign.play.actions.harm import damage
from campaign.tabletop.models import Condition, Prompt, Timer
from rules.bands import ORDINARY_ATTACK, Band
from rules.defense import Onslaught
from rules.monsters import Attack, Monster
from tests.fights.test_attacks import arm
from tests.fights.test_defense import armor, assail, kinds
from tests.support.partials import panels_in


def phone(visitor):
    panels = panels_in(visitor.send("live", "play"))
    return panels["dock"] + panels["waiting"]


WAYS_OUT = {
    "slain": lambda gm, group: gm.send("hit_points", who=group.members, way="damage", pad=9),
    "fled": lambda gm, group: gm.send("set_fate", group.members[0], fate="fled"),
    "asleep": lambda gm, group: gm.send("add_condition", who=group.members, stock="Asleep"),
    "removed": lambda gm, group: gm.send("remove", "creature", group.members[0]),
    "paused": lambda gm, group: gm.send("pause_fight", group.fight.key),
    "ended": lambda gm, group: gm.send("end_fight", group.fight.key),
}


@pytest.mark.parametrize("way", WAYS_OUT)
@pytest.mark.parametrize("waiting", ["attacked", "sunder"])
def test_an_attack_lapses_when_the_attacker_is_gone(table, gm, alex, bring, way, waiting):
    armor(table)
    assail(gm, group := bring("orc"))
    if waiting == "sunder":
        alex.send("defend", table.prompt("bran"), face=2)
    assert (kinds(table), group.label in phone(alex)) == ([waiting], True)
    WAYS_OUT[way](gm, group)
    assert (kinds(table), group.label in phone(alex), table.creature("bran").hp) == ([], False, 10)
    assert "Orc's attack on Bran lapses" in table.log


def test_only_the_slain_orcs_attack_lapses_and_undo_brings_it_back(table, gm, bring):
    assail(gm, group := bring("orc", 3))
    table.do(damage, group.members[:1], "9")
    assert [p.data["assault"]["name"] for p in table.prompts("bran")] == ["Orc 2", "Orc 3"]
    gm.send("undo", table.last_deed)
    assert kinds(table) == ["attacked"] * 3


def test_pending_rolls_lapse_with_the_foe_in_them(table, gm, alex, bea, bring):
    table.in_session()
    assail(gm, group := bring("orc"), "mira")
    bea.send("defend", table.prompt("mira"), face=2)
    alex.send("attack", "bran", strike=arm(table), target=group.members[0], face=20)
    assert kinds(table) == ["pending", "pending"]
    table.do(damage, group.members, "9")
    assert (kinds(table), table.creature("mira").hp, table.character("mira").grit) == ([], 10, 1)


def test_an_attack_stored_without_its_attackers_key_follows_the_name(table, gm, bring):
    group = bring("orc")
    assault = to_data(FoeAttack(Onslaught(ORDINARY_ATTACK, 19), "Orc", "Foe"))
    del assault["attacker"]
    bran = table.creature("bran")
    table.set(
        Prompt(campaign=table.campaign, creature=bran, kind="attacked", data={"assault": assault})
    )
    table.do(damage, group.members, "1")
    assert kinds(table) == ["attacked"]
    table.do(damage, group.members, "9")
    assert kinds(table) == []


def test_a_foes_conditions_and_timers_go_when_the_fight_ends(table, gm, bring):
    group = bring("orc")
    gm.send("add_condition", who=group.members, name="Webbed", span="3 turns")
    gm.send("end_fight", group.fight.key)
    assert (table.all(Timer), table.all(Condition)) == ([], [])


def test_a_dragon_breathes_its_hit_points_on_all_who_are_caught(table, gm, alex, bea, bring):
    dragon = bring("red-dragon", hp=9)
    table.do(damage, dragon.members, "1")
    assert "Also caught" in gm.open("assail", dragon.key).text
    assail(gm, dragon, routine=1, caught=["mira"])
    assert kinds(table) == ["asked", "asked"]
    alex.send("answer_roll", table.prompt("bran"), face=2)
    bea.send("answer_roll", table.prompt("mira"), face=19)
    assert [table.creature(key).hp for key in ("bran", "mira", "odo")] == [2, 6, 10]


def test_a_breath_listed_beside_the_bite_is_used_instead_of_it(table, gm, alex):
    attacks = (Attack("bite", damage="1d6"), Attack("breath", damage="2d4", save="breath"))
    table.do(add_foes, [Band(Monster("Hound", attacks=attacks))])
    assail(gm, table.one(Group), routine=1, face=[3, 4])
    alex.send("answer_roll", table.prompt("bran"), face=19)
    assert (table.creature("bran").hp, kinds(table)) == (7, [])


def test_a_gaze_asks_for_a_save_and_no_defense_roll(table, gm, bring):
    assail(gm, bring("basilisk"))
    assert kinds(table) == ["attacked", "asked"]


def test_the_rust_monsters_feeler_does_no_damage_and_tells_the_gm(table, gm, alex, bring):
    armor(table)
    assail(gm, bring("rust-monster"))
    alex.send("defend", table.prompt("bran"), face=2)
    assert (table.creature("bran").hp, kinds(table)) == (10, [])
    assert "rusts away" in panels_in(gm.send("live", "gm"))["log"]
    assert "rusts away" not in panels_in(alex.send("live", "play"))["log"]


def test_a_ghouls_three_hits_paralyze_once(table, gm, bring):
    assail(gm, bring("ghoul"))
    for prompt in table.prompts():
        gm.send("rule_on_attack", prompt.key, hits="", face=1)
    for prompt in table.prompts():
        gm.send("answer_roll", prompt.key, face=[2, 3, 3, 1])
    assert [condition.name for condition in table.all(Condition)] == ["Paralyzed"]


def test_undoing_a_defense_does_not_bring_back_a_slain_orcs_attack(table, gm, alex, bring):
    assail(gm, group := bring("orc"))
    alex.send("defend", table.prompt("bran"), face=19)
    defense = table.last_deed
    table.do(damage, group.members, "9")
    table.do(undo, defense, [table.last_deed])
    assert (kinds(table), table.vitals(group.members[0])) == (["attacked"], (4, "up"))
