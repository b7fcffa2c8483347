import csv
import os

from django.db import connection

from campaign.archive import backups
from campaign.core.models import Campaign
from campaign.core.pictures import picture_folder
from campaign.journal.saving import save_page
from tests.factories import SeatFactory
from tests.support.reading import words
from tests.support.table import Table


def test_what_is_removed_comes_back_from_the_trash(table, gm):
    save_page(table.gm, "inn", {"title": "The Eel", "audience": "gm"})
    gm.send("remove_page", "inn")
    gm.send("remove", "creature", "mira")
    assert words(gm.open("trash")).count("Bring back") == 2
    gm.send("bring_back", "page", "inn")
    gm.send("bring_back", "creature", "mira")
    assert ("The Eel" in gm.open("journal").text, "hp-mira" in gm.open("gm").text) == (True, True)


def test_a_campaign_is_destroyed_only_by_name(table, rows, gm):
    other = Table()
    assert "nothing was destroyed" in gm.send("destroy", name="The Sunless").text
    gm.send("destroy", name="The Sunless Hills")
    assert (list(Campaign.objects.all()), picture_folder(table.campaign).exists()) == (
        [other.campaign],
        False,
    )


def test_only_its_founder_destroys_a_campaign(table):
    second = table.visitor(SeatFactory(campaign=table.campaign, name="Second", role="gm"))
    assert "who founded" in second.send("destroy", name="The Sunless Hills").text
    assert Campaign.objects.exists()


def rows_of(response):
    return list(csv.DictReader(response.content.decode("utf-8-sig").splitlines()))


def test_users_text_stays_text_in_a_spreadsheet(table, gm):
    table.set(table.creature("bran"), name='=HYPERLINK("x"), É')
    gm.send("purse", "bran", text="+12.5 gp found")
    gm.send("purse", "bran", text="-2 gp ale")
    assert rows_of(gm.open("party_csv"))[0]["Name"] == '\'=HYPERLINK("x"), É'
    assert [(row["Who"][:2], row["gp"]) for row in rows_of(gm.open("ledger_csv"))] == [
        ("'=", "12.5"),
        ("'=", "-2"),
    ]


def test_one_backup_a_day_and_a_fortnight_of_them(settings, tmp_path, monkeypatch):
    monkeypatch.setitem(connection.settings_dict, "NAME", tmp_path / "tenfoot.sqlite3")
    settings.DATA_DIR = tmp_path
    (folder := tmp_path / "backups").mkdir()
    for day in range(10, 30):
        (old := folder / f"tenfoot-2020-01-{day}-000000-daily.sqlite3").touch()
        os.utime(old, (0, 0))
    backups.back_up_if_due()
    kept = {path: path.stat().st_mtime_ns for path in folder.iterdir()}
    backups.back_up_if_due()
    assert (len(kept), min(kept).name[8:18]) == (14, "2020-01-17")
    assert {path: path.stat().st_mtime_ns for path in folder.iterdir()} == kept
