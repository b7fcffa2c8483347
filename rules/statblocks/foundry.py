"""Reading the actors that Foundry exports from a B/X-style game."""

import json
import re
from dataclasses import replace
from html import unescape
from typing import Any

from rules.monsters import Attack
from rules.refusal import Refusal
from rules.statblocks.attacks import MOST_ATTACKS
from rules.statblocks.foundry_character import read_character
from rules.statblocks.foundry_paths import at, items_of, number_at
from rules.statblocks.haul import Haul
from rules.statblocks.phrases import read_phrases
from rules.statblocks.reading import Reading, check_how_many, read_fields, tidy

MOST_CHARACTERS = 100
DEFAULT_THAC0 = 19
SAVES = {
    "death": "poison",
    "wand": "wands",
    "paralysis": "stone",
    "breath": "breath",
    "spell": "spells",
}
PATHS = {
    "ac": "ac.value",
    "aac": "aac.value",
    "hd": "hp.hd",
    "hp": "hp.max",
    "thac0": "thac0.value",
    "morale": "details.morale",
    "xp": "details.xp",
    "move": "movement.base",
    "alignment": "details.alignment",
    "appearing": "details.appearing.d",
}
GAP = re.compile(r"[\s,]*")


def looks_like_json(text: str) -> bool:
    return bool(re.match(r'\s*(?:\[\s*)?\{\s*["}]|\s*\[\s*\]\s*$', text))


def read_actors(text: str) -> Haul:
    monsters, characters, skipped = [], [], []
    actors = _actors(text)
    check_how_many(len(actors))
    for number, actor in enumerate(actors, 1):
        where, kind = f"Entry {number}", at(actor, "type").lower()
        try:
            if kind == "monster":
                monsters.append(_monster(actor, where))
            elif kind == "character":
                characters.append(read_character(actor))
            else:
                raise Refusal("it is not a B/X-style monster or character.")
        except Refusal as refusal:
            skipped.append(f"{where} ({at(actor, 'name')[:40] or 'no name'}): {refusal}")
    if len(characters) > MOST_CHARACTERS:
        raise Refusal(f"That holds more than {MOST_CHARACTERS} characters. Split it into parts.")
    return Haul(tuple(monsters), tuple(characters), tuple(skipped))


def _actors(text: str) -> list[Any]:
    """One actor, a list, or a pack with one a line, where a later line replaces an earlier."""
    actors: dict[object, Any] = {}
    position, decoder = len(text) - len(text.lstrip()), json.JSONDecoder()
    while position < len(text):
        try:
            value, position = decoder.raw_decode(text, position)
        except json.JSONDecodeError as error:
            raise Refusal(f"Line {error.lineno} is not valid JSON: {error.msg}.") from error
        except (RecursionError, ValueError) as error:
            raise Refusal("That JSON is nested too deeply, or holds too long a number.") from error
        for actor in value if isinstance(value, list) else [value]:
            actors[at(actor, "_id") or len(actors)] = actor
            check_how_many(len(actors) // 2)
        position = gap.end() if (gap := GAP.match(text, position)) else position
    return [actor for actor in actors.values() if not at(actor, "$$deleted")]


def _monster(actor: Any, where: str) -> Reading:
    written = {field: at(actor, f"system.{path}") for field, path in PATHS.items()}
    if not (written["ac"] or written["aac"] or written["hd"]):
        raise Refusal("it has no armor class or hit dice.")
    # Foundry's 0 means that nothing was entered, and its hit dice are a formula for hit points.
    written |= {field: "" for field in ("morale", "hp", "appearing", "xp") if written[field] == "0"}
    if written["hd"] == written["hp"] != "":
        written["hd"] += " hp"
    saves = [number_at(actor, f"system.saves.{save}.value") for save in SAVES]
    written["saves"] = " ".join(map(str, saves)) if all(saves) else ""
    attacks, damage, doubts = _attacks(actor)
    written["special"] = "\n".join(filter(None, _abilities(actor)))
    shown = {**written, "attacks": ", ".join(map(str, attacks))}
    text = "\n".join(f"{field}: {value}" for field, value in shown.items() if value)
    written |= {"name": at(actor, "name"), "attacks": "none" if attacks else ""}
    reading = read_fields(written, text, where=where)
    monster = replace(reading.monster, attacks=attacks)
    reading = replace(reading, monster=monster, damage=damage)
    for doubt in doubts:
        reading = reading.warned(doubt, "attacks")
    dice = monster.effective_hit_dice
    if monster.thac0 == DEFAULT_THAC0 and dice.thac0 < DEFAULT_THAC0:
        doubt = f"THAC0 19 may be Foundry's default. HD {dice} gives {dice.thac0}."
        reading = reading.warned(doubt, "thac0")
    if dice.sides != 8 and not dice.is_fraction:
        reading = reading.warned(f"Its hit dice are d{dice.sides}s, where monsters roll d8s.", "hd")
    return reading


def _attacks(actor: Any) -> tuple[tuple[Attack, ...], tuple[str, ...], list[str]]:
    """Weapons marked with one color are used together."""
    attacks, doubts = [], []
    colors: dict[str, int] = {}
    weapons = items_of(actor, "weapon")
    if len(weapons) > MOST_ATTACKS:
        doubts.append(f"Only the first {MOST_ATTACKS} attacks were read.")
    for item in weapons[:MOST_ATTACKS]:
        name, formula = at(item, "name")[:40] or "attack", at(item, "system.damage")[:100]
        dice = [d for p in read_phrases(tidy(formula), is_damage=True) for d in p.dice]
        if not dice and formula.strip("0- "):
            doubts.append(f"The damage of {name}, “{formula}”, could not be read.")
        attacks.append(
            Attack(
                name,
                min(max(number_at(item, "system.counter.max") or 1, 1), 99),
                dice[0] if dice else "",
                SAVES.get(at(item, "system.save"), ""),
                routine=colors.setdefault(at(item, "system.pattern"), len(colors)),
            )
        )
    return tuple(attacks), tuple(attack.damage for attack in attacks if attack.damage), doubts


def _abilities(actor: Any) -> list[str]:
    lines = [_prose(at(actor, "system.details.biography"))]
    for item in items_of(actor, "ability", "spell"):
        about = _prose(at(item, "system.description"))
        lines.append(f"{at(item, 'name')}: {about}" if about else at(item, "name"))
    return lines


def _prose(html: str) -> str:
    linked = re.sub(r"@\w{1,20}\[[^\[\]]{0,200}\]\{([^{}]{0,200})\}", r"\1", html)
    return " ".join(unescape(re.sub(r"<[^<>]*>", " ", linked)).replace("\0", "").split())
