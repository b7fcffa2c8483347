"""Gear, spells, levels and months."""

import pytest

from rules.pasted import coins_on, read_gear
from rules.readers.kinds import Setting
from rules.readers.numbers import read_number
from rules.statblocks.foundry_character import read_character
from tests.readers.reading import reading, settled

IRON = "Iron rations (day)"


def held(kit):
    return [(each.gear.name if each.gear else each.name, each.quantity) for each in kit.things]


def reads_back(kit):
    lines = [line for line in kit.lines if not coins_on(line)]
    return read_gear(lines, Setting().catalog) == kit.things


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1 week of iron rations", [(IRON, 7)]),
        ("Rations, iron (7 days)\nIron rations x 2 weeks", [(IRON, 7), (IRON, 14)]),
        ("Arrows: 0\nRope", [("Rope (50 ft)", 1)]),
        ("six torches\nTorch ×3\nTorches 2", [("Torch", 6), ("Torch", 3), ("Torch", 2)]),
        ("Sacks, small (2)\nSword, notched", [("Small sack", 2), ("Normal sword", 1)]),
        ("Backpack, 2 flasks of oil, chalk", [("Backpack", 1), ("Oil flask", 2), ("chalk", 1)]),
        ("Sword & shield", [("Normal sword", 1), ("Shield", 1)]),
        ("2 quivers of 20 arrows", [("Arrow", 40)]),
        ("100' rope\n10-foot pole", [("Rope (50 ft)", 2), ("Pole (10 ft)", 1)]),
        ("## Arms\n- [x] **Mace** (1d6)\nArmor: [[Leather]]", [("Mace", 1), ("Leather", 1)]),
        ("Weight;Name;Quantity\n120;Torches;6", [("Torch", 6)]),
        ("Chain mail (AC: 5)", [("Chain mail", 1)]),
        ("Item,Qty\nIron rations,2 weeks\nTotal,14", [(IRON, 14)]),
        ("Chalk\nGear:\nLantern", [("Chalk", 1), ("Lantern", 1)]),
    ],
)
def test_gear_as_a_sheet_lists_it(text, expected):
    kit = settled("gear", text)
    assert held(kit) == expected
    assert reads_back(kit)


def test_a_number_after_a_wand_is_its_charges():
    (wand,) = settled("gear", "Wand of fire (12)").things
    assert (wand.name, wand.quantity, wand.charges) == ("Wand of fire", 1, 12)


def test_coins_among_gear_go_to_the_purse():
    kit = settled("gear", "Gold: 30\nBelt pouch with 12 sp")
    assert (kit.coins["gp"], kit.coins["sp"], held(kit)) == (30, 12, [("Belt pouch", 1)])


def test_a_scroll_holds_the_spells_that_it_names():
    (scroll,) = settled("gear", "Scroll (cure light wounds, bless)").things
    assert (scroll.writing, scroll.spells) == ("clerical", ("Cure Light Wounds", "Bless"))


def test_a_secret_in_gear_is_warned_of():
    assert "Players will read" in reading("gear", "Ring (really cursed)")[1].cautions[0]


def test_foundry_leaves_out_what_has_run_out():
    items = [
        {"name": name, "type": kind, "system": {"quantity": {"value": count, "max": 0}}}
        for name, kind, count in [("Torch", "item", 0), ("Mace", "weapon", 0), ("Oil", "item", 2)]
    ]
    character = read_character({"name": "Tam", "system": {}, "items": items})
    assert character.gear == ("Mace", "2 × Oil")
    assert "“Torch” has a quantity of 0" in character.warnings[-1]


def test_a_casters_own_book_is_not_counted_twice():
    assert held(settled("gear", "Spell book\nDagger", class_key="elf")) == [("Dagger", 1)]


@pytest.mark.parametrize(
    ("text", "answer", "expected", "charges"),
    [
        ("Salve (3)", "count", ("Salve", 3), None),
        ("Salve (3)", "charges", ("Salve", 1), 3),
        ("Sword (60)", "none", ("Normal sword", 1), None),
        ("2 lanturns", "near", ("Lantern", 2), None),
        ("Lanturn", "own", ("Lanturn", 1), None),
    ],
)
def test_doubtful_gear_is_asked_about(text, answer, expected, charges):
    kit = settled("gear", text, answer)
    assert (held(kit), kit.things[0].charges) == ([expected], charges)
    assert reads_back(kit)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Level 1: sleep, shield\n2nd level\nZap", [("Sleep", 1), ("Shield", 1), ("Zap", 2)]),
        ("**Web** - sticky, and it burns\n2 x light*", [("Web", 2), ("Light", 1)]),
        ("Silence, 15' radius", [("Silence 15' Radius", 2)]),
        ("| Range | Spell | Level |\n|-|-|-|\n| 30 | Zap | 3 |", [("Zap", 3)]),
        ("Spells:\n1. Hold person", [("Hold Person", 3)]),
    ],
)
def test_spells_as_a_sheet_lists_them(text, expected):
    lines = settled("spells", text, class_key="magic_user")
    assert [(line.spell.name, line.spell.level) for line in lines] == expected


def test_a_misspelled_spell_is_asked_about():
    assert settled("spells", "Magic missle", "near")[0].written == "Magic Missile"


@pytest.mark.parametrize(
    "text",
    [
        "Level XP HD THAC0 D W P B S 1 2\n2 1,500 2d6+1* 19 [0] 11 12 14 16 15 1 –\n* No CON.",
        "2 1,500 2d6 + 1 19 [0] 11 12 14 16 15 1",
        "Level Title XP HD THAC0 Hear Saves Spells\n"
        "2nd Low Adept 1500 2d6+1 19 1-2 11/12/14/16/15 1",
        "XP,Level,Title,Hit Dice,Breath,Poison,Petrify,Wands,Spells,THAC0,1\n"
        '"1,500",2,Adept,2+1,16,11,14,12,15,19,1',
        "Level\tXP\tHD\tTHAC0\tSaving Throws\t\t\t\t\tSpells\n\t\t\t\tD\tW\tP\tB\tS\t1\n"
        "2\t1,500–2,999\t2d6+1\t19\t11\t12\t14\t16\t15\t1",
    ],
)
def test_levels_with_extra_and_reordered_columns(text):
    (level,) = settled("levels", text).levels
    assert (level.level, level.xp, level.hit_dice, level.fixed_hp) == (2, 1500, 2, 1)
    assert (level.thac0, level.saves, level.slots) == (19, (11, 12, 14, 16, 15), (1,))


def test_an_attack_bonus_is_asked_for_its_scale():
    text = "Level|XP|HD|Attack bonus|Save\n1|0|1d8|+1|14"
    assert settled("levels", text, "20").levels[0].thac0 == 19


def test_columns_that_a_table_lacks_are_kept_from_the_class():
    found, preview = reading("levels", "Level|XP|HD\n1|0|1\n2|900|+2 hp only", class_key="fighter")
    assert [(each.xp, each.hit_dice, each.fixed_hp, each.thac0) for each in found.levels] == [
        (0, 1, 0, 19),
        (900, 1, 2, 19),
    ]
    assert "no THAC0 or saves" in preview.cautions[0]


@pytest.mark.parametrize(
    "text",
    [
        "| # | Season | Days | Name |\n|-|-|-|-|\n| 1 | Spring | 30 | Thaw |\n| 2 | | 31 | Sun |",
        "1\tThaw\t30\tSpring\n2\tSun\t31\tSummer",
        "Thaw: thirty days\nSun (31 days, hot)",
        "Thaw (30), Sun (31)",
        "# The year\n- **Thaw** has 30 days\n- Sun - 31\nTotal: 61",
    ],
)
def test_months_as_they_are_listed(text):
    assert settled("months", text) == (("Thaw", 30), ("Sun", 31))


@pytest.mark.parametrize(("answer", "months"), [("0", 1), ("5", 2)])
def test_a_month_with_no_days_is_asked_about(answer, months):
    assert len(settled("months", "Yule\nThaw, 30", answer)) == months


@pytest.mark.parametrize(
    ("text", "number"),
    [("forty-two", 42), ("half a dozen", 6), ("two dozen", 24), ("a thousand and one", 1001)],
)
def test_numbers_in_words(text, number):
    assert read_number(text) == number
