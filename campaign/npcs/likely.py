"""The monsters that a few typed words may mean."""

from campaign.core.fitting import fit
from campaign.core.records import Records
from campaign.npcs.bestiary import monsters_by_key, own_monsters, shipped
from rules.monsters import Monster

MOST = 8


def monsters_like(records: Records, typed: str) -> list[tuple[str, Monster]]:
    """Only the names of the campaign's own are read, since there may be thousands."""
    names = dict(own_monsters(records).values_list("key", "folded_name"))
    names |= {key: monster.name for key, monster in shipped(records).items()}
    fits = {key: found for key, name in names.items() if (found := fit(typed, name)) is not None}
    return monsters_by_key(records, sorted(fits, key=fits.__getitem__)[:MOST])
