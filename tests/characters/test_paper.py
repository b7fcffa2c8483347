from campaign.characters.models import Character
from campaign.characters.sheets import sheet_of
from campaign.sessions.actions.start_and_end import end_session
from tests.support.forms import shown_in

PAPER = {
    "name": "Tam", "class_key": "dwarf", "level": "4", "max_hp": "22", "hp": "17", "xp": "9,100",
    "str": "16", "int": "9", "wis": "10", "dex": "13", "con": "15", "cha": "8",
    "coins": "35 GP, 12sp", "armor": "Chain mail", "shield": "on", "helm": "on",
}  # fmt: skip


def tam(table):
    return table.one(Character, creature__name="Tam")


def sheet(table, character):
    return sheet_of(table.records, character)


def test_one_short_form_takes_a_character(table, alex):
    alex.send("from_paper", **PAPER)
    character = tam(table)
    assert (character.player, character.xp, character.gp, character.sp) == (
        table.alex,
        9100,
        35,
        12,
    )
    own = sheet(table, character)
    assert (own.defense.total, own.thac0.total, own.save("wands").target) == (6, 17, 7)
    assert own.worn("helm")


def test_only_figures_that_differ_from_the_table_become_overrides(table, gm):
    gm.send("from_paper", **PAPER, thac0="16", save_wands="7")
    assert (tam(table).overrides, tam(table).player) == ({"thac0": 16}, None)


def test_a_bad_score_is_explained_and_the_rest_is_kept(gm):
    response = gm.send("from_paper", **PAPER | {"str": "abc"})
    assert 'id="id_str_error"' in response.text
    assert shown_in(response)["coins"] == PAPER["coins"]


def test_the_figures_follow_the_class_as_it_is_typed(gm):
    assert 'placeholder="17"' in gm.open("table_figures", class_key="dwarf", level="4").text


def test_an_override_is_typed_on_the_campaigns_scale_and_can_be_cleared(table, gm):
    gm.send("apply_preset", "book")
    gm.send("figure", "bran", "defense", value="2")
    assert sheet(table, table.character("bran")).defense.total == 7
    gm.send("figure", "bran", "defense", value="")
    assert sheet(table, table.character("bran")).defense.total == 0


def test_a_player_claims_only_a_character_with_no_player(table, alex):
    assert alex.send("claim", "mira").status_code == 409
    alex.send("claim", "odo")
    assert table.character("odo").player == table.alex


def test_a_loan_lasts_until_the_session_ends(table, gm, alex):
    table.in_session()
    gm.send("hand_over", "mira", seat=table.alex.key, lend="")
    assert alex.open("play", "mira").status_code == 200
    table.do(end_session)
    assert alex.open("play", "mira").status_code == 403
