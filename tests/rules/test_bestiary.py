import pytest

from rules import tables
from rules.bands import attacks_of, damage_of
from rules.hit_dice import HitDice
from rules.looks import several
from rules.loot import loot_of
from rules.monsters import HARMED_BY, KINDS, Monster
from rules.starter_bestiary import other_names, shipped_monsters

BX = shipped_monsters("bx")


@pytest.mark.parametrize("game", tables.FOLDERS)
def test_every_game_has_all_the_monsters_whole(game):
    monsters = shipped_monsters(game)
    assert len(monsters) == 233
    assert set(other_names(game).values()) <= set(monsters)
    for monster in monsters.values():
        assert monster.hit_dice, monster
        assert monster.appearing, monster
        assert monster.attacks, monster
        assert monster.harmed_by in HARMED_BY
        assert set(monster.kinds) <= set(KINDS)
        assert monster.look, monster
        assert monster.name.lower() not in several(monster.look, 2)
        loot = loot_of(monster, 1)
        assert bool(loot.carried or loot.lair) == bool(monster.treasure)


def test_no_damage_is_supplied_that_the_figures_do_not_give():
    supplied = {
        (monster.name, attack.name)
        for monster in BX.values()
        for attack in attacks_of(monster)
        if damage_of(attack, monster, 17) != attack.damage
    }
    breathers = ["Black", "Blue", "Gold", "Green", "Red", "White"]
    assert supplied == {
        ("Dragon Turtle", "breath"),
        *((f"{c} Dragon", "breath") for c in breathers),
    }


@pytest.mark.parametrize(
    ("key", "thac0", "xp", "saves", "appearing", "treasure"),
    [
        ("goblin", 19, 5, [14, 15, 16, 17, 18], "2d4 (6d10)", "R (C)"),
        ("troll", 13, 650, [10, 11, 12, 13, 14], "1d8 (1d8)", "D"),
        ("red-dragon", 11, 2300, [6, 7, 8, 8, 10], "1d4 (1d4)", "H"),
        ("dragon-turtle", 5, 9000, [4, 5, 6, 5, 8], "0 (1)", "H"),
    ],
)
def test_bx_figures(key, thac0, xp, saves, appearing, treasure):
    monster = BX[key]
    assert (monster.effective_thac0, monster.effective_xp) == (thac0, xp)
    assert list(monster.save_targets.values()) == saves
    assert (monster.appearing, monster.treasure) == (appearing, treasure)


def test_the_older_list_keeps_its_own_figures_but_for_two_slips():
    monsters = shipped_monsters("labyrinth_lord")
    assert (monsters["red-dragon"].effective_thac0, monsters["red-dragon"].effective_xp) == (
        10,
        2500,
    )
    assert (monsters["troll"].hd, monsters["zombie"].move) == ("6+3*", "60' (20')")
    assert monsters["purple-worm"] == BX["purple-worm"]


def test_a_campaigns_own_monster_takes_what_it_lacks_from_the_base_game():
    brute = Monster("Brute", hit_dice=HitDice(18, stars=1))
    figures = [
        (each.effective_thac0, each.effective_xp, each.save_target("spells"))
        for each in (brute.in_game("cyclopedia"), brute.in_game("bx"))
    ]
    assert figures == [(6, 3475, 8), (7, 3150, 6)]
