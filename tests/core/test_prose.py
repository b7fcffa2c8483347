"""All long writing on records is kept in one way."""

import pytest

from campaign.fights.actions.staging import prepare_fight
from campaign.fights.models import Fight
from campaign.npcs.actions.named import save_npc
from campaign.npcs.models import Npc
from tests.support.forms import shown_in

WRITING = [
    ("character", "notes"),
    ("character", "description"),
    ("item", "notes"),
    ("npc", "known"),
    ("npc", "secrets"),
    ("fight", "notes"),
]


@pytest.fixture
def rows(table):
    table.do(save_npc, {"name": "Wat"})
    table.do(prepare_fight, {"name": "Ambush"})
    return {
        "character": table.character("bran"),
        "item": table.give("bran", "Ring"),
        "npc": table.one(Npc),
        "fight": table.one(Fight),
    }


@pytest.mark.parametrize(("kind", "field"), WRITING)
def test_it_merges_outlives_undo_and_keeps_versions(table, rows, gm, kind, field):
    key = rows[kind].key
    gm.edit("correct", kind, key, **{field: "One\nTwo"})
    gm.send("pass_time", span="1 turn")
    move, tab = table.last_deed, shown_in(gm.open("correct", kind, key))
    for text in ("One!\nTwo", "One\nTwo?"):
        gm.send("correct", kind, key, **tab | {field: text})
    assert gm.send("undo", move).status_code == 204
    assert shown_in(gm.open("correct", kind, key))[field] == "One!\nTwo?"
    assert "One<br>Two</p>" in gm.open("versions", kind, key, field).text


def test_undoing_a_save_takes_back_all_of_it_but_the_writing(table, rows, gm):
    gm.edit("edit_npc", rows["npc"].key, name="Walter", secrets="A spy")
    gm.send("undo", table.last_deed)
    assert (table.one(Npc).name, table.one(Npc).secrets) == ("Wat", "A spy")


def test_an_npc_made_since_a_clock_move_outlives_its_undoing(table, gm):
    gm.send("pass_time", span="1 turn")
    move = table.last_deed
    gm.edit("edit_npc", name="Wat", secrets="A spy")
    assert gm.send("undo", move).status_code == 204
    assert "A spy" in gm.open("npc", table.one(Npc).key).text


def test_the_log_does_not_quote_it(table, rows, gm, alex):
    gm.edit("edit_item", rows["item"].key, notes="Really cursed")
    assert "2 words" in table.log[-1]
    assert "cursed" not in alex.open("log").text


def test_a_player_has_no_versions_of_what_they_may_not_write(table, rows, gm, alex, bea):
    ring = rows["item"].key
    alex.edit("edit_item", ring, notes="Cursed")
    alex.edit("edit_item", ring, notes="Cursed?")
    assert alex.open("versions", "item", ring, "notes").status_code == 200
    gm.edit("correct", "item", ring, identified="")
    assert alex.open("versions", "item", ring, "notes").status_code == 403
    assert alex.open("versions", "npc", rows["npc"].key, "known").status_code == 403
    assert bea.open("versions", "character", rows["character"].key, "notes").status_code == 403
