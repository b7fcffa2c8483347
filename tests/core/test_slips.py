"""What the GM writes or shows by mistake can be taken back, wherever it went."""

from datetime import date

import pytest

from campaign.characters.actions import gear, levels, profile
from campaign.characters.models import Character, Item
from campaign.core.actions.corrections import correct, remove
from campaign.core.actions.notes import jot, rule
from campaign.core.actions.undo import undo
from campaign.core.models import Ruling
from campaign.journeys.actions.light import light
from campaign.journeys.actions.tables import save_table
from campaign.journeys.models import RandomTable
from campaign.npcs.actions.named import save_npc
from campaign.npcs.models import Npc
from campaign.tabletop.actions.timers import add_timer
from campaign.tabletop.models import Timer
from tests.support.forms import shown_in

SHOWINGS = {
    Ruling: (rule, "Vampires sparkle", date(2030, 1, 1)),
    Npc: (save_npc, {"name": "Vampires' king", "place": "Crypt", "revealed": True}),
    Timer: (add_timer, "Vampires wake", 60),
}


def shown(table, alex, model):
    table.do(*SHOWINGS[model])
    assert "Vampires" in alex.open("log").text
    return table.one(model).key


@pytest.mark.parametrize("model", [Ruling, Npc])
def test_what_is_thrown_away_leaves_the_players_log_until_that_is_undone(table, alex, model):
    table.do(remove, model, shown(table, alex, model))
    assert "Vampires" not in alex.open("log").text
    table.do(undo, table.last_deed)
    assert "Vampires" in alex.open("log").text


@pytest.mark.parametrize(
    ("model", "values"),
    [
        (Npc, {"name": "Old man"}),
        (Npc, {"place": ""}),
        (Timer, {"label": "Dusk", "secret": True}),
    ],
)
def test_a_secret_that_is_corrected_away_leaves_the_players_log(table, alex, model, values):
    table.do(correct, model, shown(table, alex, model), values)
    assert "Vampires" not in alex.open("log").text


def test_an_item_made_unknown_takes_its_name_out_of_the_log(table, alex):
    table.do(gear.add_gear, "bran", ["Ring of weakness"])
    table.do(gear.move_item, table.one(Item).key, "mira")
    assert "weakness" in alex.open("log").text
    unknown = {"name": "Plain ring", "true_name": "Ring of weakness", "identified": False}
    table.do(gear.change_item, table.one(Item).key, unknown)
    assert "weakness" not in alex.open("log").text


def test_comments_on_a_sheet_an_item_and_a_note_are_the_gms(table, gm, alex):
    written = {"description": "Tall. %%HUSH%%", "notes": "Owes Odo. %%HUSH%%"}
    table.do(profile.change_profile, "bran", written)
    item = table.give("bran", "Idol", notes="Jade. %%HUSH%%").key
    table.do(jot, "The door is shut. %%HUSH%%")
    pages = [
        ("sheet", "bran"),
        ("edit_profile", "bran"),
        ("item", item),
        ("edit_item", item),
        ("log",),
    ]
    assert [page for page in pages if "HUSH" not in gm.open(*page).text] == []
    pages += [("roster",), ("character_card", "bran")]
    assert [page for page in pages if "HUSH" in alex.open(*page).text] == []
    alex.edit("edit_profile", "bran", description="Tall. Bald.")
    character = table.character("bran")
    assert (character.description, character.notes) == ("Tall. %%HUSH%%Bald.", written["notes"])


def test_a_random_table_saved_from_two_tabs_keeps_both_edits(table, gm):
    key = table.do(save_table, {"name": "Cellar", "text": "Rats\nBats\nCats\nDogs"}).key
    opened = shown_in(gm.open("edit_table", key))
    for text in ("Giant rats\nBats\nCats\nDogs", "Rats\nBats\nCats\nWolves"):
        assert gm.send("edit_table", key, **opened | {"text": text}).has_header("HX-Redirect")
    assert table.one(RandomTable).text == "Giant rats\nBats\nCats\nWolves"


@pytest.mark.parametrize(
    ("values", "is_kept"),
    [
        ({"name": "Ring of poison resistance"}, True),
        ({"name": "Poison dagger"}, True),
        ({"name": "Powder horn"}, True),
        ({"name": "Hip flask"}, True),
        ({"name": "Staff of healing", "heals": "1d6"}, True),
        ({"name": "Ring", "true_name": "Ring of poison", "identified": False}, True),
        ({"name": "Vial of acid"}, False),
        ({"name": "Blue liquid", "true_name": "Potion of speed", "identified": False}, False),
    ],
)
def test_use_goes_by_what_a_thing_is(table, alex, values, is_kept):
    table.do(gear.add_item, "bran", values)
    alex.send("use_item", table.one(Item).key)
    assert bool(table.all(Item)) == is_kept


def test_a_burning_torch_is_not_used_up(table, alex):
    table.do(light, torch := table.give("bran", "Torch").key)
    assert "is burning" in alex.send("use_item", torch).text


def test_a_level_corrected_away_takes_its_hit_points(table):
    for _ in range(2):
        table.do(levels.gain_level, "bran", dice=[6])
    table.do(correct, Character, table.character("bran").key, {"level": 1})
    assert table.creature("bran").max_hp == 10
    table.do(levels.gain_level, "bran", dice=[7])
    assert table.creature("bran").max_hp == 17


def test_a_torch_that_is_lit_from_a_stack_is_one_weapon_and_can_be_put_out(table, alex):
    table.do(light, table.give("bran", "Torch", quantity=3).key)
    assert alex.open("sheet", "bran").text.count('<th scope="row">Torch') == 1
    assert "Put out" in alex.open("item", table.one(Item, flame__gt="").key).text
