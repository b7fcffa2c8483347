"""The equipment list, and who may use what."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from math import ceil

from rules import tables
from rules.classes import CharacterClass
from rules.games import in_any_game
from rules.options import Ruleset

KINDS = {
    "weapon": "Weapons",
    "ammunition": "Ammunition",
    "armor": "Armor",
    "shield": "Shields",
    "helm": "Helms",
    "gear": "Gear",
    "clothing": "Clothing",
}
WORN_ONE_AT_A_TIME = ("armor", "shield", "helm")
EVEN_DAMAGE = "1d6"
TRAITS = {
    "melee": "Melee",
    "thrown": "Thrown",
    "missile": "Missile",
    "two_handed": "Two-handed",
    "small": "Small",
    "medium": "Medium",
    "large": "Large",
    "blunt": "Blunt",
    "dagger": "A dagger",
    "natural": "No metal",
    "spent": "Used up when thrown",
    "shield": "Also a shield",
}


@dataclass(frozen=True)
class Gear:
    """A campaign's own gear is stored in this shape, so a new field needs a default."""

    key: str
    name: str
    kind: str = "gear"
    # In copper and in coins of weight, for one bundle: 20 arrows, say.
    price: int = 0
    weight: int = 0
    bundle: int = 1
    defense: int = 0
    damage: str = ""
    ranges: str = ""
    traits: tuple[str, ...] = ()
    ammunition: str = ""
    # The weapon whose mastery it shares.
    mastery: str = ""
    # What on the shipped list it serves as: a copied lantern is lit, and copied rations eaten.
    like: str = ""
    # For a light, in turns. With 0, it burns as long as what it is like.
    burns: int = 0

    @property
    def stock(self) -> str:
        return self.like or self.key

    def serves_as(self, *names: str) -> bool:
        """A weapon names its ammunition as the GM typed it, so "bullets" finds a Bullet."""
        own = {_singular(name) for name in (self.key, self.like, self.name) if name}
        return any(_singular(name) in own for name in names)

    def has(self, *traits: str) -> bool:
        return any(trait in self.traits for trait in traits)

    @property
    def is_worn(self) -> bool:
        """Whether its owner would have it on, or to hand, as a matter of course."""
        armed = self.kind == "weapon" and self.stock != "Torch" and not self.has("spent")
        return armed or self.kind in WORN_ONE_AT_A_TIME

    def price_of(self, quantity: int) -> int:
        return ceil(self.price * quantity / self.bundle)


def _singular(name: str) -> str:
    return name.strip().casefold().removesuffix("s")


def _light_bow(weapon: Gear) -> bool:
    return weapon.stock in ("Short bow", "Light crossbow")


# Classes are stored with these keys.
WEAPON_RULES: dict[str, tuple[str, Callable[[Gear], bool]]] = {
    "any": ("Any", lambda w: True),
    "blunt": ("Blunt weapons", lambda w: w.has("blunt")),
    "dagger": ("Daggers", lambda w: w.has("dagger", "spent")),
    "druid": ("Blunt weapons with no metal", lambda w: w.has("natural", "spent")),
    "thief": (
        "Missiles and one-handed weapons",
        lambda w: w.has("missile") or not w.has("two_handed"),
    ),
    "dwarf": (
        "No large weapons but crossbows",
        lambda w: not w.has("large") or "crossbow" in w.stock,
    ),
    "halfling": (
        "Small weapons, short bow, light crossbow",
        lambda w: w.has("small") or _light_bow(w),
    ),
    "dwarf_ll": (
        "No two-handed sword or long bow",
        lambda w: w.stock not in ("Two-handed sword", "Long bow"),
    ),
    "halfling_ll": (
        "No large or two-handed weapons but light bows",
        lambda w: not w.has("large", "two_handed") or _light_bow(w),
    ),
}


def may_use(character_class: CharacterClass, gear: Gear) -> bool:
    match gear.kind:
        case "weapon":
            return WEAPON_RULES[character_class.weapons][1](gear)
        case "armor":
            return gear.defense <= character_class.heaviest_armor
        case "shield":
            return character_class.shield
    return True


def may_own(character_class: CharacterClass, gear: Gear) -> bool:
    """Anyone has a use for a torch, though not everyone may fight with one."""
    return gear.stock == "Torch" or may_use(character_class, gear)


@cache
def shipped_gear(rules: Ruleset) -> dict[str, Gear]:
    helm = Gear(
        "Helm", "Helm", "helm", rules.helm_cost * 100, rules.helm_weight, defense=rules.helm_defense
    )
    weapons, armor, sundries = _listed(rules.base_game)
    if not rules.variable_damage:
        weapons = [_evened(weapon) for weapon in weapons]
    return {gear.key: gear for gear in (*weapons, *armor, replace(helm, like=helm.key), *sundries)}


def find_gear(key: str, rules: Ruleset) -> Gear | None:
    """Gear from another base game keeps its figures when the campaign changes games."""
    return shipped_gear(rules).get(key) or in_any_game(
        lambda game: shipped_gear(replace(rules, base_game=game)), key
    )


def _evened(weapon: Gear) -> Gear:
    """Not a net, which does no damage, or oil, which is no weapon."""
    is_arm = weapon.damage != "0" and not weapon.has("spent")
    return replace(weapon, damage=EVEN_DAMAGE) if is_arm else weapon


def _listed(game: str) -> tuple[list[Gear], list[Gear], list[Gear]]:
    return (
        [_weapon(row) for row in tables.rows(game, "weapons")],
        [_armor(row) for row in tables.rows(game, "armor")],
        [_item(row, row["kind"], int(row["cp"])) for row in tables.rows(game, "gear")],
    )


def _item(row: dict[str, str], kind: str, price: int) -> Gear:
    name, bundle = row["name"], int(row.get("bundle") or 1)
    return Gear(name, name, kind, price, int(row["weight"]), bundle, like=row.get("like") or name)


def _armor(row: dict[str, str]) -> Gear:
    return replace(_item(row, row["kind"], int(row["gp"]) * 100), defense=int(row["defense"]))


def _weapon(row: dict[str, str]) -> Gear:
    traits = row["traits"].split()
    return replace(
        _item(row, "weapon", int(row["cp"])),
        defense=int("shield" in traits),
        damage=row["damage"],
        ranges=row["ranges"],
        traits=tuple(trait for trait in TRAITS if trait in traits),
        ammunition=row["ammunition"],
        mastery=row["mastery"],
    )
