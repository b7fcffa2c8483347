import re

import pytest

from campaign.core.actions.undo import undo
from campaign.journeys.actions.splitting import set_apart
from campaign.journeys.actions.tables import save_table
from campaign.town.actions.rumors import save_rumor, tell_rumor
from campaign.town.models import Hearing, Rumor
from rules.rumors import Hearsay, read_rumor
from tests.search.test_box import enter

WELL = "The well is dry."


@pytest.fixture
def rumor(table):
    return table.do(save_rumor, {"text": WELL, "truth": "false", "secrets": "A flood"}).key


def knows(visitor, words=WELL):
    """Every place that a rumor could be read agrees."""
    pages = visitor.open("rumors"), visitor.open("log"), visitor.open("search", q=words.split()[1])
    (answer,) = {words in page.text for page in pages}
    return answer


def hearing(table, who):
    return table.one(Hearing, creature__key=who).key


@pytest.mark.parametrize(
    ("written", "truth", "note"),
    [
        ("The well is dry. (F)", "false", ""),
        ("The well is dry. [T]", "true", ""),
        ("(T) The well is dry.", "true", ""),
        ("F: The well is dry.", "false", ""),
        ("F | The well is dry.", "false", ""),
        ("**False:** The well is dry.", "false", ""),
        ("The well is dry. *(false)*", "false", ""),
        ("The well is dry. (Partly true)", "partly", ""),
        ("The well is dry. (half-true, until spring)", "partly", "until spring"),
        ("The well is dry. (False: it floods (see room 4))", "false", "it floods (see room 4)"),
        ("The well is dry. (true but not for long", "true", "but not for long"),
        ("The well is dry. (F) It floods.", "false", "It floods."),
        ("The well is dry. FALSE. It floods.", "false", "It floods."),
        ("The well is dry. — True", "true", ""),
        ("The well is dry.\tF", "false", ""),
    ],
)
def test_a_modules_mark_is_taken_out_of_what_is_told(written, truth, note):
    assert read_rumor(written) == Hearsay(WELL, truth, note)


@pytest.mark.parametrize(
    "written", ["True love waits.", "The king is false.", "T. Bram sells eels.", "(F)", "Go (far)."]
)
def test_words_that_only_look_like_a_mark_stay(written):
    assert read_rumor(written) == Hearsay(written)


def test_a_rumor_told_to_one_is_theirs_until_they_share_it(table, gm, alex, bea, rumor):
    gm.send("rumor", rumor, who="bran", source="the miller")
    assert (knows(alex), knows(bea)) == (True, False)
    assert not re.search("(?i)>false|flood", alex.open("rumors").text + alex.open("log").text)

    alex.send("share_rumor", hearing(table, "bran"), who="mira")
    assert knows(bea)
    assert "from Bran" in bea.open("rumors").text
    assert "miller" not in bea.open("rumors").text + bea.open("log").text
    assert re.search("Bran.*the miller.*Mira.*from Bran", gm.open("rumors").text)
    table.do(undo, table.last_deed)
    assert not knows(bea)


def test_nothing_tells_a_player_who_else_knows(table, alex, rumor):
    table.do(tell_rumor, rumor, ["bran", "mira"])
    offered = alex.open("share_rumor", hearing(table, "bran"))
    assert [key for key, _ in offered.context["form"].fields["who"].choices] == ["mira", "odo"]
    for other in ("mira", "odo"):
        assert alex.send("share_rumor", hearing(table, "bran"), who=other).status_code == 204
    theirs = table.campaign.entries.visible_to(table.alex)
    assert [line.words for line in theirs.order_by("pk")] == [
        "bran hears a rumor: the well is dry.",
        "bran shares a rumor with mira. the well is dry.",
        "bran shares a rumor with odo. the well is dry.",
    ]


def test_a_group_apart_is_out_of_earshot(table, alex, bea, rumor):
    table.do(tell_rumor, rumor, ["bran"])
    table.do(set_apart, ["mira"], "Scouts")
    assert alex.send("share_rumor", hearing(table, "bran"), who="mira").status_code == 422
    assert not knows(bea)


def test_a_rumor_told_to_the_wrong_one_is_taken_back(table, gm, alex, bea, rumor):
    gm.send("rumor", rumor, who=["bran", "mira"])
    gm.send("unhear_rumor", hearing(table, "bran"))
    assert (knows(alex), knows(bea)) == (False, True)


def test_words_taken_out_of_a_rumor_leave_the_log(table, gm, alex, rumor):
    gm.send("rumor", rumor, who="bran")
    gm.edit("edit_rumor", rumor, truth="true")
    assert knows(alex)
    gm.edit("edit_rumor", rumor, text="The cistern is dry.")
    assert not knows(alex)
    assert "cistern" in alex.open("rumors").text


def test_a_rumor_goes_to_the_trash_and_comes_back_with_its_hearers(table, gm, alex, rumor):
    gm.send("rumor", rumor, who="bran")
    gm.send("remove", "rumor", rumor)
    assert not knows(alex)
    assert WELL in gm.open("trash").text
    gm.send("bring_back", "rumor", rumor)
    assert WELL in alex.open("rumors").text


@pytest.mark.parametrize(
    "text",
    [
        "d2\n1 The well is dry. (F)\n2 Ale is up. (T)",
        "d2\n1 The well is dry. [F]\n2 Ale is up. [T]",
        "| d2 | Rumor | True? |\n|---|---|---|\n| 1 | The well is dry. | F |\n| 2 | Ale | T |",
        "d2\tT/F\tRumor\n1\tF\tThe well is dry.\n2\tT\tAle is up.",
    ],
)
def test_a_row_drawn_twice_is_one_rumor_without_its_mark(table, gm, alex, text):
    key = table.do(save_table, {"name": "Gossip", "text": text}).key
    for _ in range(2):
        assert "Tell a rumor" in gm.send("draw_rumor", key, face=1).text
    assert [(each.text, each.truth) for each in table.all(Rumor)] == [(WELL, "false")]
    assert not knows(alex)


def test_a_pasted_mark_is_read_too(table, gm):
    gm.send("edit_rumor", text=f"{WELL} (False: it floods)")
    kept = table.one(Rumor)
    assert (kept.text, kept.truth, kept.secrets) == (WELL, "false", "it floods")


@pytest.mark.parametrize(("name", "route"), [("Rumours", "roll_table"), ("The inn", "draw_rumor")])
def test_a_row_told_from_the_log_loses_its_mark_too(table, gm, name, route):
    gm.send(route, table.do(save_table, {"name": name, "text": f"{WELL} (F)"}).key)
    gm.send("tell_players", table.campaign.entries.filter(kind="house_rules.said").last().key)
    assert table.campaign.entries.visible_to(table.alex).get().data["text"] == WELL


def test_a_rumor_is_drawn_and_told_from_the_box(table, gm):
    table.do(save_table, {"name": "Rumors", "text": WELL})
    assert "Tell a rumor" in enter(gm, "draw a rumor").text
    assert WELL in enter(gm, "tell the well is dry").text
    assert WELL in enter(gm, "all rumors").text
