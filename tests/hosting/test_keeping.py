import re
import sqlite3
from contextlib import closing
from io import BytesIO

import pytest
from django.core.management import call_command

from campaign.archive.restoring import restore
from campaign.hosting import sample
from rules.refusal import Refusal
from tests.support.archives import archive_of, contents
from tests.support.server import tenfoot
from tests.support.table import Table


@pytest.mark.slow
def test_an_archive_crosses_to_an_empty_sqlite_site_and_back(db, site, tmp_path):
    """On the Postgres run, this crosses between the two databases in both directions."""
    site, there, back = ("--data-dir", site), tmp_path / "a.zip", tmp_path / "b.zip"
    there.write_bytes(archive_of(sample.load()))
    assert re.search(
        r"^GM: http\S+/seat/\w+/$", tenfoot("restore", there, *site).stdout, re.MULTILINE
    )
    tenfoot("export", "--output", back, *site)
    again = archive_of(restore(BytesIO(back.read_bytes())).campaign)
    assert contents(there.read_bytes()) == contents(back.read_bytes()) == contents(again)

    copy = tenfoot("backup", *site).stdout.removeprefix("Wrote ").strip()
    with closing(sqlite3.connect(copy)) as database:
        assert database.execute("SELECT name FROM core_campaign").fetchall() == [(sample.NAME,)]


def test_a_name_that_the_terminal_cannot_show_does_not_fail_a_restore(db, site, tmp_path):
    campaign = Table().campaign
    campaign.name = "Zoë's Marches"
    campaign.save()
    (file := tmp_path / "a.zip").write_bytes(archive_of(campaign))
    done = tenfoot("restore", file, "--data-dir", site, PYTHONIOENCODING="ascii")
    assert (done.returncode, "Zo?'s Marches" in done.stdout) == (0, True)


def test_export_asks_which_campaign(db, tmp_path):
    first, _ = Table(), Table()
    with pytest.raises(Refusal, match="Say which campaign"):
        call_command("export", "--output", tmp_path / "a.zip")
    with pytest.raises(Refusal, match="No campaign is called"):
        call_command("export", "Other", "--output", tmp_path / "a.zip")
    call_command("export", first.campaign.key, "--output", tmp_path / "a.zip")
    assert [path.name for path in tmp_path.iterdir()] == ["a.zip"]


@pytest.mark.slow
def test_a_backup_is_made_before_a_migration(tmp_path):
    tenfoot("migrate", "contenttypes", "--skip-checks", "--data-dir", tmp_path)
    assert (
        "no campaign"
        in tenfoot("export", "--output", tmp_path / "a.zip", "--data-dir", tmp_path).stderr
    )
    assert len(list(tmp_path.glob("backups/*-before-upgrade.sqlite3"))) == 1
