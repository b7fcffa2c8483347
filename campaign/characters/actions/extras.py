from collections.abc import Mapping
from typing import Any

from campaign.characters.extras import count_of, extras_of, value_of
from campaign.characters.holders import tell
from campaign.characters.models import Character, Extra, ExtraValue
from campaign.characters.models.extra import MOST_COUNT
from campaign.characters.party import find_character, own_character
from campaign.core.act import Act
from campaign.core.actions.corrections import apply_values
from campaign.core.merging import Edit
from campaign.core.records import Gone
from campaign.core.registry import action
from rules.refusal import Refusal


@action
def add_extra(act: Act, values: Mapping[str, Any], key: str = "") -> None:
    """With no character's key, it is on every sheet."""
    extra = Extra(character=find_character(act, key) if key else None, **values)
    extra.save()
    who = str(extra.character or "")
    public = not (extra.character and extra.character.is_draft)
    act.log("characters.extra", extra, public=public, name=extra.name, who=who)


@action
def set_extra(act: Act, key: str, extra_key: str, value: int | str | Edit) -> None:
    character, extra = _find(act, key, extra_key)
    row = value_of(act, character, extra) or ExtraValue(character=character, extra=extra)
    if not isinstance(value, int):
        apply_values(row, {"text": value})
    elif abs(value) > MOST_COUNT:
        raise Refusal(f"A counter goes no further than {MOST_COUNT:,}.")
    else:
        row.count, row.period = value, extra.period(act.game)
    row.save()
    count = row.count if extra.is_counter else None
    tell(act, character, "characters.extra_set", name=extra.name, count=count)


@action
def step_extra(act: Act, key: str, extra_key: str, by: int) -> None:
    set_extra(act, key, extra_key, count_of(act, *_find(act, key, extra_key)) + by)


def _find(act: Act, key: str, extra_key: str) -> tuple[Character, Extra]:
    character, extra = own_character(act, act.by, key), act.get(Extra, extra_key)
    if extra not in extras_of(act, character):
        raise Gone("counter")
    return character, extra
