from campaign.characters.models import Character, Item
from campaign.core.records import Records
from campaign.tabletop.health import Health
from rules.classes import shipped_class
from rules.gear import find_gear
from rules.sheet import Sheet


def sheet_of(records: Records, character: Character) -> Sheet:
    rules = records.rules
    equipped = [item for item in records.of(Item, character=character) if item.equipped]
    return Sheet(
        rules,
        shipped_class(rules.base_game, character.class_key),
        character.level,
        character.scores,
        character.xp,
        worn=tuple(filter(None, (find_gear(item.base, rules) for item in equipped))),
        conditions=Health(records, character.creature).effects,
        overrides=character.overrides,
    )
