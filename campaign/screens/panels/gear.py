from django.template.defaultfilters import pluralize
from django.utils.safestring import SafeString

from campaign.characters.holders import Holder, items_of, key_of
from campaign.characters.models import Character, Item, Place
from campaign.characters.sheets import as_carried, catalog_of
from campaign.screens.panels.party import sheet_as_seen
from campaign.screens.rendering import View
from campaign.screens.scene import Scene, remembered
from rules import encumbrance, legality
from rules.catalog import Catalog
from rules.coins import describe_price
from rules.effects import describe_effect
from rules.typed import signed


def gear(scene: Scene, holder: Holder, gm: bool) -> SafeString:
    return (
        _carried(scene, holder, gm) if isinstance(holder, Character) else _gear(scene, holder, gm)
    )


@remembered
def _carried(scene: Scene, character: Character, gm: bool) -> SafeString:
    return _gear(scene, character, gm)


def _gear(scene: Scene, holder: Holder, gm: bool) -> SafeString:
    items, catalog = items_of(scene, holder), catalog_of(scene)
    lines = {
        place.label: tuple(_line(catalog, item, gm) for item in items if item.place == place)
        for place in Place
    }
    view = View(
        key=key_of(holder),
        coins=tuple(holder.coins.items()),
        places=tuple((label, held) for label, held in lines.items() if held),
        burden=_burden(scene, holder, gm) if isinstance(holder, Character) else None,
        shops=gm or not (isinstance(holder, Character) and holder.creature.is_dead),
        in_play=not (isinstance(holder, Character) and holder.is_draft),
    )
    return scene.html("sheet/gear", view)


def _burden(scene: Scene, character: Character, gm: bool) -> View:
    own = sheet_as_seen(scene, character, gm)
    return View(
        load=encumbrance.load(own),
        movement=encumbrance.movement(own),
        warnings=tuple(legality.warnings(own)),
    )


def _line(catalog: Catalog, item: Item, gm: bool) -> View:
    each = " each" if item.quantity > 1 else ""
    alight = "burning" if item.flame else "part used" if item.fuel else ""
    details = (
        item.true_name if gm else "",
        describe_effect(item.effect("")),
        f"{item.ability.upper()} {signed(item.ability_bonus)}" if item.ability else "",
        f"{item.charges} charge{pluralize(item.charges)}{each}" if item.charges is not None else "",
        ", ".join(item.spell_names),
        f"{describe_price(item.price)}{each}" if item.price else "",
    )
    carried = as_carried(catalog, item)
    return View(
        key=item.key,
        name=item.name,
        quantity=item.quantity,
        equipped=item.equipped,
        wearable=bool(item.character_id and item.place == Place.CARRIED and carried.gear.is_worn),
        identified=item.identified,
        weight=encumbrance.weight_of(carried),
        details=" · ".join(filter(None, (alight, *(details if gm or item.identified else ())))),
    )
