"""What a character can do besides attack: a row of menus on Play, and what each one lists."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from django.utils.safestring import SafeString

from campaign.characters.holders import items_of
from campaign.characters.inventory import has_a_use, light_in
from campaign.characters.models import Character, Item, Place, Skill
from campaign.characters.sheets import catalog_of
from campaign.characters.spell_book import spell_of, spells_of
from campaign.house_rules.actions.pressing import buttons_for
from campaign.play.actions.wine import why_no_wine
from campaign.screens.panels.arms import is_armed, targets_of
from campaign.screens.panels.party import sheet_as_seen
from campaign.screens.rendering import NOTHING, View
from campaign.screens.scene import Scene, remembered
from campaign.tabletop.health import Health
from campaign.tabletop.timers import Due, timers_on
from campaign.town.models import Order
from campaign.town.orders import takes_orders
from rules.magic import identifies_undead
from rules.saves import THREATS
from rules.spells import ONE, SEVERAL, YOU
from rules.time import describe_time_left


@dataclass(frozen=True)
class Move:
    label: str
    detail: str
    route: str
    key: str
    what: str = ""
    # With a verb, a tap does it at once. Without, a tap opens its dialog.
    verb: str = ""
    # The words on a second button, which opens the dialog of a move that has a verb.
    otherwise: str = ""


def menus(scene: Scene, character: Character, gm: bool) -> SafeString:
    return _menus(scene, character, gm, bool(targets_of(scene, character.creature.apart, gm)))


@remembered
def _menus(scene: Scene, character: Character, gm: bool, has_foes: bool) -> SafeString:
    """In a fight the weapons are already out, so they need no menu."""
    creature, health = character.creature, Health(scene, character.creature)
    own, can_act = sheet_as_seen(scene, character, gm).character_class, gm or health.can_act
    view = View(
        {menu: bool(moves_in(scene, character, gm, menu)) for menu in MENUS},
        key=creature.key,
        attack=is_armed(scene, character, gm) and not has_foes,
        turn=can_act and own.turns_undead,
        thief_skills=can_act and own.thief_skills,
        tending=health.nursing.creature.name if health.nursing else "",
        in_town=takes_orders(scene, character) and not has_foes,
        orders=len(scene.of(Order, creature=creature)),
    )
    return scene.html("play/menus", view)


def listed(scene: Scene, character: Character, gm: bool, menu: str) -> SafeString:
    moves = moves_in(scene, character, gm, menu)
    return scene.html("play/moves", View(menu=menu, moves=moves)) if moves else NOTHING


def all_listed(scene: Scene, character: Character) -> SafeString:
    """For the GM, who acts for an absent player from one dialog."""
    own, key = sheet_as_seen(scene, character, True).character_class, character.creature.key
    nursing = Health(scene, character.creature).nursing
    view = View(
        key=key,
        lists=tuple(
            (MENUS[menu].heading, listed(scene, character, True, menu))
            for menu in MENUS
            if moves_in(scene, character, True, menu)
        ),
        turn=own.turns_undead,
        thief_skills=own.thief_skills,
        tending=nursing.creature.name if nursing else "",
    )
    return scene.html("play/all_moves", view)


@remembered
def moves_in(scene: Scene, character: Character, gm: bool, menu: str) -> tuple[Move, ...]:
    """The unconscious can still be asked to save."""
    creature = character.creature
    able = not creature.is_dead if menu in ("save", "rules") else Health(scene, creature).can_act
    return tuple(MENUS[menu].moves(scene, character, gm)) if gm or able else ()


def _spells(scene: Scene, character: Character, gm: bool) -> Iterator[Move]:
    for known in spells_of(scene, character):
        if known.left:
            aim = spell_of(catalog_of(scene), known).aimed_at
            detail = f"{known.left} ready" + (", on yourself" if aim == YOU else "")
            yield _aimed(Move(known.name, detail, "cast", known.key, "", "Cast", "More…"), aim)
    if held := timers_on(scene, character.creature, Due.MISSILES):
        yield Move("Fire a missile", f"{len(held)} held", "fire_missile", character.creature.key)


def _aimed(move: Move, aim: str) -> Move:
    """What needs a target asks for one first."""
    if aim in (ONE, SEVERAL):
        return replace(move, label=f"{move.label} on…", verb="", otherwise="")
    return replace(move, otherwise="On another…") if aim == YOU else move


def _saves(scene: Scene, character: Character, gm: bool) -> Iterator[Move]:
    own = sheet_as_seen(scene, character, gm)
    for threat in THREATS:
        needed = min(max(own.save(threat).die_needed, 2), 20)
        yield Move(threat.capitalize(), f"{needed}+", "roll", character.creature.key, threat)


def _checks(scene: Scene, character: Character, gm: bool) -> Iterator[Move]:
    own, key = sheet_as_seen(scene, character, gm), character.creature.key
    for ability, score in own.scores.items():
        yield Move(ability.upper(), str(score), "roll", key, ability)
    if identifies_undead(own):
        yield Move("Identify undead", "WIS", "identify_undead", key)
    for skill in scene.of(Skill, character=character):
        yield Move(skill.name, skill.ability.upper(), "use_skill", skill.key)


def _things(scene: Scene, character: Character, gm: bool) -> Iterator[Move]:
    for item in items_of(scene, character):
        if item.place == Place.CARRIED and light_in(scene, item):
            yield _light(item)
        if item.place == Place.CARRIED and item.identified:
            yield from _uses(scene, item)
        elif item.place == Place.CARRIED and _is_a_potion(item):
            yield Move(item.name, "unidentified", "use_item", item.key, verb="Drink")
    if not why_no_wine(Health(scene, character.creature)):
        yield Move("Wine", "1d6 HP, once a day", "drink_wine", character.creature.key, verb="Drink")


def _light(item: Item) -> Move:
    if item.flame:
        return Move(item.name, "burning", "put_out", item.key, verb="Put out")
    detail = f"{describe_time_left(item.fuel)} left" if item.fuel else f"× {item.quantity}"
    return Move(item.name, detail, "light", item.key, verb="Light")


def _is_a_potion(item: Item) -> bool:
    return "potion" in item.name.lower()


def _uses(scene: Scene, item: Item) -> Iterator[Move]:
    is_potion, count = _is_a_potion(item), f"× {item.quantity}"
    if item.writing and item.writing != "book":
        yield Move(item.name, "scroll", "item", item.key)
    elif item.charges:
        detail = f"{item.charges} left {count if item.quantity > 1 else ''}"
        yield _aimed(Move(item.name, detail, "use_item", item.key, verb="Use"), item.aimed_at)
    elif has_a_use(scene, item) and (item.aimed_at or is_potion):
        verb = "Drink" if is_potion else "Use"
        yield _aimed(Move(item.name, count, "use_item", item.key, verb=verb), item.aimed_at)


def _rules(scene: Scene, character: Character, gm: bool) -> Iterator[Move]:
    creature = character.creature
    for each in buttons_for(scene, creature, gm=gm):
        yield Move(each.rule.title, "", "press_rule", each.name, creature.key, verb="Play")


@dataclass(frozen=True)
class Menu:
    heading: str
    moves: Callable[[Scene, Character, bool], Iterator[Move]]


MENUS = {
    "cast": Menu("Cast", _spells),
    "save": Menu("Save against", _saves),
    "check": Menu("Check", _checks),
    "use": Menu("Use", _things),
    "rules": Menu("House rules", _rules),
}
