"""What released versions stored must always open. Never change a fixture: add another."""

import gzip
from io import BytesIO
from pathlib import Path

import pytest
from django.test import Client

from campaign.archive.restoring import restore
from campaign.core.log import entry_summary
from tests.archive.every_entry import kinds_of_entry
from tests.support.server import tenfoot

FIXTURES = Path(__file__).parent / "fixtures"


def opens_whole(archive):
    gm = restore(BytesIO(archive))
    assert all(entry_summary(entry) for entry in gm.campaign.entries.all())
    client = Client()
    client.post(gm.link)
    home = gm.campaign.get_absolute_url()
    pages = [client.get(f"{home}{page}/").text for page in ("gm", "party", "journal", "sessions")]
    assert all(
        words in "".join(pages)
        for words in ("Ogre attacks", "Durgan", "Fenwick Ferry", "Session 13")
    )
    return set(gm.campaign.entries.values_list("kind", flat=True))


def test_every_released_archive_opens_and_together_they_hold_every_kind_of_entry(db):
    kinds = [opens_whole(path.read_bytes()) for path in FIXTURES.glob("*.zip")]
    assert set().union(*kinds) == kinds_of_entry()


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("*.sqlite3.gz")), ids=lambda path: path.name)
def test_every_released_database_migrates_and_opens(db, tmp_path, path):
    (tmp_path / "tenfoot.sqlite3").write_bytes(gzip.decompress(path.read_bytes()))
    tenfoot("export", "--output", tmp_path / "a.zip", "--data-dir", tmp_path)
    twin = path.with_name(path.name.replace(".sqlite3.gz", ".zip"))
    assert opens_whole((tmp_path / "a.zip").read_bytes()) == opens_whole(twin.read_bytes())
