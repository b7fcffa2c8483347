"""The roll that decides the fate of someone at 0 HP. What it is rolled on is a house rule."""

from campaign.characters.party import own_character
from campaign.core.access import PLAYING
from campaign.core.act import Act
from campaign.core.buttons import button
from campaign.core.events import Event, on
from campaign.core.registry import action
from campaign.tabletop.actions.conditions import wake_if_due
from campaign.tabletop.models import Prompt
from campaign.tabletop.prompts import PROMPT_SKIPPED, Waiting, still_open, subject

# The prompt has been answered and deleted, and the roll counted.
WOUND_ROLLED = Event[[Prompt]]()


@button(PLAYING)
def roll_wound(act: Act, key: str) -> None:
    prompt = still_open(act, key, Waiting.WOUND_ROLL)
    creature = own_character(act, act.by, subject(prompt).key).creature
    prompt.delete()
    creature.wound_rolls += 1
    creature.first_aids += 1
    creature.save()
    WOUND_ROLLED.announce(act, prompt)


@action
def modify_wound_roll(act: Act, key: str, by: int) -> None:
    prompt = still_open(act, key, Waiting.WOUND_ROLL)
    modifier = prompt.data["modifier"] + by
    prompt.data = prompt.data | {"modifier": modifier}
    prompt.save()
    act.log("play.wound_modifier", subject(prompt), who=subject(prompt).name, modifier=modifier)


@on(PROMPT_SKIPPED, Waiting.WOUND_ROLL)
def go_unwounded(act: Act, prompt: Prompt) -> None:
    """They are down all the same, with no rounds to wait out."""
    creature = subject(prompt)
    creature.first_aids += 1
    creature.save()
    wake_if_due(act, creature)
