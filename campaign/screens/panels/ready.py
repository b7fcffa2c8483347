"""What a character has ready to use: spells, potions, and the tricks of their class."""

from django.utils.safestring import SafeString

from campaign.characters.holders import items_of
from campaign.characters.inventory import has_a_use, light_in
from campaign.characters.models import Character, Item, Place, Skill
from campaign.characters.spell_book import spells_of
from campaign.screens.panels.party import sheet_as_seen
from campaign.screens.rendering import NOTHING, View
from campaign.screens.scene import Scene, remembered
from campaign.tabletop.health import Health
from campaign.tabletop.timers import Due, timers_on
from rules.magic import identifies_undead
from rules.time import describe_time_left


@remembered
def ready(scene: Scene, character: Character, gm: bool) -> SafeString:
    if not gm and not Health(scene, character.creature).can_act:
        return NOTHING
    buttons = _buttons(scene, character, gm)
    return scene.html("play/ready", buttons) if buttons else NOTHING


def _button(label: str, detail: str, route: str, key: str, verb: str = "get") -> View:
    return View(label=label, detail=detail, route=route, key=key, verb=verb)


def _buttons(scene: Scene, character: Character, gm: bool) -> tuple[View, ...]:
    own, key = sheet_as_seen(scene, character, gm), character.creature.key
    spells = [known for known in spells_of(scene, character) if known.left]
    buttons = [_button(each.name, f"{each.left} ready", "cast", each.key) for each in spells]
    if held := timers_on(scene, character.creature, Due.MISSILES):
        buttons.append(_button("Fire a missile", f"{len(held)} held", "fire_missile", key))
    for item in items_of(scene, character):
        if item.place == Place.CARRIED and light_in(scene, item):
            buttons.append(_light(item))
        if item.place == Place.CARRIED and item.identified:
            buttons += _uses(scene, item)
    if own.character_class.thief_skills:
        buttons.append(_button("Thief skills", "", "thief_skill", key))
    if own.character_class.turns_undead:
        buttons.append(_button("Turn undead", "", "turn_undead", key))
    if identifies_undead(own):
        buttons.append(_button("Identify undead", "WIS", "identify_undead", key))
    for skill in scene.of(Skill, character=character):
        buttons.append(_button(skill.name, skill.ability.upper(), "use_skill", skill.key))
    return tuple(buttons)


def _light(item: Item) -> View:
    name = item.name.lower()
    if item.flame:
        return _button(f"Put out {name}", "burning", "put_out", item.key, "post")
    detail = f"{describe_time_left(item.fuel)} left" if item.fuel else f"× {item.quantity}"
    return _button(f"Light {name}", detail, "light", item.key, "post")


def _uses(scene: Scene, item: Item) -> list[View]:
    if item.writing and item.writing != "book":
        return [_button(item.name, "scroll", "item", item.key)]
    if item.charges:
        count = f" × {item.quantity}" if item.quantity > 1 else ""
        return [_button(item.name, f"{item.charges} left{count}", "use_item", item.key)]
    if has_a_use(scene, item) and (item.heals or "potion" in item.name.lower()):
        return [_button(item.name, f"× {item.quantity}", "use_item", item.key)]
    return []
