from campaign.core.codec import to_data
from campaign.core.events import Event
from campaign.core.records import Gone, Records
from campaign.tabletop.models import Creature, Prompt
from rules.refusal import Refusal

# The GM has ruled that a prompt need not be answered, and it has been deleted.
PROMPT_SKIPPED = Event[[Prompt]](kind=lambda prompt: prompt.kind)


class Waiting:
    """The kinds of prompt. They are stored, so none is ever renamed."""

    ASKED = "asked"
    PENDING = "pending"
    WOUND_ROLL = "wound_roll"
    LAST_MOMENT = "last_moment"
    ATTACKED = "attacked"
    SUNDER = "sunder"
    DAMAGE = "damage"
    AFTERMATH = "aftermath"
    MORALE = "morale"
    BROKEN = "broken"
    ENCOUNTER = "encounter"
    BILLS = "bills"
    TIME_UP = "time_up"
    RULE = "rule"
    LOOT = "loot"
    WARDED = "warded"
    TURNED = "turned"


def open_prompt(
    kind: str,
    creature: Creature | None,
    *,
    holds_clock: bool = False,
    gm_only: bool = False,
    **data: object,
) -> Prompt:
    prompt = Prompt(
        kind=kind, creature=creature, holds_clock=holds_clock, gm_only=gm_only, data=to_data(data)
    )
    prompt.save()
    return prompt


def prompts_on(records: Records, creature: Creature, *kinds: str) -> list[Prompt]:
    return [prompt for prompt in records.of(Prompt, creature=creature) if prompt.kind in kinds]


def prompts_of_kind(records: Records, *kinds: str) -> list[Prompt]:
    return [prompt for prompt in records.all(Prompt) if prompt.kind in kinds]


def still_open(records: Records, key: str, *kinds: str) -> Prompt:
    try:
        prompt = records.get(Prompt, key)
    except Gone:
        prompt = None
    if prompt is None or (kinds and prompt.kind not in kinds):
        raise Refusal("That has already been answered, so nothing changed.")
    return prompt


def subject(prompt: Prompt) -> Creature:
    assert prompt.creature is not None
    return prompt.creature
