from django.db import connection

from campaign.core import merging
from campaign.core.pictures import picture_folder
from campaign.core.taps import has_counted
from campaign.journal.models import LONGEST_BODY, Page, Revision
from campaign.journal.saving import save_page
from tests.journal.writing import text_of, write
from tests.support.forms import shown_in
from tests.support.pictures import a_picture, upload


def tap(visitor, intent, route, /, *args, **data):
    return visitor.post(visitor.table.url(route, *args), data, headers={"Tenfoot-Tap": intent})


def test_a_save_that_merges_counts_once(table, gm, alex):
    key = write(gm, "Inn", "One")
    mine = shown_in(alex.open("edit_page", key)) | {"body": "One\nMine"}
    gm.edit("edit_page", key, body="One\nTheirs")
    tap(alex, "k", "edit_page", key, **mine)
    gm.edit("edit_page", key, body="One\nTheirs\nMine, changed")
    assert key in tap(alex, "k", "edit_page", key, **mine)["HX-Redirect"]
    assert "<p>One<br />\nTheirs<br />\nMine, changed</p>" in text_of(alex, key)
    assert [has_counted(table.campaign, each) for each in ("k", "other")] == [True, False]


def test_a_resent_picture_is_added_and_stored_once(table, gm):
    key = write(gm, "Map")
    form = shown_in(gm.open("edit_page", key))
    for intent in ("k", "k", "after going back"):
        tap(gm, intent, "edit_page", key, **form | {"picture": upload(a_picture())})
    assert text_of(gm, key).count("<img") == 1
    assert len(list(picture_folder(table.campaign).iterdir())) == 1


def test_a_new_page_sent_again_keeps_what_was_written_since(table, gm, alex):
    form = shown_in(alex.open("edit_page")) | {"title": "Inn", "body": "One"}
    tap(alex, "k", "edit_page", **form)
    gm.edit("edit_page", form["key"], body="Theirs\nOne")
    tap(alex, "k", "edit_page", **form)
    tap(alex, "more", "edit_page", **form | {"body": "One\nTwo"})
    assert table.one(Page).body == "Theirs\nOne\nTwo"


def test_a_late_copy_of_a_tap_does_not_undo_what_followed(table, gm, alex):
    key = write(gm, "Letter", "First", audience="gm")
    gm.edit("edit_page", key, body="Second")
    taps = [("page_version", key, 1), ("show_handout", key), ("remove_page", key)]
    for each in taps:
        tap(gm, each[0], *each)
    assert tap(gm, "remove_page", "remove_page", key).status_code == 200
    gm.send("bring_back", "page", key)
    gm.edit("edit_page", key, body="Third")
    for each in taps:
        tap(gm, each[0], *each)
    assert "Third" in text_of(gm, key)
    assert "Letter" not in alex.open("play").text


def test_a_merge_that_would_be_too_long_is_refused_and_the_typing_kept(table, gm, alex):
    key = write(gm, "Inn", "One")
    mine = shown_in(alex.open("edit_page", key)) | {"body": "One\n" + "m" * 60_000}
    gm.edit("edit_page", key, body="t" * 60_000 + "\nOne")
    response = alex.send("edit_page", key, **mine)
    assert f"{LONGEST_BODY:,}" in response.text
    assert shown_in(response)["body"] == mine["body"]
    assert len(table.all(Revision)) == 2


def test_a_paste_that_is_too_long_is_refused_and_not_cut_short(gm):
    assert 'maxlength="100000"' not in gm.open("edit_page").text
    response = gm.edit("edit_page", title="Long", body="x" * (LONGEST_BODY + 1))
    assert (response.status_code, len(shown_in(response)["body"])) == (422, LONGEST_BODY + 1)


def test_merging_is_done_outside_the_lock_and_again_if_overtaken(table, gm, monkeypatch):
    def merge(*texts):
        depths.append(len(connection.atomic_blocks))
        if len(depths) == 1:
            save_page(table.gm, key, {"body": "First\nOne\nTheirs"})
        return real(*texts)

    key, depths, real = write(gm, "Inn", "One"), [], merging.merge
    gm.edit("edit_page", key, body="One\nTheirs")
    monkeypatch.setattr(merging, "merge", merge)
    save_page(table.gm, key, {"body": "One\nMine"}, 1)
    assert depths == [len(connection.atomic_blocks)] * 2
    assert table.one(Page).body == "First\nOne\nTheirs\nMine"
