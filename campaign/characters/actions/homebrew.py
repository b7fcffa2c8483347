from campaign.characters.models import Homebrew, Item, KnownSpell
from campaign.characters.models.homebrew import SHAPES
from campaign.characters.sheets import catalog_of
from campaign.core.act import Act
from campaign.core.codec import to_data
from campaign.core.registry import action
from rules.catalog import Catalog, Entry
from rules.refusal import Refusal


@action
def save_homebrew(act: Act, entry: Entry, key: str = "") -> Homebrew:
    """A new entry with a shipped one's name takes its place in this campaign."""
    catalog = catalog_of(act)
    kind = next(name for name, shape in SHAPES.items() if isinstance(entry, shape))
    row = act.get(Homebrew, key) if key else Homebrew(kind=kind, data={})
    namesake = catalog.namesake(entry)
    taken = namesake in catalog.own or key
    if namesake and taken and not (key and namesake.key == row.entry.key):
        raise Refusal(f"This campaign already has {namesake.name}. Choose another name.")
    replaces = row.data.get("key", namesake.key if namesake else "")
    row.data = to_data(entry) | {"key": replaces}
    if replaces and kind == "gear":
        row.data["like"] = replaces
    row.save()
    _bring_into_line(act, row.entry.key, catalog)
    act.log("characters.homebrew", row, name=entry.name, change="changed" if key else "added")
    return row


@action
def withdraw_homebrew(act: Act, key: str, *, withdrawn: bool) -> None:
    row, catalog = act.get(Homebrew, key), catalog_of(act)
    row.withdrawn = withdrawn
    row.save()
    _bring_into_line(act, row.entry.key, catalog)
    change = "withdrawn" if withdrawn else "offered again"
    act.log("characters.homebrew", row, name=str(row), change=change)


def _bring_into_line(act: Act, key: str, before: Catalog) -> None:
    """Pages and items hold a copy of their entry's name and level, unless given their own."""
    after = catalog_of(act)
    if (was := before.find_spell(key)) and (spell := after.find_spell(key)):
        for page in (each for each in act.all(KnownSpell) if each.base == key):
            page.name = spell.name if page.name == was.name else page.name
            page.level = spell.level if page.level == was.level else page.level
            page.save()
    if (old := before.find_gear(key)) and (gear := after.find_gear(key)):
        for item in (each for each in act.all(Item) if (each.base, each.name) == (key, old.name)):
            item.name = gear.name
            item.save()
