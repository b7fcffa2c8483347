from argparse import ArgumentParser
from typing import Any

from django.contrib.auth.management.commands import changepassword

from campaign.accounts.users import account_named
from campaign.hosting.command import DataCommand


class Command(DataCommand, changepassword.Command):
    help = "Give a GM a new password. This signs out their devices, and resets their links."

    def add_arguments(self, parser: ArgumentParser) -> None:
        DataCommand.add_arguments(self, parser)
        changepassword.Command.add_arguments(self, parser)  # type: ignore[arg-type]

    def handle(self, *args: Any, username: str | None, **options: Any) -> str | None:
        self.migrate()
        user = account_named(username or "")
        return super().handle(username=user.username if user else username, **options)
