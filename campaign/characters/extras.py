"""What a campaign's own counters and text fields hold for one character."""

from campaign.characters.models import Character, Extra, ExtraValue
from campaign.core.records import Records


def extras_of(records: Records, character: Character) -> list[Extra]:
    return [extra for extra in records.all(Extra) if extra.character in (None, character)]


def value_of(records: Records, character: Character, extra: Extra) -> ExtraValue | None:
    return next((v for v in records.of(ExtraValue, character=character) if v.extra == extra), None)


def count_of(records: Records, character: Character, extra: Extra) -> int:
    value = value_of(records, character, extra)
    return value.count if value and value.period == extra.period(records.game) else extra.start


def text_of(records: Records, character: Character, extra: Extra) -> str:
    value = value_of(records, character, extra)
    return value.text if value else ""
