import json
from argparse import ArgumentParser
from random import SystemRandom
from typing import Any

from campaign.hosting.command import TenfootCommand
from rules.dice import RandomDice
from rules.notation import read_dice


class Command(TenfootCommand):
    help = "Roll dice as books and players write them."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("text", nargs="+", help="Such as 2d6+1, 4d6kh3, d%% or 2-8.")
        parser.add_argument("--json", action="store_true", dest="as_json", help="Print JSON.")

    def handle(self, *, text: list[str], as_json: bool, **options: Any) -> None:
        expression = read_dice(" ".join(text))
        rolled = expression.roll(RandomDice(SystemRandom()), "roll")
        least, most = expression.bounds
        faces = [die.face for die in rolled.dice]
        if as_json:
            bounds = {"reading": rolled.reading, "min": least, "max": most}
            self.say(json.dumps(bounds | {"dice": faces, "total": rolled.total}))
        else:
            shown = " ".join(f"({d.face})" if d.dropped else str(d.face) for d in rolled.dice)
            self.say(f"{rolled.reading}: [{shown}] = {rolled.total}")
