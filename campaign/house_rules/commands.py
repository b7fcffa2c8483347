import re
from collections.abc import Iterator
from dataclasses import replace

from campaign.core.commands import Command, Do, Go, Open, commands
from campaign.core.records import Records
from campaign.house_rules.actions.pressing import buttons_for
from campaign.journeys.models import RandomTable
from campaign.tabletop.models import Creature
from rules import wandering

# "rumors +2".
MODIFIED = re.compile(r"(?P<name>.{1,100}?) ?(?P<by>[+−-][0-9]{1,3})")


@commands
def buttons(records: Records, typed: str) -> Iterator[Command]:
    for each in buttons_for(records, None, gm=True):
        yield Do(each.rule.title, "press_rule", [each.name], icon="scale", hint="House rule")
    for creature in records.all(Creature):
        for each in buttons_for(records, creature, gm=True):
            if each.is_personal:
                title, keys = each.rule.title, [each.name, creature.key]
                also = [f"{creature} {title}", f"{title} {creature}"]
                yield Do(f"{title}, for {creature}", "press_rule", keys, also=also, icon="scale")


@commands
def pages(records: Records, typed: str) -> Iterator[Command]:
    yield Go("Write a house rule", "edit_rule", also=["new rule", "house rule"], icon="scale")
    yield Go("Rule library", "rule_library", also=["library"], icon="library-big")
    yield Open("Copy the house rules", "copy_rules", icon="copy")
    yield Go("Tables", "tables", also=["random tables"], icon="table-2")
    yield Go("New table", "edit_table", icon="table-2")


@commands
def tables(records: Records, typed: str) -> Iterator[Command]:
    modified = MODIFIED.fullmatch(typed)
    for level in wandering.levels(records.rules.base_game):
        label, also = f"Wandering monsters: {level.name.lower()}", [f"wandering {level.first}"]
        yield Do(label, "roll_table", [level.key], also=also, icon="footprints")
    for table in records.all(RandomTable):
        label, also = f"Roll on {table}", [table.name, f"roll {table}", f"roll on {table}"]
        harmless = not table.has_effects
        roll = Do(label, "roll_table", [table.key], also=also, icon="dices", harmless=harmless)
        yield roll
        if modified:
            name, by = modified.groups()
            yield replace(roll, label=f"{label}, {by}", values={"modifier": by}, said=name)
