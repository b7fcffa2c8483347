"""Writes an archive and a database with every kind of log entry, for later releases to open."""

import gzip
import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import django

FIXTURES = Path(__file__).parent / "fixtures"


def main(name):
    from django.conf import settings
    from django.core.management import call_command

    from tests.archive.every_entry import campaign_with_every_entry
    from tests.support.archives import archive_of

    call_command("migrate", verbosity=0)
    (FIXTURES / f"{name}.zip").write_bytes(archive_of(campaign_with_every_entry()))
    copy = settings.DATA_DIR / "copy"
    with closing(sqlite3.connect(settings.DATABASES["default"]["NAME"])) as database:
        database.execute("VACUUM INTO ?", [str(copy)])
    (FIXTURES / f"{name}.sqlite3.gz").write_bytes(gzip.compress(copy.read_bytes()))


if __name__ == "__main__":
    os.environ |= {"DJANGO_SETTINGS_MODULE": "tests.settings", "DATABASE_URL": ""}
    django.setup()
    main(sys.argv[1])
