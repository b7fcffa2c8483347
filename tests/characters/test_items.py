"""Using, splitting and trading things, and gear of the campaign's own."""

from dataclasses import replace

import pytest

from campaign.characters.actions.gear import add_gear, add_item
from campaign.characters.actions.homebrew import save_homebrew
from campaign.characters.inventory import carried, light_in
from campaign.characters.models import Character, Homebrew, Item, KnownSpell
from campaign.characters.sheets import catalog_of, sheet_of
from campaign.core.actions.corrections import correct
from rules.strikes import strikes
from rules.supplies import Light
from rules.time import TURN
from tests.characters.test_magic import become, learn, writing
from tests.support.reading import words


def give(table, key="bran", **values):
    table.do(add_item, key, values)
    return table.all(Item)[-1].key


def charges(table):
    return sum(item.quantity * item.charges for item in table.all(Item))


def invent(table, source, **changes):
    table.do(save_homebrew, replace(catalog_of(table.records).gear[source], **changes))


def sheet(table):
    return sheet_of(table.records, table.character("bran"))


@pytest.mark.parametrize(
    "thing",
    [
        {"name": "Chain mail", "base": "Chain mail"},
        {"name": "Sword +1", "base": "Normal sword", "attack": 1},
        {"name": "Tome", "writing": "book", "spells": "Web"},
        {"name": "Scroll", "writing": "clerical", "spells": "Light\nBless"},
        {"name": "Lantern", "base": "Lantern"},
        {"name": "Ring of invisibility"},
        {"name": "Ruby", "price": 50_000},
    ],
)
def test_use_does_not_destroy_what_lasts(table, gm, alex, thing):
    gm.send("identify", key := give(table, **thing))
    assert table.url("use_item", key) not in alex.open("item", key).text
    assert "is kept" in alex.send("use_item", key).text
    assert table.one(Item).quantity == 1


@pytest.mark.parametrize(
    "thing",
    [
        {"name": "Potion of flying"},
        {"name": "Moss", "heals": "1"},
        {"name": "Iron spike", "base": "Iron spike"},
        {"name": "Blue liquid", "true_name": "Potion of speed", "identified": False},
        {"name": "Ward", "writing": "protection"},
    ],
)
def test_a_dose_goes_when_it_is_used(table, alex, thing):
    key = give(table, quantity=2, **thing)
    assert table.url("use_item", key) in alex.open("item", key).text
    alex.send("use_item", key)
    assert table.one(Item).quantity == 1


def test_a_staff_that_heals_is_kept(table, alex):
    table.set(table.creature("bran"), hp=5)
    alex.send("use_item", give(table, name="Staff of healing", base="Staff", heals="2"))
    assert (table.creature("bran").hp, table.one(Item).quantity) == (7, 1)


def test_a_charge_comes_from_one_of_a_stack(table, alex):
    key = give(table, name="Salve", quantity=2, charges=3)
    assert "3 charges each" in alex.open("gear", "bran").text
    alex.send("use_item", key)
    assert charges(table) == 5
    alex.send("use_item", key)
    assert sorted(item.charges for item in table.all(Item)) == [1, 3]


def test_charges_survive_splitting_giving_and_handing_on(table, gm, alex):
    key = give(table, name="Salve", quantity=4, charges=3)
    alex.send("move_item", key, to="mira", count=1)
    alex.send("use_item", key)
    alex.send("move_item", key, to="stash")
    gm.send("hand_on", "bran", to="mira")
    assert charges(table) == 11


def test_a_spell_comes_off_one_scroll_of_a_stack(table, alex):
    become(table, "cleric")
    key = give(table, name="Scroll", quantity=2, writing="clerical", spells="Light\nBless")
    alex.post(table.url("read_scroll", key) + "?spell=Light")
    left = sorted((item.quantity, item.spell_names) for item in table.all(Item))
    assert left == [(1, ["Bless"]), (1, ["Light", "Bless"])]


def test_copying_takes_read_magic_whoever_deciphered_the_book(table, alex, bea):
    become(table, "magic_user")
    table.set(table.character("mira"), class_key="elf")
    book = writing(table, "book", "Web")
    learn(table, alex, "read magic")
    alex.send("decipher", book)
    alex.send("move_item", book, to="mira")
    refusal = bea.send("copy_spell", table.one(Item).key, spell="Web")
    assert "takes read magic" in refusal.text
    assert not table.all(KnownSpell, name="Web")


@pytest.mark.django_db(transaction=True)
def test_the_shop_shows_the_purse_that_a_purchase_left(table, alex):
    """Screens keep what they read only when it is committed."""
    table.set(table.character("bran"), gp=129)
    alex.open("gear", "bran")
    assert "<b>104 gp</b>" in alex.send("shop", "bran", gear="Grappling hook").text


def test_a_bundle_sold_piece_by_piece_makes_no_money(table, alex):
    alex.send("typed_scores", **dict.fromkeys(("str", "int", "wis", "dex", "con", "cha"), 10))
    key = table.one(Character, status="draft").creature.key
    alex.send("choose_class", key, **{"class": "fighter"}, face=[4, 3, 4, 5])
    alex.send("shop", key, gear="Iron spike")
    for _ in range(12):
        alex.send("sell", table.one(Item).key, count=1)
    draft = table.character(key)
    assert 11_990 < draft.gp * 100 + draft.sp * 10 + draft.cp <= 12_000


def test_nothing_is_sold_for_nothing_by_a_slip(table, alex):
    key = give(table, name="Dull stone", price=50_000, identified=False)
    assert "Sell" not in alex.open("item", key).text
    assert "Nothing is offered" in alex.send("sell", key).text
    assert table.one(Item)


def test_a_found_spell_book_weighs_200_cn(table, alex):
    give(table, name="Tome", writing="book", spells="Web")
    assert "200 of 2,400 cn" in words(alex.open("gear", "bran"))


def test_an_invented_sword_does_not_fall_to_its_masterys_dice(table, alex):
    invent(table, "Normal sword", name="Doom", damage="3d6+2")
    table.do(add_gear, "bran", ["Doom", "Sword"])
    table.set(table.character("bran"), level=3, mastery={"Normal sword": 1})
    assert [strike.dice for strike in strikes(sheet(table))] == ["3d6+2", "1d12"]


def test_a_weapons_own_bonus_and_strength_show_as_one(table, alex):
    invent(table, "Mace", name="Flail", damage="3d4+1")
    table.do(add_gear, "bran", ["Flail"])
    table.set(table.character("bran"), strength=8)
    assert ">3d4</button>" in alex.open("sheet", "bran").text


@pytest.mark.parametrize("listed", [True, False])
def test_an_invented_weapon_finds_its_ammunition(table, alex, listed):
    invent(table, "Light crossbow", name="Musket", ammunition="bullet")
    if listed:
        invent(table, "Quarrel", name="Bullet")
    table.do(add_gear, "bran", ["Musket", "5 bullets"])
    (shot,) = strikes(sheet(table))
    alex.send("attack", "bran", strike=shot.key)
    assert "4 left" in alex.open("weapons", "bran").text


def test_plain_arrows_are_shot_before_a_copy_of_them(table):
    invent(table, "Arrow", name="Silver arrow")
    table.do(add_gear, "bran", ["2 silver arrows", "3 arrows"])
    quiver = carried(table.records, table.character("bran"), "Arrow")
    assert [item.name for item in quiver] == ["Arrow", "Silver arrow"]


def test_a_copied_lantern_is_lit_and_an_invented_light_burns_as_long_as_it_says(table, alex):
    invent(table, "Lantern", name="Bullseye")
    invent(table, "Torch", name="Taper", burns=3)
    table.do(add_gear, "bran", ["Bullseye", "Taper", "Oil"])
    lantern, taper, _ = table.all(Item)
    assert light_in(table.records, taper) == Light(3 * TURN)
    assert alex.send("light", lantern.key).status_code == 204


@pytest.mark.parametrize(
    ("kind", "gear", "warning"),
    [
        ("magic_user", ["Chain mail"], "A magic-user may not use: Chain mail."),
        ("fighter", ["Shield", "Two-handed sword"], "leaving none for Shield"),
    ],
)
def test_gear_that_should_not_count_draws_a_warning(table, alex, kind, gear, warning):
    become(table, kind)
    table.do(add_gear, "bran", gear)
    assert warning in alex.open("gear", "bran").text
    assert warning in alex.open("sheet", "bran").text
    alex.send("equip", table.all(Item)[0].key, off="")
    assert warning not in alex.open("gear", "bran").text


def test_a_correction_cannot_leave_two_suits_of_armor_on(table):
    table.do(add_gear, "bran", ["Leather", "Chain mail"])
    table.do(correct, Item, table.one(Item, name="Chain mail").key, {"equipped": True})
    assert sheet(table).defense.total == 4


def test_a_true_name_typed_on_a_known_item_stays_out_of_the_players_log(table, gm, alex):
    gm.edit("edit_item", give(table, name="Ring"), true_name="Ring of doom")
    assert "doom" not in alex.open("log").text


def test_a_hidden_scout_hands_nothing_to_the_others(table, alex, bea):
    key = give(table, name="Idol")
    table.set(table.creature("bran"), apart="Scouts", veiled=True)
    assert "out of reach" in alex.send("move_item", key, to="stash").text
    assert "Bran" not in bea.open("give_coins", "mira").text


def test_making_an_item_unknown_again_takes_back_what_the_log_said_of_it(table, gm, alex):
    key = give(table, name="Ring of doom")
    assert "doom" in alex.open("log").text
    gm.edit("edit_item", key, name="Ring", true_name="Ring of doom", identified="")
    assert "doom" not in alex.open("log").text + alex.open("gear", "bran").text


def test_gear_follows_a_change_of_its_entrys_name(table):
    invent(table, "Mirror", name="Spyglas")
    table.do(add_gear, "bran", ["Spyglas"])
    row = table.one(Homebrew)
    table.do(save_homebrew, replace(row.entry, name="Spyglass"), row.key)
    assert table.one(Item).name == "Spyglass"
