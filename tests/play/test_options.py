"""The plain options, played through the pages."""

from dataclasses import replace

import pytest

from campaign.characters.models import Character, Spoil
from campaign.characters.sheets import sheet_of
from campaign.fights.actions.ending import end_fight
from campaign.fights.actions.staging import add_foes
from campaign.fights.models import Fight, Group
from campaign.play.actions.harm import damage
from rules.bands import Band, armor_class
from rules.starter_bestiary import shipped_monsters
from tests.support.table import Table


def goblin(table, hp=30):
    table.do(add_foes, [Band(replace(shipped_monsters()["goblin"], count=1, hp=(hp,)))])
    return table.all(Group)[-1].members[0]


def draft(table):
    return table.all(Character)[-1]


def test_seven_scores_are_arranged_and_a_full_die_gains_a_d4(table, gm, alex):
    gm.edit("options", score_rolls=7, arranging="freely", first_hp="most", extra_first_hp="1d4")
    assert "Roll 3d6, the best six of 7, and arrange them" in alex.open("new_character").text
    alex.send("new_character", method="rolled", face=[6, 6, 6, 1, 1, 1, *[3] * 15])
    key = draft(table).creature.key
    alex.send("choose_class", key, face=[2, 1, 1, 1], **{"class": "fighter"})
    assert table.creature(key).max_hp == 10
    assert "Swap" in alex.open("draft", key).text
    alex.send("swap_scores", key, one="str", other="dex")
    alex.send("swap_scores", key, one="dex", other="con")
    assert (draft(table).constitution, table.creature(key).max_hp) == (18, 13)
    alex.send("choose_class", key, real_dice=True, **{"class": "cleric"})
    assert table.creature(key).max_hp == 11


def test_a_second_swap_takes_the_place_of_the_only_one(table, gm, alex):
    alex.send("typed_scores", str=18, int=3, wis=10, dex=11, con=12, cha=13)
    key = draft(table).creature.key
    assert "stay where they are" in alex.send("swap_scores", key, one="str", other="int").text
    gm.edit("options", arranging="swap")
    alex.send("swap_scores", key, one="str", other="int")
    alex.send("swap_scores", key, one="wis", other="cha")
    assert list(draft(table).scores.values()) == [18, 3, 13, 11, 12, 10]


def test_a_player_takes_half_the_die(table, gm, alex):
    table.set(table.character("bran"), xp=2000)
    assert "cannot be taken" in alex.send("gain_level", "bran", fixed=1).text
    gm.edit("options", later_hp="choice")
    assert "Gain it with 4 HP" in alex.open("sheet", "bran").text
    alex.send("gain_level", "bran", fixed=1, real_dice=True)
    assert table.creature("bran").max_hp == 14


def test_tenfold_monsters_and_a_silver_standard(table, gm):
    gm.edit("options", monster_xp=1000, treasure_xp=1000)
    table.do(damage, [goblin(table)], "30")
    table.do(end_fight, table.one(Fight).key)
    gm.send("find_treasure", lines="35 sp", who="bran")
    assert [spoil.xp for spoil in table.all(Spoil)] == [50, 35]


@pytest.mark.parametrize(
    ("options", "faces", "left"),
    [
        ({"critical_damage": "most"}, [20], 22),
        ({"critical_damage": "twice"}, [20, 3, 4], 23),
        ({"critical_damage": "double"}, [20, 3], 24),
        ({"exploding_damage": True}, [15, 8, 8, 1], 13),
    ],
)
def test_what_a_sword_does(db, options, faces, left):
    table = Table(grit=False, **options)
    foe, sword = goblin(table), table.give("bran", "Normal sword")
    table.visitor(table.alex).send(
        "attack", "bran", strike=f"{sword.key}-melee", target=foe, face=faces
    )
    assert table.creature(foe).hp == left


def test_a_helmet_improves_an_ascending_armor_class(table, gm):
    gm.edit("options", helm_defense=1, armor_shown="ascending")
    table.give("bran", "Helm")
    assert sheet_of(table.records, table.character("bran")).defense.total == 1
    assert armor_class(1, table.records.rules) == 11


def test_dead_at_0(table, gm):
    gm.edit("options", zero_hp="dead")
    table.do(damage, ["bran"], "10")
    assert table.creature("bran").is_dead


@pytest.mark.parametrize(
    ("option", "text", "cause"),
    [
        ("score_dice", "5d6", "from 5 to 30"),
        ("extra_first_hp", "lots", "is not dice"),
        ("own_modifiers", "strong: 1", "should be scores and a modifier"),
    ],
)
def test_a_written_option_is_checked_and_kept(table, gm, option, text, cause):
    before, page = table.game.options, gm.edit("options", **{option: text}).text
    assert cause in page
    assert f'value="{text}"' in page
    assert table.game.options == before
