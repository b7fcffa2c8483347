"""A Foundry character, as the lines of a paper sheet."""

import re
from typing import Any

from rules import tables
from rules.abilities import ABILITIES
from rules.classes import shipped_classes
from rules.coins import MOST_COINS, NAMES
from rules.harm import MOST_HP
from rules.level_table import MOST_XP
from rules.refusal import Refusal
from rules.statblocks.foundry_paths import at, items_of, number_at
from rules.statblocks.haul import ReadCharacter
from rules.statblocks.labels import label_key
from rules.statblocks.reading import LONGEST_NAME
from rules.typed import plain

MOST_ITEMS = 200
CLASS_WORDS = {"mu": "magic_user", "mage": "magic_user", "wizard": "magic_user"}
ARMOR = {
    "shield": "Shield",
    "helm": "Helm",
    "plate": "Plate mail",
    "chain": "Chain mail",
    "banded": "Banded mail",
    "scale": "Scale mail",
    "leather": "Leather",
}
COIN = re.compile(rf"({'|'.join(NAMES)})(?: pieces?| coins?)?(?: \(\w+\))?")


def read_character(actor: Any) -> ReadCharacter:
    if not (name := " ".join(at(actor, "name").split())[:LONGEST_NAME]):
        raise Refusal("it has no name.")
    warnings: list[str] = []

    def figure(label: str, path: str, least: int, most: int, otherwise: int) -> int:
        value = number_at(actor, f"system.{path}")
        if value is not None and least <= value <= most:
            return value
        warnings.append(f"{label} is missing or out of range. {otherwise} is used.")
        return otherwise

    written = at(actor, "system.details.class")[:40]
    classes = {label_key(c.name): key for key, c in shipped_classes(tables.DEFAULT_GAME).items()}
    if not (class_key := (classes | CLASS_WORDS).get(label_key(plain(written)), "")):
        warnings.append(f"The class “{written}” is not one that Tenfoot knows.")
    scores = {key: figure(key.upper(), f"scores.{key}.value", 1, 99, 10) for key in ABILITIES}
    max_hp = figure("Maximum HP", "hp.max", 1, MOST_HP, 1)
    hp = figure("Current HP", "hp.value", -MOST_HP, max_hp, max_hp)
    level = figure("Level", "details.level", 0, 99, 1)
    xp = figure("XP", "details.xp.value", 0, MOST_XP, 0)
    coins, worn, gear = _belongings(actor, warnings)
    spells = tuple(at(item, "name")[:LONGEST_NAME] for item in items_of(actor, "spell"))
    return ReadCharacter(
        name, class_key, level, scores, hp, max_hp, xp, coins, worn,
        gear=gear, spells=tuple(filter(None, spells[:MOST_ITEMS])), warnings=tuple(warnings),
    )  # fmt: skip


def _belongings(
    actor: Any, warnings: list[str]
) -> tuple[dict[str, int], tuple[str, ...], tuple[str, ...]]:
    coins: dict[str, int] = {}
    worn: list[str] = []
    gear: list[str] = []
    items = items_of(actor, "item", "weapon", "armor", "container")
    if len(items) > MOST_ITEMS:
        warnings.append(f"Only the first {MOST_ITEMS} items were read.")
    for item in items[:MOST_ITEMS]:
        name = " ".join(at(item, "name").split())[:LONGEST_NAME]
        quantity = max(number_at(item, "system.quantity.value") or 0, 0)
        wearing = at(item, "type") == "armor" and at(item, "system.equipped")
        armor = next((ARMOR[word] for word in ARMOR if word in name.lower()), None)
        if coin := COIN.fullmatch(plain(name)):
            coins[NAMES[coin[1]]] = min(coins.get(NAMES[coin[1]], 0) + quantity, MOST_COINS)
        elif wearing and armor and armor not in worn:
            worn.append(armor)
            if re.search(r"[-+] ?\d", name):
                warnings.append(f"“{name}” is worn as plain {armor.lower()}. Add its bonus.")
        elif name and _has_run_out(item):
            warnings.append(f"“{name}” has a quantity of 0, and is left out.")
        elif name:
            gear.append(f"{quantity} × {name}" if quantity > 1 else name)
            if wearing:
                warnings.append(f"“{name}” is not armor that Tenfoot knows, so it is not worn.")
    return coins, tuple(worn), tuple(gear)


def _has_run_out(item: Any) -> bool:
    """Foundry leaves a weapon, armor or container at 0 of 0 when nobody counts it."""
    is_counted = at(item, "type") == "item" or bool(number_at(item, "system.quantity.max"))
    return is_counted and number_at(item, "system.quantity.value") == 0
