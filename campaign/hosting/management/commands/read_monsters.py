from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from campaign.hosting.management.commands import read
from campaign.hosting.readings import as_json

__all__ = ["as_json"]


class Command(read.Command):
    help = "Print the monsters in a file as JSON, read as the bestiary would read them."

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> Any:
        return super().create_parser(prog_name, "read-monsters", **kwargs)

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="Stat blocks, CSV, TSV, xlsx or Foundry JSON.")
        parser.set_defaults(kind="monsters")
