"""A foe's attack on its way to someone, as prompts keep it."""

from dataclasses import dataclass

from campaign.core.codec import from_data
from campaign.core.records import Records
from campaign.tabletop.models import Creature, Prompt
from campaign.tabletop.prompts import Waiting, prompts_on, subject
from rules.defense import Onslaught, rolls_own_defense


@dataclass(frozen=True)
class Assault:
    onslaught: Onslaught
    name: str
    public_name: str


def assault_in(prompt: Prompt) -> Assault:
    return from_data(prompt.data["assault"], Assault)


def is_next(records: Records, prompt: Prompt) -> bool:
    """A shield that is sundered must be gone before the next attack is rolled."""
    return not prompts_on(records, subject(prompt), Waiting.SUNDER)


def is_theirs_to_roll(records: Records, creature: Creature) -> bool:
    return rolls_own_defense(records.rules, is_pc=creature.is_pc)
