import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from campaign.hosting.command import TenfootCommand
from campaign.npcs.files import MOST_BYTES, read_file
from rules.refusal import Refusal
from rules.statblocks.reading import Reading


class Command(TenfootCommand):
    help = "Print the monsters in a file as JSON, read as the bestiary would read them."

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> Any:
        return super().create_parser(prog_name, "read-monsters", **kwargs)

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="Stat blocks, CSV, TSV, xlsx or Foundry JSON.")

    def handle(self, *, file: Path, **options: Any) -> None:
        try:
            with file.open("rb") as stream:
                data = stream.read(MOST_BYTES + 1)
        except OSError as error:
            raise Refusal(f"Cannot read {file}: {error.strerror}.") from error
        haul = read_file(data)
        characters = (f"{each.name} is a character, and is not listed." for each in haul.characters)
        for note in (*haul.skipped, *characters):
            self.stderr.write(note)
        self.say(json.dumps([as_json(reading) for reading in haul.monsters], indent=2))


def as_json(reading: Reading) -> dict[str, object]:
    monster, dice = reading.monster, reading.monster.hit_dice
    place = f"{reading.where}: " if reading.faults and reading.where else ""
    return {
        "name": monster.name or None,
        "count": reading.count,
        "ac": monster.ac,
        "hd": dice.without_stars if dice and dice.count else None,
        "hp": list(monster.hp),
        "thac0": monster.effective_thac0 if dice else monster.thac0,
        "damage": list(reading.damage),
        "morale": monster.morale,
        "warnings": [place + doubt for doubt in reading.doubts],
    }
