from dataclasses import replace

import pytest

from campaign.fights.actions.defense import assail
from campaign.fights.actions.staging import add_foes
from campaign.fights.models import Group
from campaign.npcs.models import OwnMonster
from campaign.play.actions.clock import pass_time
from campaign.play.actions.harm import damage
from campaign.play.actions.rolls import answer_roll
from campaign.tabletop.models import Timer
from rules import tables
from rules.bands import Band
from rules.house.facts import Event
from rules.house.reading import read_rules
from rules.powers import powers_of
from rules.starter_bestiary import shipped_monsters
from rules.time import ROUND, TURN
from tests.house_rules.playing import roll_save
from tests.support.table import Table

BX = shipped_monsters("bx")


@pytest.fixture(params=["bx", "cyclopedia"])
def table(db, request):
    """Players roll to defend, so that a test can choose what hits."""
    table = Table("bx", base_game=request.param, defense_rolls=True)
    table.set(table.creature("bran"), hp=50, max_hp=50)
    return table


def meet(table, key, hp=20):
    monster = replace(shipped_monsters(table.game.rules.base_game)[key], hp=(hp,))
    table.do(add_foes, [Band(monster)])
    return table.all(Group)[-1]


def struck_by(table, key, who="bran"):
    """By the first of its blows. The rest miss."""
    group, gm = meet(table, key), table.visitor(table.gm)
    table.do(assail, group.key, {group.members[0]: who})
    first, *others = table.prompts(who)
    for prompt in others:
        gm.send("dismiss", prompt.key)
    gm.send("rule_on_attack", first.key, hits="")


def conditions(table, who="bran"):
    return [each.name for each in table.health(who).conditions]


@pytest.mark.parametrize(("die", "lives"), [(1, False), (20, True)])
def test_a_vipers_poison_kills_on_one_failed_save(table, die, lives):
    struck_by(table, "pit-viper")
    assert len(table.prompts("bran")) == 1
    table.do(answer_roll, table.prompt("bran"), dice=[die, 1][: 1 + lives])
    assert (not table.creature("bran").is_dead, table.prompts("bran")) == (lives, [])


def test_slow_poison_counts_down(table):
    struck_by(table, "giant-crab-spider")
    roll_save(table, "bran", 1, 1)
    assert TURN <= table.one(Timer, kind="bleeding").due - table.game.now <= 4 * TURN


def test_a_ghoul_paralyzes_for_a_while_but_never_an_elf(table):
    table.set(table.character("mira"), class_key="elf")
    struck_by(table, "ghoul", "mira")
    assert (table.prompts("mira"), table.creature("mira").hp < 10) == ([], True)
    struck_by(table, "ghoul")
    roll_save(table, "bran", 1, 2, 3, 1)
    struck_by(table, "ghoul")
    assert table.prompts("bran") == []
    table.do(pass_time, 4 * TURN)
    assert conditions(table) == ["Paralyzed"]
    table.do(pass_time, TURN)
    assert conditions(table) == []


def test_a_cockatrice_petrifies(table):
    struck_by(table, "cockatrice")
    roll_save(table, "bran", 1, 1)
    assert conditions(table) == ["Petrified"]


def test_a_spectre_drains_two_levels_and_no_more(table):
    table.set(table.character("bran"), level=5)
    struck_by(table, "spectre")
    assert table.character("bran").level == 3


def test_a_dragons_breath_does_its_hit_points_and_a_save_halves_that(table):
    table.set(table.creature("mira"), hp=40, max_hp=40)
    dragon = meet(table, "red-dragon", hp=21)
    table.do(assail, dragon.key, {dragon.members[0]: "bran"}, 1, ["mira"])
    roll_save(table, "bran", 1)
    roll_save(table, "mira", 20)
    assert (table.creature("bran").hp, table.creature("mira").hp) == (29, 30)
    assert "Dragon" not in table.visitor(table.alex).open("play", "bran").text


def test_a_troll_regenerates_from_three_rounds_after_it_is_hurt(table):
    (troll,) = meet(table, "troll").members
    table.do(damage, [troll], "8")
    seen = []
    for _ in range(6):
        table.do(pass_time, ROUND)
        seen.append(table.creature(troll).hp)
    assert seen == [12, 12, 15, 18, 20, 20]


def test_the_gm_gives_a_monster_of_their_own_a_power(table):
    gm, own = table.visitor(table.gm), {"name": "Bog Wasp", "attacks": "stinger (1, poison)"}
    assert "Line 2" in gm.send("edit_monster", **own, powers="Each round\n[heel 2]").text
    assert "says when" in gm.send("edit_monster", **own, powers="[heal 2]").text
    gm.send(
        "edit_monster", **own, powers='When it hits with its "stinger"\r\n[the target: stunned]'
    )
    table.do(add_foes, [Band(table.one(OwnMonster).monster)])
    group = table.one(Group)
    table.do(assail, group.key, {group.members[0]: "bran"})
    gm.send("rule_on_attack", table.prompt("bran"), hits="")
    assert (conditions(table), table.creature("bran").hp, table.prompts()) == (["Stunned"], 49, [])


@pytest.mark.parametrize("game", tables.FOLDERS)
def test_every_shipped_power_reads_and_names_an_attack_that_its_monster_has(game):
    for monster in (each for each in shipped_monsters(game).values() if each.powers):
        used = [rule.text for attack in monster.attacks for rule in powers_of(monster, attack)]
        for rule in read_rules(monster.powers):
            assert rule.event != Event.HITS or rule.text in used, monster.name
    named = {name for each in tables.document("bx", "powers")["power"] for name in each["monsters"]}
    assert named <= {monster.name for monster in BX.values()}
