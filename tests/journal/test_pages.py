import re

from campaign.core.merging import merge
from campaign.journal.models import Page, Revision
from campaign.npcs.actions.named import save_npc
from tests.journal.writing import write
from tests.support.forms import shown_in
from tests.support.pictures import a_picture, upload


def test_who_can_read_a_page(table, gm, alex, bea):
    keys = [
        write(gm, "Lair", audience="gm"),
        write(gm, "Letter", audience="chosen", readers=table.bea.key),
        write(gm, "Inn", secret="A trapdoor"),
        write(alex, "Diary", audience="chosen"),
    ]
    statuses = [[v.open("journal_page", key).status_code for key in keys] for v in (gm, alex, bea)]
    assert statuses == [[200, 200, 200, 200], [404, 404, 200, 200], [404, 200, 200, 404]]


def test_a_players_edit_leaves_the_gms_part_and_the_audience_alone(table, gm, alex):
    key = write(gm, "Inn", secret="A trapdoor")
    alex.edit("edit_page", key, body="Good ale", secret="", audience="chosen")
    page = table.one(Page)
    assert (page.body, page.secret, page.audience) == ("Good ale", "A trapdoor", "public")


def test_links_and_backlinks_survive_renames(table, gm):
    key = write(gm, "Rumors", "[[the INN]], [[Bran|our hero]] and [[Éowyn]]")
    inn, npc = write(gm, "The Inn"), table.do(save_npc, {"name": "Eowyn"}).key
    gm.edit("edit_page", inn, title="The Eel")
    gm.edit("edit_profile", "bran", name="Brandon")
    table.do(save_npc, {"name": "Dernhelm"}, npc)
    gm.edit("edit_page", key, kind="quest")
    article = gm.open("journal_page", key).text.partition("<article")[2].partition("</article>")[0]
    assert re.findall(r">([^<]+)</a>", article) == ["The Eel", "our hero", "Dernhelm"]
    assert all(
        "Rumors" in gm.open(*at).text
        for at in (("journal_page", inn), ("character_card", "bran"), ("npc", npc))
    )


def test_a_link_to_a_secret_looks_like_a_link_to_nothing(gm, alex):
    lair, inn = write(gm, "Lair", audience="gm"), write(gm, "Inn")
    key = write(gm, "Rumors", "[[Lair]] [[Nowhere]]", secret="[[Inn]]")
    gm.edit("edit_page", lair, title="The dragon's lair")
    assert "<p>Lair Nowhere</p>" in alex.open("journal_page", key).text
    assert "Rumors" not in alex.open("journal_page", inn).text


def test_markup_stays_text_and_nothing_is_fetched_from_elsewhere(gm):
    key = write(
        gm, "Inn", "<script>x</script> [a](javascript:x) ![m](https://example.org/m.png) [[<b>]]"
    )
    article = gm.open("journal_page", key).text.partition("<article")[2].partition("</article>")[0]
    assert not re.search("<script|<img|<b>|href=.javascript", article)


def test_two_people_saving_at_once_lose_nothing(table, gm, alex):
    key = write(gm, "Inn", "One\nTwo\nThree")
    stale = shown_in(alex.open("edit_page", key))
    gm.edit("edit_page", key, title="The Eel", body="ONE\nTwo\nThree\nFour")
    alex.send("edit_page", key, **stale | {"body": "One\r\nTwo\r\nThree\r\nFive"})
    assert (table.one(Page).title, table.one(Page).body) == (
        "The Eel",
        "ONE\nTwo\nThree\nFour\nFive",
    )


def test_when_both_change_one_line_both_are_kept():
    assert merge("a\nb\nc", "a\nB1\nc", "a\nB2\nc") == "a\nB1\nB2\nc"
    assert merge("a\nb\nc", "a\nc", "a\nb!\nc") == "a\nb!\nc"


def test_an_earlier_version_comes_back(table, gm):
    key = write(gm, "Inn", "First")
    gm.edit("edit_page", key, body="Second")
    gm.send("page_version", key, 1)
    assert [each.body for each in table.all(Revision)] == ["First", "Second", "First"]


def test_a_picture_in_the_gms_part_is_the_gms(table, gm, alex):
    key = write(gm, "Map", audience="gm", picture=upload(a_picture()))
    text = table.one(Page).body
    picture = re.search(r"picture:(\w+)", text)[1]
    gm.edit("edit_page", key, audience="public", body="", secret=text)
    assert [v.open("page_picture", key, picture).status_code for v in (gm, alex)] == [200, 404]
    assert gm.open("page_picture", key, "x" * 500).status_code == 404


def test_a_handout_is_on_every_screen_until_it_is_put_away(table, gm, alex):
    gm.send("show_handout", write(gm, "Letter", "Come at once", audience="gm"))
    display = table.visitor(table.display)
    assert all(
        "Come at once" in page.text
        for page in (alex.open("sheet", "bran"), display.open("display"))
    )
    gm.send("show_handout")
    assert "Come at once" not in alex.open("play").text
