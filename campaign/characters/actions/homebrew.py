from campaign.characters.models import Homebrew
from campaign.characters.models.homebrew import SHAPES
from campaign.characters.sheets import catalog_of
from campaign.core.act import Act
from campaign.core.codec import to_data
from campaign.core.registry import action
from rules.catalog import Entry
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
    act.log("characters.homebrew", row, name=entry.name, change="changed" if key else "added")
    return row


@action
def withdraw_homebrew(act: Act, key: str, *, withdrawn: bool) -> None:
    row = act.get(Homebrew, key)
    row.withdrawn = withdrawn
    row.save()
    change = "withdrawn" if withdrawn else "offered again"
    act.log("characters.homebrew", row, name=str(row), change=change)
