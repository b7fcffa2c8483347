"""Gear, spells, levels and months."""

import pytest

from rules.pasted import coins_on, read_gear
from rules.readers.kinds import Setting
from rules.readers.numbers import read_number
from rules.statblocks.foundry_character import read_character
from tests.readers.reading import reading, settled

IRON, OIL, ROPE, SWORD = "Iron rations (day)", "Oil flask", "Rope (50 ft)", "Normal sword"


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
        ("Sword +1, dagger, 100' rope", [(SWORD, 1), ("Dagger", 1), (ROPE, 2)]),
        ("2 x 100' rope\nRope, hemp, 150 ft", [(ROPE, 4), (ROPE, 3)]),
        ("Rope of climbing (100')", [("Rope of climbing (100')", 1)]),
        ("Shield, sword, oil, lantern", [("Shield", 1), (SWORD, 1), (OIL, 1), ("Lantern", 1)]),
        ("Scroll of sleep, dagger", [("Scroll of sleep", 1), ("Dagger", 1)]),
        ("Spell book (sleep, light), mace", [("Spell book (sleep, light)", 1), ("Mace", 1)]),
        ("Spell book: sleep, shield, zap", [("Spell book: sleep, shield, zap", 1)]),
        ("Sword and chalk", [(SWORD, 1), ("chalk", 1)]),
        ("Mace, rusty, helm, rope", [("Mace", 1), ("Helm", 1), (ROPE, 1)]),
        ("Mace • Helm / Sling | 6 torches", [("Mace", 1), ("Helm", 1), ("Sling", 1), ("Torch", 6)]),
        ("Mace. Helm. 6 torches.", [("Mace", 1), ("Helm", 1), ("Torch", 6)]),
        ("Quiver (20 arrows)", [("Quiver", 1), ("Arrow", 20)]),
        ("Case (30 quarrels)", [("Case", 1), ("Quarrel", 30)]),
        ("2 quivers (20 arrows each)", [("Quiver", 2), ("Arrow", 40)]),
        (
            "Backpack (torches (3), rope, 2 oil)",
            [("Backpack", 1), ("Torch", 3), (ROPE, 1), (OIL, 2)],
        ),
        ("Backpack (leather)\nLantern (oil)", [("Backpack", 1), ("Lantern", 1)]),
        ("Torches (6) x2\n2 x 6 torches", [("Torch", 12), ("Torch", 12)]),
        ("3 bundles of arrows\n2 dozen spikes", [("Arrow", 60), ("Iron spike", 24)]),
        ("A pair of daggers\nA pair of shoes", [("Dagger", 2), ("Shoes", 1)]),
        ("Mace 5gp\nRope 1gp\nOil 2", [("Mace", 1), (ROPE, 1), (OIL, 2)]),
        ("Torches, 6 1 gp 1\nRations, Dry, one week 10 gp 14", [("Torch", 6), (IRON, 7)]),
        ("Leather armour (AC 7 [12])", [("Leather", 1)]),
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


@pytest.mark.parametrize(
    ("text", "expected"),
    [("Wand of fear 3/10", (1, 3)), ("2 wands of fear (12)", (2, 12)), ("2 x Wand (12)", (2, 12))],
)
def test_a_wand_has_a_count_and_charges(text, expected):
    (wand,) = settled("gear", text).things
    assert (wand.quantity, wand.charges) == expected


@pytest.mark.parametrize("text", ["Pouch (20 gp)", "Belt pouch 20 gp", "2 bags (10 gp each)"])
def test_coins_in_a_pouch_go_to_the_purse(text):
    kit = settled("gear", text)
    assert (kit.coins["gp"], len(kit.things)) == (20, 1)


def test_struck_gear_is_left_out_with_a_caution():
    kit, preview = reading("gear", "- ~~Lantern~~ (2)\nTorches ~~6~~ 4, <s>rope</s>")
    assert held(kit) == [("Torch", 4)]
    assert preview.warnings == ["“Lantern (2); 6; rope”: Struck out, so it is left out."]


def test_a_comment_on_gear_is_said_to_be_lost():
    assert "not kept" in reading("gear", "Mace %%cursed%%")[1].cautions[0]


@pytest.mark.parametrize(
    ("text", "answer", "expected", "gp"),
    [
        ("Dagger, chalk", "thing", [("Dagger", 1), ("chalk", 1)], 0),
        ("Lantern, bullseye", "note", [("Lantern", 1)], 0),
        ("Scroll of sleep, shield", "thing", [("Scroll of sleep", 1), ("Shield", 1)], 0),
        ("Scroll of sleep, shield", "spell", [("Scroll of sleep, shield", 1)], 0),
        ("Scroll of sleep and shield", "spell", [("Scroll of sleep and shield", 1)], 0),
        ("Shield, 10 gp", "price", [("Shield", 1)], 0),
        ("Backpack (5 gp)", "coins", [("Backpack", 1)], 5),
        ("2 quivers (20 arrows)", "all", [("Quiver", 2), ("Arrow", 20)], 0),
        ("3 bundles of torches", "6", [("Torch", 18)], 0),
        ("6 torches (3)", "3", [("Torch", 3)], 0),
        ("Lantern (lost)", "out", [], 0),
    ],
)
def test_a_doubt_over_what_goes_with_what_is_asked_about(text, answer, expected, gp):
    kit = settled("gear", text, answer)
    assert (held(kit), kit.coins.get("gp", 0)) == (expected, gp)
    assert reads_back(kit)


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
