from campaign.characters.models import Item
from campaign.characters.sheets import sheet_of
from campaign.play.actions.options import apply_preset
from tests.support.forms import shown_in
from tests.support.partials import panels_in
from tests.support.reading import words


def held(table, key="bran"):
    return {item.name: item.quantity for item in table.all(Item, character__creature__key=key)}


def sheet(table, key="bran"):
    return sheet_of(table.records, table.character(key))


def test_pasted_gear_fills_in_what_it_knows_and_keeps_the_rest(table, alex):
    alex.send("add_gear", "bran", lines="- 6 Torches\r\n\r\nchainmail\ntorch x2\nA map\n30 gp")
    assert held(table) == {"Torch": 8, "Chain mail": 1, "A map": 1}
    assert (table.character("bran").gp, sheet(table).defense.total) == (30, 4)


def test_gear_is_handed_over_left_behind_and_used_up(table, alex, bea):
    key = table.give("bran", "Torch", quantity=6, equipped=False).key
    alex.send("move_item", key, to="mira", count=2)
    alex.send("move_item", key, to="stash", count=1)
    alex.send("use_item", key)
    bea.send("move_item", table.one(Item, stash__isnull=False).key, to="mira")
    assert (held(table), held(table, "mira")) == ({"Torch": 2}, {"Torch": 3})
    alex.send("move_item", key, place="mule")
    assert not sheet(table).carried


def test_weight_slows_under_coins_and_only_warns_under_slots(table, alex):
    table.give("bran", "Plate mail", quantity=3)
    assert "30 ft a turn" in words(alex.open("gear", "bran"))
    table.do(apply_preset, "dorms")
    page = words(alex.open("gear", "bran"))
    assert "120 ft a turn" in page
    assert "Overloaded" in page


def test_a_payment_makes_change_and_logs_why(table, alex):
    table.set(table.character("bran"), pp=10)
    alex.send("purse", "bran", text="-35 gp bribe")
    assert (table.character("bran").pp, table.log[-1]) == (3, "Bran pays 35 gp: bribe")
    assert "the purse has" in alex.send("purse", "bran", text="-16 gp").text
    alex.send("give_coins", "bran", to="mira", coins="2 gp")
    assert (table.character("bran").gp, table.character("mira").gp) == (3, 2)


def test_the_gm_names_the_price(table, gm):
    table.set(table.character("bran"), gp=5)
    gm.send("shop", "bran", gear="Plate mail", price="4 gp")
    gm.send("sell", table.one(Item).key, price="100")
    assert table.character("bran").gp == 101


def test_an_unidentified_item_counts_and_is_in_no_sum_that_a_player_sees(table, gm, alex):
    def seen():
        pages = [("figure", "bran", "defense"), ("roll", "bran", "wands")]
        panels = panels_in(alex.send("live", "sheet"))
        return [alex.open(*page).text for page in pages], panels["numbers"], panels["profile"]

    before = seen()
    magic = {"defense": 2, "saves": 1, "ability": "dex", "ability_bonus": 6}
    gm.edit("add_item", "bran", name="Ring", identified="", **magic)
    alex.send("equip", ring := table.one(Item).key, on="")
    assert (sheet(table).defense.total, seen()) == (4, before)
    assert "defense" not in shown_in(alex.open("edit_item", ring))
    gm.send("identify", ring)
    assert "<b>4</b>" in alex.open("figure", "bran", "defense").text


def test_a_wand_spends_its_charges(table, alex):
    alex.edit("add_item", "bran", name="Wand", charges=1)
    alex.send("use_item", wand := table.one(Item).key)
    assert table.one(Item).charges == 0
    assert "does nothing" in alex.send("use_item", wand).text


def test_a_negative_quantity_is_explained_and_the_rest_kept(alex):
    response = alex.edit("add_item", "bran", name="Gem", quantity=-1)
    assert 'id="id_quantity_error"' in response.text
    assert shown_in(response)["name"] == "Gem"


def test_two_edits_to_one_item_both_stand(table, gm, alex):
    key = table.give("bran", "Dagger").key
    stale = shown_in(alex.open("edit_item", key))
    gm.edit("edit_item", key, attack=1)
    alex.send("edit_item", key, **stale | {"name": "Sting"})
    assert (table.one(Item).name, table.one(Item).attack) == ("Sting", 1)
