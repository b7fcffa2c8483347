import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from campaign.adventures.files import MOST_BYTES
from campaign.hosting.command import TenfootCommand
from campaign.hosting.readings import KINDS, reading_of
from rules.refusal import Refusal


class Command(TenfootCommand):
    help = "Print what is read in a file as JSON. Nothing is saved."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("kind", choices=KINDS, help="What the file holds.")
        parser.add_argument(
            "file", type=Path, help="Text, Markdown, CSV, TSV, xlsx, JSON, zip or PDF."
        )

    def handle(self, *, kind: str, file: Path, **options: Any) -> None:
        try:
            with file.open("rb") as stream:
                data = stream.read(MOST_BYTES + 1)
        except OSError as error:
            raise Refusal(f"Cannot read {file}: {error.strerror}.") from error
        self.say(json.dumps(reading_of(kind, data, self.stderr.write), indent=2))
