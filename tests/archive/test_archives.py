import re
import struct
from io import BytesIO

import pytest
from django.apps import apps
from django.urls import reverse

from campaign.archive.format import CAMPAIGN, LEFT_OUT, NEVER_EXPORTED, SECTIONS
from campaign.archive.restoring import restore
from campaign.core.models import Campaign
from campaign.core.pictures import store_picture
from campaign.fights.models import Group
from campaign.journal.models import Page
from rules.refusal import Refusal
from tests.factories import UserFactory
from tests.properties.world import stored_state
from tests.support.archives import archive_of, contents, zipped
from tests.support.pictures import a_picture, upload
from tests.support.server import ROOT
from tests.support.table import Table


def test_every_field_is_exported_or_listed_as_left_out():
    exported = {
        each.model: {f.name for f in each.fields.values()} for each in (CAMPAIGN, *SECTIONS)
    }
    for model in apps.get_models():
        if (
            model.__module__.startswith("campaign.")
            and "hosting" not in model.__module__
            and model not in NEVER_EXPORTED
        ):
            listed = exported[model] | set(LEFT_OUT.get(model, "").split())
            assert {field.name for field in model._meta.fields} - {"id", "campaign"} == listed


def test_the_manual_defines_every_field():
    manual = (ROOT / "docs" / "archive.md").read_text("utf-8")
    for section in SECTIONS:
        (text,) = re.findall(rf"^### {section.file}$([^#]*)", manual, re.MULTILINE)
        assert set(section.fields) <= {"key", *re.findall(r"`(\w+)`", text)}, section.file


def test_a_restored_campaign_exports_the_same_and_holds_no_links(table, rows):
    first = archive_of(table.campaign)
    assert contents(archive_of(restore(BytesIO(first)).campaign)) == contents(first)
    whole = b"".join(contents(first).values()).decode(errors="replace")
    assert not any(
        token in whole for token in (table.gm.token, table.alex.token, table.campaign.join_token)
    )


def test_playing_in_a_copy_never_touches_the_original_even_in_mid_fight(table, rows):
    before = stored_state(table)
    copy = Table.around(restore(BytesIO(archive_of(table.campaign))).campaign)
    gm, foe = copy.visitor(copy.gm), copy.one(Group, key=rows["group"]).members[0]
    gm.send("hit_points", who=foe, way="damage", pad=7)
    gm.send("end_fight", rows["fight"], xp=5)
    gm.edit("edit_page", "inn", body="Burned down")
    assert (copy.creature(foe).hp, stored_state(table)) == (7770, before)
    assert "Burned" not in table.one(Page, key="inn").body


def change(name, old, new):
    return lambda files: zipped(files | {name: files[name].replace(old, new)})


def without(files, *names):
    return {name: data for name, data in files.items() if name not in names}


def inside(folder, files):
    return {folder + name: data for name, data in files.items()}


@pytest.mark.parametrize(
    "rezip",
    [
        lambda files: inside("Hills/", files) | inside("__MACOSX/Hills/._", files),
        lambda files: {name.replace("/", "\\"): data for name, data in inside("a/", files).items()},
        lambda files: {name: data for name, data in files.items() if data},
        lambda files: files | {"log.jsonl": b"\xef\xbb\xbf" + files["log.jsonl"] + b"\r\n\r\n"},
    ],
    ids=["on a Mac", "on Windows", "without its empty files", "after Notepad"],
)
def test_an_archive_that_was_unpacked_and_zipped_again_restores(table, rezip):
    store_picture(table.campaign, a_picture())
    files = contents(archive_of(table.in_session().campaign))
    assert contents(archive_of(restore(BytesIO(zipped(rezip(files)))).campaign)) == files


def claims_to_be_huge(files):
    data = bytearray(zipped(files))
    struct.pack_into("<I", data, data.index(b"PK\x01\x02") + 24, 2**30 + 1)
    return bytes(data)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda files: b"not a zip", "not a whole zip"),
        (lambda files: zipped(files)[:-200], "not a whole zip"),
        (lambda files: zipped(files).replace(b"Bran", b"Brun"), "CRC"),
        (lambda files: zipped({"notes.txt": b""}), "not a Tenfoot archive"),
        (lambda files: zipped(files | {"log.jsonl": b""}), "should have"),
        (lambda files: zipped(files | {"pictures/abc.webp": b""}), "pictures"),
        (claims_to_be_huge, "over 1 GB"),
        (change("manifest.json", b'"format": ', b'"format": 9'), "Upgrade Tenfoot"),
        (
            change("manifest.json", b'"format": ', b'"format": "one", "was": '),
            "manifest.json cannot",
        ),
        (change("timers.jsonl", b"", b"[]"), "timers.jsonl, line 1: it is not a JSON object"),
        (change("creatures.jsonl", b'"hidden"', b'"hid"'), "line 1: “hidden” is missing"),
        (lambda files: zipped(without(files, "log.jsonl")), "log.jsonl is missing"),
        (lambda files: zipped(inside("a/", files) | inside("b/", files)), "holds 2 archives"),
        (change("manifest.json", b'"counts"', b"counts"), "manifest.json"),
        (change("creatures.jsonl", b'"hp": 10', b'"hp": "many"'), "creatures.jsonl, line 1"),
        (change("characters.jsonl", b'"creature": "mira"', b'"creature": "other"'), "line 2"),
        (change("characters.jsonl", b"fighter", b"juggler"), "do not fit"),
        (change("creatures.jsonl", b'"key": "odo"', b'"key": "../odo"'), "not valid"),
        (change("log.jsonl", b"play.session_started", b"play.unheard_of"), "kind of entry"),
    ],
)
def test_a_bad_archive_is_refused_and_leaves_nothing(table, spoil, cause):
    with pytest.raises(Refusal, match=cause):
        restore(BytesIO(spoil(contents(archive_of(table.in_session().campaign)))))
    assert Campaign.objects.count() == 1


def test_an_archive_writes_only_its_own_pictures(table, settings, tmp_path):
    store_picture(table.campaign, a_picture())
    files = contents(archive_of(table.campaign)) | {"pictures/../../x.webp": b"x", "../y": b"y"}
    settings.MEDIA_ROOT = tmp_path / "data" / "uploads"
    campaign = restore(BytesIO(zipped(files))).campaign
    assert [path.parent.name for path in tmp_path.rglob("*") if path.is_file()] == [campaign.key]


def test_a_gm_downloads_and_restores(gm, client):
    client.force_login(user := UserFactory())
    response = client.post(
        reverse("restore"), {"archive": upload(gm.open("export").content, "a.zip")}
    )
    assert response["HX-Redirect"] == user.seats.get().campaign.get_absolute_url()
    assert "whole zip" in client.post(reverse("restore"), {"archive": upload(b"x", "a.zip")}).text


def test_a_restore_that_is_sent_again_counts_once(table, client):
    client.force_login(user := UserFactory())
    archive, headers = archive_of(table.campaign), {"Tenfoot-Tap": "once"}
    first, second = (
        client.post(reverse("restore"), {"archive": upload(archive, "a.zip")}, headers=headers)
        for _ in range(2)
    )
    assert (
        first["HX-Redirect"]
        == second["HX-Redirect"]
        == user.seats.get().campaign.get_absolute_url()
    )
