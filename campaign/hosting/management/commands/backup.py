from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import connection

from campaign.archive import backups
from campaign.hosting.command import DataCommand
from rules.refusal import Refusal


class Command(DataCommand):
    help = "Copy the embedded database now. Tenfoot can be running."

    def handle(self, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise Refusal("This is for the embedded database. Back up Postgres with pg_dump.")
        if not Path(connection.settings_dict["NAME"]).exists():
            raise Refusal(f"There is no database in {settings.DATA_DIR}. Check --data-dir.")
        self.say(f"Wrote {backups.back_up(backups.MANUAL)}")
