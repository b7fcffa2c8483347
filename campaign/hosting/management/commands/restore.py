from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from campaign.archive.restoring import restore
from campaign.hosting.command import DataCommand
from rules.refusal import Refusal


class Command(DataCommand):
    help = "Restore an archive as a new campaign, and print its GM's link."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("file", type=Path)

    def handle(self, *, file: Path, **options: Any) -> None:
        try:
            with file.open("rb") as source:
                self.migrate()
                gm = restore(source, progress=self.show_progress)
        except OSError as error:
            raise Refusal(f"Cannot restore {file}: {error.strerror}.") from error
        self.say(f"Restored {gm.campaign}. Open it with this link while Tenfoot is running:")
        self.say_link("GM: ", gm.link)
