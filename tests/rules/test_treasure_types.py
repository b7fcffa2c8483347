from fractions import Fraction
from random import Random

import pytest

from rules.catalog import Catalog
from rules.coins import COPPER
from rules.dice import RandomDice, TypedDice
from rules.magic_items import KINDS, magic_named, shipped_magic
from rules.notation import read_dice
from rules.options import PRESETS, Ruleset
from rules.readers.hoards.reading import read_find
from rules.readers.hoards.rolling import written
from rules.readers.preview import Preview
from rules.treasure_types import JEWELRY_GP, Roller, table_rows, treasure_types

CATALOG = Catalog(Ruleset())
# In gp, each with the unit that it was rounded to.
PUBLISHED = {
    "A": (18_000, 1000), "B": (2000, 100), "C": (1000, 100), "D": (3900, 100), "E": (2300, 100),
    "F": (7700, 100), "G": (23_000, 1000), "H": (60_000, 1000), "I": (11_000, 1000), "J": (25, 5),
    "K": (180, 10), "L": (240, 10), "M": (50_000, 1000), "N": (0, 1), "O": (0, 1),
    "P": (0.1, 0.1), "Q": (1, 1), "R": (3, 1), "S": (5, 1), "T": (17, 1), "U": (160, 10),
    "V": (330, 10),
}  # fmt: skip


def mean(expression):
    """Sums of fair dice are symmetrical."""
    return Fraction(sum(expression.bounds), 2)


def exact_mean(letter):
    gems = [int(gem_on(face)["result"]) for face in range(1, 21)]
    each = {coin: Fraction(copper, 100) for coin, copper in COPPER.items()}
    each |= {"gems": Fraction(sum(gems), 20), "jewelry": mean(read_dice(JEWELRY_GP))}
    return sum(
        Fraction(chance.percent, 100) * mean(lot.number) * each.get(lot.what, 0)
        for chance in treasure_types()[letter]
        for lot in chance.lots
    )


def gem_on(face):
    return next(row for row in table_rows("gem") if face <= int(row["up_to"]))


def read(text, faces=None, **options):
    preview = Preview()
    dice = None if faces is None else TypedDice(faces)
    return read_find(text, CATALOG, preview, dice, **options), preview


@pytest.mark.parametrize("letter", treasure_types())
def test_each_types_exact_mean_rounds_to_the_published_one(letter):
    average, unit = PUBLISHED[letter]
    assert abs(exact_mean(letter) - Fraction(average)) <= Fraction(unit) / 2


@pytest.mark.parametrize("letter", "AJLT")
def test_the_roller_keeps_to_the_mean(letter):
    roller = Roller(CATALOG, RandomDice(Random(1)))
    rolled = sum(roller.treasure(letter).copper for _ in range(2000)) / 2000 / 100
    assert rolled == pytest.approx(float(exact_mean(letter)), rel=0.08)


def test_type_c_die_by_die():
    copper, no_silver, no_electrum = [20, 7], [31], [11]
    gems, no_jewelry = [25, 3, 5, 9, 20], [26]
    magic = [10, 76, 72, 45, 40, 3, 4]
    dice = TypedDice([*copper, *no_silver, *no_electrum, *gems, *no_jewelry, *magic])
    assert written(Roller(CATALOG, dice).treasure("C")) == [
        "7,000 cp",
        "2 × Gem, 50 gp each",
        "Gem, 1,000 gp",
        "Sword +1, +3 vs undead",
        "Wand of cold (7 charges)",
    ]


@pytest.mark.parametrize("preset", PRESETS)
def test_what_is_rolled_reads_back_the_same_with_nothing_to_ask(preset):
    catalog = Catalog(PRESETS[preset].rules)
    roller = Roller(catalog, RandomDice(Random(2)))
    finds = [roller.treasure(letter, 2) for letter in treasure_types()]
    for kind in KINDS:
        finds.append(roller.treasure("P"))
        finds[-1].things += roller.magic(kind, 120)
    for find in finds:
        preview = Preview()
        again = read_find("\n".join(written(find)), catalog, preview, in_play=True)
        assert preview.warnings == []
        assert (again.coins, facts(again)) == (find.coins, facts(find))
        assert [each.identified for each in again.things if each.magic] == [False] * sum(
            bool(each.magic) for each in find.things
        )


def facts(find):
    return [
        (t.quantity, t.price, t.charges, t.magic, t.bonus, t.bonus and t.gear, t.spells, t.writing)
        for t in find.things
    ]


def test_every_one_of_the_164_items_is_on_a_table():
    rolled = {name for kind in KINDS for r in table_rows(kind) for name in r["result"].split("; ")}
    assert (len(rolled), rolled) == (164, set(shipped_magic()))


@pytest.mark.parametrize("name", shipped_magic())
def test_an_items_look_gives_nothing_away(name):
    preview = Preview()
    (thing,) = read_find(name, CATALOG, preview, RandomDice(Random(3)), in_play=True).things
    assert preview.warnings == []
    assert thing.spells or (thing.magic.name, thing.identified) == (name, False)
    assert len(thing.name.split()) <= 3
    assert not {"+", "-"} & set(thing.name)
    assert "curse" not in thing.name.lower()


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("+1 sword", "Sword +1"),
        ("Sword −1", "Cursed sword -1"),
        ("Sword -1, cursed", "Cursed sword -1"),
        ("chainmail +2", "Armor +2"),
        ("Leather Armour +1", "Armor +1"),
        ("WAND OF FIREBALLS", "Wand of fire balls"),
        ("Wand of Paralysation", "Wand of paralyzation"),
        ("potions of healing", "Potion of healing"),
        ("Sword +1, +3 vs. Undead", "Sword +1, +3 vs undead"),
    ],
)
def test_a_magic_item_is_known_as_people_write_it(typed, name):
    assert magic_named(typed).name == name


@pytest.mark.parametrize(
    "text",
    ["Treasure type S", "treasure type s", "TT S", "Type S.", "S", "Treasure: S", "TT: S"],
)
def test_a_treasure_type_is_rolled_in_a_hoard(text):
    assert read(text, [3, 4])[0].coins["gp"] == 7
    assert read(text)[1].cautions == [f"“{text}”: Its dice are rolled when it is saved."]


def test_types_and_dice_mix_with_the_rest():
    find, _ = read("Treasure type S × 2, 2d10 gp and a ruby worth 50 gp", [1, 1, 2, 2, 10, 10])
    assert (find.coins["gp"], find.xp) == (26, 76)
    assert read("Treasure types S + T", [1, 1, 4])[0].copper == 200 + 4 * COPPER["pp"]


def test_too_many_rolls_are_refused():
    assert read("Treasure type H × 101")[1].doubts == [
        "“Treasure type H × 101”: A line rolls from 1 to 100 times."
    ]


def test_magic_at_random_and_charges_that_nobody_wrote():
    find, _ = read("2 random potions\nWand of fear", [60, 85, 5, 6], in_play=True)
    assert [(each.name, each.true_name, each.charges) for each in find.things] == [
        ("Potion", "Potion of healing", None),
        ("Potion", "Potion of poison", None),
        ("Wand", "Wand of fear", 11),
    ]


def test_a_fake_has_no_magic():
    (thing,) = read("Ring of protection (really a brass ring)")[0].things
    assert (thing.magic, thing.true_name) == (None, "Brass ring")


@pytest.mark.parametrize(
    ("text", "seen", "bonus"),
    [
        ("mace of hate +1", "mace", 1),
        ("war mask vs. fire +2", "war mask", 0),
        ("wand of sneezing", "wand", 0),
        ("ring of keys", "ring of keys", 0),
    ],
)
def test_magic_that_no_list_has_is_also_found_unidentified(text, seen, bonus):
    (thing,) = read_find(text, CATALOG, Preview(), in_play=True).things
    assert (thing.name.lower(), thing.bonus) == (seen, bonus)
