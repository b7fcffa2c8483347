import sys
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from campaign.archive import backups
from campaign.core.outages import outage
from rules.refusal import Refusal

USUAL_ORIGIN = "http://127.0.0.1:8000"


class TenfootCommand(BaseCommand):
    requires_system_checks: list[str] = []
    suppressed_base_arguments = {
        "--force-color",
        "--no-color",
        "--pythonpath",
        "--settings",
        "--traceback",
        "--verbosity",
        "--version",
    }

    def execute(self, *args: Any, **options: Any) -> str | None:
        """A full disk or a lost database is no bug, so it gets one line and no traceback."""
        try:
            return super().execute(*args, **options)
        except Exception as error:
            if cause := outage(error):
                raise Refusal(cause) from error
            raise

    def say(self, line: str = "") -> None:
        self.stdout.write(line)
        self.stdout.flush()


class DataCommand(TenfootCommand):
    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--data-dir", help="Where Tenfoot keeps its data. Also TENFOOT_DATA_DIR."
        )

    def show_progress(self, what: str, count: int) -> None:
        if sys.stderr.isatty():
            self.stderr.write(f"{what}: {count:,}".ljust(40), lambda text: text, ending="\r")

    def say_link(self, label: str, path: str) -> None:
        self.say(f"{label}{settings.PUBLIC_ORIGIN or USUAL_ORIGIN}{path}")
        if not settings.PUBLIC_ORIGIN:
            self.say(f"If Tenfoot is not at {USUAL_ORIGIN}, put its address in place of that.")

    def migrate(self) -> bool:
        """Returns whether there was anything to do."""
        try:
            executor = MigrationExecutor(connection)
            if executor.loader.applied_migrations.keys() - executor.loader.disk_migrations.keys():
                raise Refusal(
                    "This database is from a newer Tenfoot. Upgrade, or restore a backup."
                )
            # Even with nothing to do, `migrate` is a good part of a start's time.
            if plan := executor.migration_plan(executor.loader.graph.leaf_nodes()):
                if executor.loader.applied_migrations and connection.vendor == "sqlite":
                    backups.back_up(backups.UPGRADE)
                call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
        except DatabaseError as error:
            cause = str(error).strip().splitlines()[0]
            raise Refusal(f"Cannot use the database: {cause}") from error
        return bool(plan)
