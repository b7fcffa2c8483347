"""Stores what this release can store, on each database, for later releases to open."""

import gzip
import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from functools import partial
from pathlib import Path

import django

from tests.support.postgres import find_programs, postgres

FIXTURES = Path(__file__).parent / "fixtures"
LIVE_SCREENS = ("/gm/", "/play/", "/display/")


def fill(folder):
    """Play every scene. Keep its archive, its pictures, and the addresses that led into it."""
    from django.conf import settings
    from django.core.management import call_command
    from django.utils.text import slugify

    from campaign.accounts.models import Invitation
    from campaign.core.models import Seat
    from tests.archive.every_entry import campaign_with_every_entry
    from tests.archive.scenes import SCENES
    from tests.factories import UserFactory
    from tests.support.archives import archive_of

    call_command("migrate", verbosity=0)
    campaigns = [stage() for stage in (*SCENES, campaign_with_every_entry)]
    owner = UserFactory(username="Marta", is_superuser=True, is_staff=True)
    Seat.objects.filter(role="gm").update(user=owner)
    Invitation.objects.create()
    folder.mkdir(parents=True)
    for campaign in campaigns:
        (folder / f"{slugify(campaign.name)}.zip").write_bytes(archive_of(campaign))
    routes = set()
    addresses = {slugify(each.name): _addresses(each, routes) for each in campaigns}
    (folder / "addresses.json").write_text(json.dumps(addresses, indent=1) + "\n")
    shutil.copytree(settings.MEDIA_ROOT, folder / "uploads")


def _addresses(campaign, routes):
    from django.test import Client

    from tests.support.crawling import crawl

    home, links = campaign.get_absolute_url(), {}
    for role in ("gm", "player", "display"):
        link = campaign.seats.filter(role=role).earliest("pk").link
        (client := Client()).post(link)
        visited = crawl(partial(client.get, follow=True), home, most=1)
        pages = (at for at, how, got in visited if how != "hx-get" and got.status_code == 200)
        links[link] = [at.removeprefix(home) for at in pages if _is_worth_keeping(at, role, routes)]
    return {"home": home, "join": campaign.join_link, "pages": links}


def _is_worth_keeping(address, role, routes):
    """Each campaign's live screens, and one address of every other route."""
    from tests.support.crawling import route_of

    is_new = (route := (role, route_of(address))) not in routes
    routes.add(route)
    # The address of a map's picture lasts only while it is what the players may see.
    return "/seen/" not in address and (is_new or address.endswith(LIVE_SCREENS))


def keep_sqlite(folder):
    from django.conf import settings

    copy = settings.DATA_DIR / "copy"
    with closing(sqlite3.connect(settings.DATABASES["default"]["NAME"])) as database:
        database.execute("VACUUM INTO ?", [str(copy)])
    (folder / "tenfoot.sqlite3.gz").write_bytes(gzip.compress(copy.read_bytes()))


def keep_postgres(folder):
    dump = ["--format", "custom", "--file", folder / "tenfoot.dump", os.environ["DATABASE_URL"]]
    subprocess.run([find_programs() / "pg_dump", *dump], check=True)


def main(release, database=""):
    if database:
        django.setup()
        fill(folder := FIXTURES / release / database)
        (keep_postgres if database == "postgres" else keep_sqlite)(folder)
        return
    with postgres(find_programs()) as server:
        for name, url in (("sqlite", ""), ("postgres", server.url)):
            settings = {"DJANGO_SETTINGS_MODULE": "tests.settings", "DATABASE_URL": url}
            command = [sys.executable, "-m", __spec__.name, release, name]
            subprocess.run(command, env=os.environ | settings, check=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
