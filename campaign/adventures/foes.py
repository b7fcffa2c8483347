"""The figures of foes that a room's text names."""

import re
from dataclasses import replace

from campaign.core.records import Records
from campaign.npcs.bestiary import monster_named
from rules.adventures.live import offers
from rules.adventures.live.foes import without_breed, without_role
from rules.monsters import Monster
from rules.nouns import singular
from rules.statblocks.blocks import read_statblocks


def figures_of(records: Records, foes: offers.Foes) -> tuple[Monster | None, tuple[str, ...]]:
    """From the adventure's stat block, or else the bestiary, with any doubts about them."""
    listed = monster_named(records, foes.name)
    listed = listed or monster_named(records, without_role(foes.name))
    kin = None if listed else _kin_of(records, foes.name)
    listed = listed or (kin and replace(kin, name=foes.name))
    if not (readings := read_statblocks(f"Foe: {foes.block}") if foes.block else []):
        if kin:
            return listed, (f"It has no {foes.name}, so these figures are for {kin.name}.",)
        return listed, ()
    reading = readings[0]
    doubts = [
        each for each in reading.warnings if not re.search("has no label|hit points for", each)
    ]
    if reading.unscaled_ac:
        doubts.append(f"AC {reading.unscaled_ac} is read as ascending.")
    name = singular(foes.name)
    monster = replace(reading.on_scale("19").monster, name=name, text=f"{name}: {foes.block}")
    if listed:
        # A module's skeletons are still undead, though its one line of figures does not say so.
        parts = ("look", "kinds", "harmed_by", "morale", "attacks")
        monster = replace(monster, **{p: getattr(monster, p) or getattr(listed, p) for p in parts})
        doubts = [each for each in doubts if not each.startswith("Not given")]
    return monster, tuple(doubts)


def _kin_of(records: Records, name: str) -> Monster | None:
    """What later games call dire, these call giant."""
    giant = monster_named(records, re.sub("^Dire ", "Giant ", name))
    return giant or monster_named(records, without_breed(name))
