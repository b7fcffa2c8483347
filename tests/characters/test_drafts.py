import pytest

from campaign.characters.models import Character, KnownSpell
from rules.scores import STARTING_SCORES
from tests.characters.test_making import draft, start
from tests.characters.test_paper import PAPER
from tests.support.forms import shown_in
from tests.support.partials import panels_in
from tests.support.table import Table


def book(table):
    return sorted(page.name.lower() for page in table.all(KnownSpell))


def newest(table):
    return table.all(Character)[-1]


def test_tapping_the_chosen_class_again_changes_nothing(table, alex):
    key = start(table, alex, "magic_user")
    alex.send("add_spells", key, lines="sleep")
    log = table.log
    alex.send("choose_class", key, **{"class": "magic_user"})
    assert (book(table), table.log) == (["read magic", "sleep"], log)


def test_a_slip_onto_another_class_and_back_keeps_what_was_picked(table, alex):
    key = start(table, alex, "magic_user")
    alex.send("add_spells", key, lines="sleep")
    alex.send("mastery", key, more="Dagger")
    alex.edit("edit_profile", key, languages="Common, Draconic")
    alex.send("choose_class", key, **{"class": "elf"})
    assert book(table) == ["read magic"]
    alex.send("choose_class", key, **{"class": "magic_user"})
    assert (book(table), draft(table).mastery) == (["read magic", "sleep"], {"Dagger": 1})
    assert draft(table).languages == "Common, Draconic"


def test_a_typed_name_is_there_after_a_reload(table, alex):
    key = start(table, alex, "thief")
    alex.send("name_draft", key, name="Wen")
    assert shown_in(alex.open("draft", key))["name"] == "Wen"
    assert table.log[-1] == "Alex's new character is now called Wen"
    alex.send("finish_draft", key)
    assert table.log[-1] == "Wen, Thief 1, joins the party"


def test_a_nameless_drafts_steps_are_logged_as_its_players(table, alex):
    key = start(table, alex, "thief")
    alex.send("shop", key, gear="Dagger")
    assert table.log[-1] == "Alex's new character buys Dagger for 3 gp"
    alex.send("finish_draft", key)
    assert "new character" not in table.creature(key).name


def test_a_class_that_starts_at_level_9_waits_for_the_gm(table, gm, alex):
    key = start(table, alex, "fighter", wis=14)
    alex.send("choose_class", key, **{"class": "druid"})
    assert "level 9 joins by the GM" in alex.send("finish_draft", key).text
    alex.send("ask_leave", key)
    gm.send("answer_leave", key, allow="")
    alex.send("finish_draft", key)
    assert table.character(key).is_active


@pytest.mark.parametrize(
    ("route", "sent"),
    [
        ("make_up", {"class_key": "druid", "level": 1}),
        ("make_up", {"class_key": "fighter", "level": 9}),
        ("from_paper", PAPER | {"level": 9}),
    ],
)
def test_a_players_whole_character_of_high_level_waits_for_the_gm(table, gm, alex, route, sent):
    table.in_session()
    alex.send(route, **sent)
    key = draft(table).creature.key
    assert "Waiting for the GM" in alex.get(table.url("play", key), follow=True).text
    assert alex.send("finish_draft", key).status_code == 409
    assert "of level 9" in gm.open("gm").text
    gm.send("answer_leave", key, allow="")
    alex.send("finish_draft", key)
    assert (table.character(key).is_active, table.character(key).level) == (True, 9)


def test_a_first_level_character_needs_no_leave(table, alex):
    table.in_session()
    alex.send("make_up", class_key="elf", level=1)
    assert newest(table).is_active


def test_lowering_int_after_filling_the_book_is_noticed(db):
    table = Table(new_scores="point_buy")
    alex = table.visitor(table.alex)
    alex.send("new_character", method="point_buy")
    key = draft(table).creature.key
    alex.send("buy_scores", key, **STARTING_SCORES | {"int": 16})
    alex.send("choose_class", key, **{"class": "magic_user"})
    alex.send("add_spells", key, lines="sleep\nshield\nlight")
    alex.send("buy_scores", key, **STARTING_SCORES)
    assert "holds 2 spells, not 4" in alex.send("finish_draft", key).text


@pytest.mark.parametrize(
    ("route", "sent"),
    [
        ("new_character", {"method": "rolled"}),
        ("typed_scores", STARTING_SCORES),
        ("make_up", {"level": 1}),
        ("from_paper", PAPER),
    ],
)
def test_a_gm_viewing_as_a_player_makes_that_players_character(table, gm, route, sent):
    response = gm.post(f"{table.url(route)}?as={table.bea.key}", sent)
    assert newest(table).player == table.bea
    assert gm.get(response.headers["HX-Redirect"]).status_code == 200


def test_a_draft_has_only_what_its_gold_buys(table, alex):
    key = start(table, alex, "fighter")
    alex.send("add_gear", key, lines="500 gp")
    assert draft(table).gp == 120


def test_a_draft_finished_elsewhere_leaves_a_way_on(table, gm, alex):
    key = start(table, alex, "fighter")
    gm.send("finish_draft", key)
    assert "Go to Play" in panels_in(alex.send("live", "draft"))["finish"]
