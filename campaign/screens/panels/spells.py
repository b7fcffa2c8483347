from django.utils.safestring import SafeString

from campaign.characters.models import Character, KnownSpell
from campaign.characters.spell_book import spells_of
from campaign.screens.panels.party import sheet_as_seen
from campaign.screens.rendering import NOTHING, View
from campaign.screens.scene import Scene, remembered
from rules.sheet import Sheet


@remembered
def spells(scene: Scene, character: Character, gm: bool) -> SafeString:
    own, known = sheet_as_seen(scene, character, gm), spells_of(scene, character)
    if not known and not own.row.slots:
        return NOTHING
    levels = sorted({*range(1, len(own.row.slots) + 1), *(each.level for each in known)})
    view = View(
        key=character.creature.key,
        book=own.character_class.spell_book,
        acts=gm or not character.creature.is_dead,
        spent=any(each.cast for each in known),
        levels=tuple(_level(own, level, known) for level in levels),
    )
    return scene.html("sheet/spells", view)


def _level(own: Sheet, level: int, known: list[KnownSpell]) -> View:
    pages = [each for each in known if each.level == level]
    return View(
        level=level,
        slots=own.slots(level),
        granted=own.granted_slots.get(level, 0),
        taken=sum(each.prepared for each in pages),
        spells=tuple(View(key=s.key, name=s.name, prepared=s.prepared, cast=s.cast) for s in pages),
    )
