"""Those that need no words. Making characters is played in tests/play/test_options.py."""

import pytest

from campaign.characters.actions.levels import gain_level
from campaign.characters.models import Character
from campaign.characters.sheets import sheet_of
from campaign.fights.actions.rounds import roll_initiative
from campaign.fights.models import Fight
from rules.legality import book_faults
from tests.house_rules.published.playtest import Playtest

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("options", "dice", "dealt"),
    [
        ({"critical_hits": True, "critical_damage": "most"}, [20], 8),
        ({"critical_hits": True, "critical_damage": "twice"}, [20, 3, 4], 7),
        ({"critical_hits": True, "critical_damage": "double"}, [20, 3], 6),
        ({"exploding_damage": True}, [15, 8, 8, 1], 17),
    ],
)
def test_criticals_and_exploding_dice(options, dice, dealt):
    game = Playtest(**options)
    (foe,) = game.fight()
    game.swing(foe, *dice)
    assert game.hp(foe) == 30 - dealt


@pytest.mark.parametrize(
    ("options", "class_key", "dice", "gains"),
    [
        ({"upper_half_until": 2}, "fighter", [[1], [1]], [5, 1]),
        ({"upper_half_until": 2}, "cleric", [[3]], [6]),
        ({"hp_reroll": 1, "hp_reroll_for": "fighters"}, "dwarf", [[1, 6]], [6]),
        ({"hp_reroll": 1, "hp_reroll_for": "fighters"}, "cleric", [[1]], [1]),
    ],
)
def test_kinder_hit_dice(options, class_key, dice, gains):
    game = Playtest(**options)
    game.make(class_key=class_key)
    for faces in dice:
        game.do(gain_level, "bran", dice=faces)
    assert list(game.character("bran").hp_gains.values()) == gains


def test_everyone_rolls_initiative():
    game = Playtest(initiative="individual")
    game.fight()
    game.do(roll_initiative, game.one(Fight).key, dice=[3, 6, 1, 4])
    order = game.one(Fight).order
    assert [order.pop(key) for key in ("bran", "mira", "odo")] == [3, 6, 1]
    assert list(order.values()) == [4]


@pytest.mark.parametrize(("strength", "dealt"), [(2, 4), (19, 12), (20, 13)])
def test_modifiers_run_from_1_to_20(strength, dealt):
    game = Playtest(ability_tables="twenty")
    game.make(strength=strength)
    (foe,) = game.fight()
    game.swing(foe, 19, 8)
    assert game.hp(foe) == 30 - dealt


def test_a_first_spell_book_goes_by_int():
    game = Playtest(first_spells=4, first_spells_by_int=True)
    alex = game.visitor(game.alex)
    alex.send("typed_scores", str=10, int=16, wis=10, dex=10, con=10, cha=10)
    key = game.all(Character)[-1].creature.key
    alex.send("choose_class", key, face=[2, 1, 1, 1], **{"class": "magic_user"})
    sheet = sheet_of(game.records, game.all(Character)[-1])
    assert [bool(book_faults(sheet, spells)) for spells in (6, 7)] == [False, True]
