"""A ready-made pack: the most useful things that a purse will cover."""

from collections.abc import Collection

from rules.catalog import Catalog
from rules.classes import CharacterClass
from rules.gear import Gear, may_use

HAND_WEAPONS = ("Normal sword", "Short sword", "Mace", "Club", "Dagger")
MISSILE_WEAPONS = ("Short bow", "Sling")
BASICS = (("Backpack", 1), ("Torch", 3), ("Tinder box", 1), ("Waterskin", 1))
EXTRAS = (("Iron rations (day)", 7), ("Rope (50 ft)", 1), ("Large sack", 1), ("Oil flask", 1))
ARMOR = ("Plate mail", "Chain mail", "Leather")


def pack_for(
    catalog: Catalog, kind: CharacterClass, copper: int, mastered: Collection[str] = ()
) -> list[tuple[Gear, int]]:
    on_sale = {gear.name: gear for gear in catalog.gear.values() if may_use(kind, gear)}
    pack: list[tuple[Gear, int]] = []

    def left() -> int:
        return copper - sum(gear.price_of(quantity) for gear, quantity in pack)

    def take(name: str, quantity: int = 1, *, keeping: int = 0) -> bool:
        gear = on_sale.get(name)
        if gear is None or gear.price_of(quantity) > left() - keeping:
            return False
        pack.append((gear, quantity))
        return True

    known = [name for name in mastered if name in on_sale and on_sale[name].has("melee")]
    any(take(name) for name in (*known, *HAND_WEAPONS))
    for name, quantity in BASICS:
        take(name, quantity)
    if kind.thief_skills:
        take("Thieves' tools")
    if kind.turns_undead:
        take("Holy symbol")
    any(take(name, keeping=1000) for name in ARMOR)
    if not any(gear.has("two_handed") for gear, _ in pack):
        take("Shield")
    if kind.heaviest_armor:
        take("Helm")
    for name in MISSILE_WEAPONS:
        shot = name in on_sale and on_sale.get(on_sale[name].ammunition)
        if shot and take(name, keeping=shot.price):
            take(shot.name, shot.bundle)
            break
    for name, quantity in EXTRAS:
        take(name, quantity)
    return pack
