"""From a character's rows to the frozen sheet that the rules read."""

from dataclasses import replace

from campaign.characters.models import Character, Homebrew, Item, Place
from campaign.core.records import Records
from campaign.tabletop.health import Health
from rules import mastery
from rules.catalog import Catalog
from rules.gear import Gear
from rules.magic import SPELL_BOOK_WEIGHT
from rules.sheet import Carried, Sheet
from rules.valuables import usual_weight


def catalog_of(records: Records) -> Catalog:
    rows = records.all(Homebrew)
    return Catalog(
        records.rules,
        own=tuple(row.entry for row in rows if not row.withdrawn),
        withdrawn=tuple(row.entry for row in rows if row.withdrawn),
    )


def gear_of(catalog: Catalog, item: Item) -> Gear:
    """The list's figures, under any that the item has of its own. Those are for one piece."""
    gear = catalog.find_gear(item.base) or _unlisted(item)
    own = {"weight": item.weight, "price": item.price}
    changes = {name: each * gear.bundle for name, each in own.items() if each is not None}
    return replace(gear, **changes) if changes else gear


def _unlisted(item: Item) -> Gear:
    weight = SPELL_BOOK_WEIGHT if item.writing == "book" else usual_weight(item.name)
    return Gear("", item.name, weight=weight)


def as_carried(catalog: Catalog, item: Item) -> Carried:
    return Carried(
        item.key,
        item.name,
        gear_of(catalog, item),
        item.effect(item.name, hidden=not item.identified),
        item.quantity,
        item.equipped,
        (item.ability, item.ability_bonus),
        item.enchantment,
    )


def bare_sheet(catalog: Catalog, character: Character) -> Sheet:
    """With no gear or conditions, for what depends on class and level alone."""
    return Sheet(
        catalog.rules,
        catalog.character_class(character.class_key),
        character.level,
        character.scores,
        character.xp,
        overrides=character.overrides,
        mastery=character.mastery,
        granted_mastery=character.granted_mastery,
        granted_slots={int(level): count for level, count in character.granted_slots.items()},
    )


def sheet_of(records: Records, character: Character) -> Sheet:
    sheet = own_sheet(records, character)
    effects = Health(records, character.creature).all_effects(sheet)
    return sheet if effects == sheet.conditions else replace(sheet, conditions=effects)


def own_sheet(records: Records, character: Character) -> Sheet:
    """Without the standing modifiers, which are worked out from it.

    Mastery is cut to the level here, so a level restored or a rule put back returns it.
    """
    catalog = catalog_of(records)
    bare, items = bare_sheet(catalog, character), records.of(Item, character=character)
    sheet = replace(
        bare,
        carried=tuple(as_carried(catalog, i) for i in items if i.place == Place.CARRIED),
        conditions=Health(records, character.creature).effects,
        mastery=mastery.within_level(bare),
        coins=sum(character.coins.values()),
    )
    if character.awaits_mastery:
        return replace(sheet, mastery=mastery.with_weapons_carried(sheet))
    return sheet


def sheet_for(records: Records, character: Character, *, gm: bool) -> Sheet:
    """For showing. A player's has no trace of what is unidentified."""
    sheet = sheet_of(records, character)
    return sheet if gm else sheet.as_players_know_it()
