from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from rules.refusal import Refusal


class TenfootCommand(BaseCommand):
    """A refusal ends the command with one line, and no traceback."""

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

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            return super().execute(*args, **options)
        except Refusal as refusal:
            if not self._called_from_command_line:  # type: ignore[attr-defined]
                raise CommandError(refusal) from refusal
            raise SystemExit(str(refusal)) from refusal

    def say(self, line: str = "") -> None:
        self.stdout.write(line)
        self.stdout.flush()


class DataCommand(TenfootCommand):
    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--data-dir", help="Where Tenfoot keeps its data. Also TENFOOT_DATA_DIR."
        )

    def migrate(self) -> None:
        try:
            executor = MigrationExecutor(connection)
            if executor.loader.applied_migrations.keys() - executor.loader.disk_migrations.keys():
                raise Refusal(
                    "This database is from a newer Tenfoot. Upgrade, or restore a backup."
                )
            # Even with nothing to do, `migrate` is a good part of a start's time.
            if executor.migration_plan(executor.loader.graph.leaf_nodes()):
                call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
        except DatabaseError as error:
            cause = str(error).strip().splitlines()[0]
            raise Refusal(f"Cannot use the database: {cause}") from error
