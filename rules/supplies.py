"""Gear that is used up: lights and their fuel, food, and things taken by the dose."""

import re
from dataclasses import dataclass

from rules.gear import Gear
from rules.options import Ruleset
from rules.time import LONGEST_SPAN, TURN
from rules.valuables import GEMS, JEWELRY, head_noun

OIL = "Oil flask"
# What spoils sooner comes first.
RATIONS = ("Standard rations (day)", "Iron rations (day)")
SUPPLIES = (*RATIONS, OIL, "Torch", "Garlic", "Iron spike", "Wine (quart)", "Wolfsbane")
DOSES = re.compile(
    "antidote|balm|bandage|berry|candle|dose|draught|dust|elixir|herb|incense|oil|ointment|philter"
    "|philtre|poison|potion|poultice|powder|ration|salve|tonic"
)
# What holds one dose, unless it is named alone: a "vial of acid", but not a "hip flask".
VESSEL = re.compile(r"\b(?:flask|vial|phial)s? of\b", re.IGNORECASE)
LASTING = {"staff", "wand", "rod", "stone", *GEMS, *JEWELRY}


@dataclass(frozen=True)
class Light:
    # In rounds.
    span: int
    # What each lighting uses up. With none, it is the light itself that burns away.
    fuel: str = ""

    @property
    def burns_away(self) -> bool:
        return not self.fuel and self != UNFAILING


UNFAILING = Light(LONGEST_SPAN)


def light_of(gear: Gear, rules: Ruleset) -> Light | None:
    if gear.stock == "Lantern":
        return Light((gear.burns or rules.lantern_turns) * TURN, OIL)
    turns = gear.burns or (rules.torch_turns if gear.stock == "Torch" else 0)
    return Light(turns * TURN) if turns else None


def is_used_up(gear: Gear, *, heals: bool = False) -> bool:
    """Whether using one leaves nothing. What is in doubt is kept, since it can be dropped."""
    if gear.kind == "ammunition" or gear.has("spent") or gear.stock in SUPPLIES:
        return True
    noun = head_noun(gear.name)
    if gear.kind != "gear" or gear.stock == "Lantern" or noun in LASTING:
        return False
    return bool(heals or DOSES.fullmatch(noun) or VESSEL.search(gear.name))
