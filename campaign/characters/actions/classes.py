"""Putting a wrong class right."""

from campaign.characters.actions.levels import LEVEL_CHANGED
from campaign.characters.holders import refuse_drafts, tell
from campaign.characters.models import Character
from campaign.characters.models.character import LONGEST_LANGUAGES
from campaign.characters.party import find_character
from campaign.characters.sheets import catalog_of, sheet_of
from campaign.characters.spell_book import spell_of, spells_of
from campaign.core.act import Act
from campaign.core.registry import action
from rules.blueprint import native_languages
from rules.catalog import Catalog
from rules.classes import CharacterClass
from rules.gear import may_use
from rules.refusal import Refusal


@action
def change_class(act: Act, key: str, class_key: str) -> None:
    """XP, hit points, gear and the spells known all stay."""
    character, catalog = find_character(act, key), catalog_of(act)
    refuse_drafts(character)
    if class_key == character.class_key:
        return
    was, kind = sheet_of(act, character).title, class_on_offer(catalog, class_key)
    take_class(catalog, character, kind)
    level, character.level = character.level, kind.nearest(character.level)
    usable = {gear.mastery for gear in catalog.gear.values() if may_use(kind, gear)}
    character.mastery = {name: n for name, n in character.mastery.items() if name in usable}
    character.awaits_mastery = not character.mastery
    character.save()
    for known in spells_of(act, character):
        if spell_of(catalog, known).spell_list not in ("", *kind.spell_lists):
            known.prepared = known.cast = 0
            known.save()
    tell(act, character, "characters.class_changed", was=was, title=sheet_of(act, character).title)
    if character.level != level:
        LEVEL_CHANGED.announce(act, character, level)


def class_on_offer(catalog: Catalog, key: str) -> CharacterClass:
    if (kind := catalog.classes.get(key)) is None:
        raise Refusal("This campaign has no such class.")
    return kind


def take_class(catalog: Catalog, character: Character, kind: CharacterClass) -> None:
    """The old class's own languages give way to the new one's, and those learned stay."""
    native = native_languages(catalog.character_class(character.class_key)).split(", ")
    spoken = (each.strip() for each in character.languages.split(","))
    learned = [each for each in spoken if each and each not in native]
    languages = ", ".join(dict.fromkeys([*native_languages(kind).split(", "), *learned]))
    if len(languages) <= LONGEST_LANGUAGES:
        character.languages = languages
    character.class_key = kind.key
    character.forfeit_grants()
