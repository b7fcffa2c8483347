from campaign.characters.models import Character, Item, KnownSpell
from campaign.characters.sheets import sheet_of
from campaign.play.actions.dying import mark_dead
from rules.scores import STARTING_SCORES
from tests.support.forms import shown_in
from tests.support.table import Table

SCORES = {"str": 9, "int": 16, "wis": 10, "dex": 12, "con": 8, "cha": 11}


def draft(table):
    return table.one(Character, status="draft")


def start(table, visitor, kind, **scores):
    visitor.send("typed_scores", **SCORES | scores)
    key = draft(table).creature.key
    visitor.send("choose_class", key, **{"class": kind}, face=[4, 3, 4, 5])
    return key


def test_rolled_scores_are_logged_and_stand(table, alex):
    alex.send("new_character", method="rolled", face=[3, 4, 5] * 6)
    assert alex.send("new_character", method="rolled").status_code == 409
    assert set(draft(table).scores.values()) == {12}
    assert "Alex rolls new scores: STR 12" in table.log[-1]


def test_trying_another_class_rolls_nothing_again(table, alex):
    key = start(table, alex, "magic_user")
    alex.send("choose_class", key, **{"class": "fighter"})
    alex.send("choose_class", key, **{"class": "magic_user"})
    assert (draft(table).creature.max_hp, draft(table).gp) == (3, 120)


def test_point_buy_may_go_over_while_choosing_and_not_when_saving(db):
    table = Table("dorms")
    alex = table.visitor(table.alex)
    alex.send("new_character", method="point_buy")
    key = draft(table).creature.key
    alex.send("choose_class", key, **{"class": "fighter"})
    alex.send("buy_scores", key, **STARTING_SCORES | {"str": 18})
    assert "2 over" in alex.open("draft", key).text
    assert "2 more than you have" in alex.send("finish_draft", key).text
    alex.send("buy_scores", key, **STARTING_SCORES | {"str": 18, "int": 8})
    alex.send("finish_draft", key, name="Wen")
    assert table.character(key).is_active


def test_a_broken_requirement_waits_for_the_gms_leave(table, gm, alex):
    key = start(table, alex, "dwarf")
    assert "A dwarf needs CON 9" in alex.send("finish_draft", key).text
    alex.send("ask_leave", key)
    assert "asks leave" in gm.open("gm").text
    gm.send("answer_leave", key, allow="")
    alex.send("finish_draft", key)
    assert table.character(key).is_active


def test_the_starting_book_has_room_for_only_so_many(table, alex):
    key = start(table, alex, "magic_user")
    alex.send("add_spells", key, lines="sleep\nshield\nlight")
    assert "room for 0 more" in alex.send("add_spells", key, lines="Charm person").text
    assert len(table.all(KnownSpell)) == 4


def test_the_purse_runs_down_in_the_shop_and_a_draft_gets_refunds(table, alex):
    key = start(table, alex, "fighter")
    assert "<b>80 gp</b>" in alex.send("shop", key, gear="Chain mail", price="0").text
    alex.send("sell", table.one(Item).key)
    assert draft(table).gp == 120
    alex.send("buy_pack", key)
    assert sheet_of(table.records, draft(table)).worn("armor")


def test_revenge_scores_are_earned_by_a_death_and_used_once(table, alex):
    assert alex.send("new_character", method="revenge").status_code == 409
    table.do(mark_dead, "bran", "Rocks")
    alex.send("new_character", method="revenge", face=[1, 4, 5, 6] * 6)
    assert set(draft(table).scores.values()) == {15}
    alex.send("abandon_draft", draft(table).creature.key)
    assert alex.send("new_character", method="revenge").status_code == 409


def test_a_bad_score_is_explained_beside_its_field(alex):
    response = alex.send("typed_scores", **SCORES | {"wis": "abc"})
    assert 'id="id_wis_error"' in response.text
    assert shown_in(response)["int"] == "16"


def test_a_random_character_is_one_tap(table, gm):
    gm.send("make_up", class_key="elf", level=5)
    elf = table.one(Character, class_key="elf")
    assert (elf.level, elf.is_active) == (5, True)
    assert table.all(Item, character=elf)
    assert table.all(KnownSpell, character=elf)
