import json
from argparse import ArgumentParser
from random import SystemRandom
from typing import Any

from campaign.hosting.command import TenfootCommand
from campaign.hosting.readings import hoard_as_json
from rules.catalog import Catalog
from rules.dice import RandomDice
from rules.options import Ruleset
from rules.readers.hoards.rolling import written
from rules.refusal import Refusal
from rules.treasure_types import Roller, treasure_types

MOST_TIMES = 100_000


class Command(TenfootCommand):
    help = "Roll treasure by its type."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("letter", metavar="TYPE", help="A letter from A to V.")
        parser.add_argument("--times", type=int, default=1, metavar="N", help="How many hoards.")
        parser.add_argument("--json", action="store_true", dest="as_json", help="Print JSON.")

    def handle(self, *, letter: str, times: int, as_json: bool, **options: Any) -> None:
        if letter.upper() not in treasure_types():
            raise Refusal(f"There is no treasure type {letter}. They run from A to V.")
        if not 1 <= times <= MOST_TIMES:
            raise Refusal(f"Roll from 1 to {MOST_TIMES:,} hoards.")
        roller = Roller(Catalog(Ruleset(base_game="bx")), RandomDice(SystemRandom()))
        hoards = [roller.treasure(letter.upper()) for _ in range(times)]
        if as_json:
            self.say(json.dumps([hoard_as_json(each) | {"warnings": []} for each in hoards]))
        else:
            self.say("\n\n".join("\n".join(written(each)) or "Nothing" for each in hoards))
