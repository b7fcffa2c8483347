from importlib import import_module

from django.apps import apps

from campaign.core.models import Campaign
from campaign.journal.models import Link, Page
from tests.journal.writing import all_about, picture_in, write
from tests.support.forms import shown_in
from tests.support.pictures import a_picture, upload


def test_showing_a_page_first_shows_the_gm_what_the_table_will_get(gm, alex):
    key = write(gm, "Letter", "Come at once %%A trap%%", audience="gm", secret="Forged")
    assert f'hx-get="{gm.table.url("show_handout", key)}"' in gm.open("journal_page", key).text
    asked = gm.open("show_handout", key).text
    assert [each in asked for each in ("Come at once", "A trap", "Forged")] == [True, False, False]
    assert "Come at once" not in all_about(alex, key)


def test_a_page_that_changed_since_the_gm_looked_is_asked_about_again(gm, alex):
    key = write(gm, "Letter", "Come at once", audience="gm")
    asked = shown_in(gm.open("show_handout", key))
    gm.edit("edit_page", key, body="The duke did it")
    again = gm.send("show_handout", key, **asked)
    assert ("The duke" in again.text, "The duke" in alex.open("play").text) == (True, False)
    gm.send("show_handout", key, **shown_in(again))
    assert "The duke" in alex.open("play").text


def test_a_handout_that_is_put_away_is_nowhere(table, gm, alex):
    key = write(gm, "Letter", "Meet [[Bran]]", audience="gm", picture=upload(a_picture()))
    picture, display = picture_in(table.one(Page).body), table.visitor(table.display)
    gm.edit("show_handout", key)
    assert "Letter" in alex.open("play").text
    assert display.open("page_picture", key, picture).status_code == 200
    gm.send("show_handout")
    seen = all_about(alex, key) + alex.open("character_card", "bran").text
    assert "Letter" not in seen + alex.open("search", q="meet").text
    assert alex.open("page_picture", key, picture).status_code == 404


def test_a_handout_can_be_left_with_the_players_and_then_withdrawn(gm, alex):
    key = write(gm, "Letter", "Come at once", audience="gm")
    gm.edit("show_handout", key, keep="on")
    assert "Letter" in alex.open("journal").text
    assert gm.table.url("withdraw_page", key) in gm.open("gm").text
    gm.send("withdraw_page", key)
    assert "Letter" not in all_about(alex, key)


def test_a_page_leaves_the_screens_when_it_is_hidden_or_trashed(gm, alex):
    hidden, trashed = write(gm, "Letter"), write(gm, "Map")
    gm.send("show_handout", hidden)
    gm.edit("edit_page", hidden, audience="gm")
    assert "The GM shows" not in alex.open("play").text
    gm.send("show_handout", trashed)
    gm.send("remove_page", trashed)
    gm.send("bring_back", "page", trashed)
    assert "The GM shows" not in alex.open("play").text


def test_what_the_gm_moves_to_the_gms_part_leaves_the_players_versions(table, gm, alex):
    key = write(gm, "Inn", "Warm.\nA trapdoor.", picture=upload(a_picture()))
    text = table.one(Page).body
    gm.edit("edit_page", key, body="Warm.", secret=text.removeprefix("Warm."))
    assert "trapdoor" not in all_about(alex, key)
    assert alex.send("page_version", key, 1).status_code == 404
    assert alex.open("page_picture", key, picture_in(text)).status_code == 404
    assert "trapdoor" in gm.open("page_version", key, 1).text


def test_a_title_or_a_line_made_a_comment_is_withdrawn_too(gm, alex):
    titled, lined = write(gm, "Vampire"), write(gm, "Count", "A vampire.")
    gm.edit("edit_page", titled, title="Stranger")
    gm.edit("edit_page", lined, body="%%A vampire.%%")
    assert "vampire" not in (all_about(alex, titled) + all_about(alex, lined)).lower()


def test_an_editor_left_open_does_not_bring_withdrawn_text_back(gm, alex):
    key = write(gm, "Inn", "A trapdoor.")
    stale = shown_in(alex.open("edit_page", key))
    gm.edit("edit_page", key, body="", secret="A trapdoor.")
    alex.send("edit_page", key, **stale | {"body": "A trapdoor.\nGood ale."})
    seen = all_about(alex, key)
    assert ("trapdoor" in seen, "Good ale" in seen) == (False, True)


def test_players_keep_their_versions_until_the_gm_hides_them(gm, alex):
    key = write(alex, "Inn", "A spoiler")
    alex.edit("edit_page", key, body="Warm.")
    gm.edit("edit_page", key, body="Warm. And dry.")
    assert "A spoiler" in all_about(alex, key)
    assert "Hide earlier versions" in gm.open("journal_page", key).text
    gm.send("withdraw_versions", key)
    assert "A spoiler" not in all_about(alex, key)


def test_a_picture_is_added_to_the_gms_part(table, gm, alex):
    key = write(gm, "Inn", secret_picture=upload(a_picture()))
    picture = picture_in(table.one(Page).secret)
    assert [v.open("page_picture", key, picture).status_code for v in (gm, alex)] == [200, 404]
    assert picture not in all_about(alex, key)


def test_a_withdrawn_picture_cannot_be_named_on_another_page(table, gm, alex):
    key = write(gm, "Map", picture=upload(a_picture()))
    text = table.one(Page).body
    copy = write(alex, "Copy", text)
    assert alex.open("page_picture", copy, picture_in(text)).status_code == 200
    for each in (key, copy):
        gm.send("withdraw_page", each)
    assert "There is no" in alex.edit("edit_page", title="Again", body=text).text


def test_pages_stored_earlier_are_withdrawn_and_linked_as_new_ones_are(table, gm, alex):
    inn, key = write(gm, "Inn"), write(gm, "Mill", "A trapdoor. [[Inn#Bar]]")
    gm.edit("edit_page", key, body="Damp. [[Inn#Bar]]", secret="A trapdoor.")
    alex.edit("edit_page", key, body="[[Inn#Bar]]")
    Campaign.objects.update(handout=write(gm, "Lair", audience="gm"))
    Page.objects.update(open_from=0)
    Link.objects.filter(name="inn").delete()
    migration = import_module("campaign.journal.migrations.0002_withdrawing_pins_and_receipts")
    migration.read_pages_again(apps, None)
    migration.put_away_hidden_handouts(apps, None)
    seen = all_about(alex, key)
    assert [each in seen for each in ("trapdoor", "Lair", "Damp")] == [False, False, True]
    assert "Mill" in alex.open("journal_page", inn).text
