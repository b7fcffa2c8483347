"""Random tables, and the encounters that come of them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from campaign.core.access import GM
from campaign.core.act import Act
from campaign.core.actions.corrections import CORRECTING, apply_values
from campaign.core.buttons import button
from campaign.core.codec import from_data
from campaign.core.events import Event, on
from campaign.core.records import Records
from campaign.core.registry import Phase, action, step
from campaign.fights.actions.staging import add_foes
from campaign.fights.sides import running_fights
from campaign.journeys.march import set_out
from campaign.journeys.models import Expedition, RandomTable
from campaign.npcs.bestiary import monster_in, monster_named
from campaign.play.actions.clock import stop_clock
from campaign.tabletop.prompts import Waiting, open_prompt, prompts_of_kind, still_open
from rules import wandering
from rules.bands import Band
from rules.house.reading import read_rule
from rules.monsters import Monster
from rules.readers.preview import Preview
from rules.readers.tables.reading import read_rolls
from rules.refusal import Refusal
from rules.statblocks.encounters import names_exactly

# A wandering check needs a roll on this table. Whoever runs rules adds the result to the list.
TABLE_CALLED = Event[[RandomTable, list[str]]]()


@action
def save_table(act: Act, values: Mapping[str, Any], key: str = "") -> RandomTable:
    table = act.get(RandomTable, key) if key else RandomTable()
    apply_values(table, values)
    table.save()
    act.log("journeys.table", table, public=False, name=table.name, used_for="")
    return table


@on(CORRECTING, RandomTable)
def check_table(act: Act, table: RandomTable, changed: set[str]) -> None:
    """Records has no preview to ask in."""
    preview = Preview()
    if "text" in changed and table.has_effects:
        read_rule(table.text, table.name, table=True)
    elif "text" in changed:
        read_rolls(table.text, preview)
    if preview.doubts:
        raise Refusal(f"{preview.doubts[0]} Edit it under Random tables, which shows its reading.")


@action
def use_table(act: Act, key: str, *, on_the_road: bool) -> None:
    """Make it the wandering table."""
    level = None if on_the_road else shipped_level(act, key)
    tables = [] if level else [act.get(RandomTable, key)]
    set_out(act, **{"road_table" if on_the_road else "dungeon_table": key})
    where = "the road" if on_the_road else "the dungeon"
    name = level.name if level else tables[0].name
    act.log("journeys.table", *tables, public=False, name=name, used_for=where)


@button(GM)
def fight_encounter(act: Act, key: str) -> None:
    prompt = still_open(act, key, Waiting.ENCOUNTER)
    monster = prompt.data["monster"]
    if not monster or not names_exactly(prompt.data["text"], monster["name"]):
        raise Refusal("That result does not name just one monster of the bestiary. Pick the foes.")
    add_foes(act, [Band(from_data(monster, Monster))], encounter=key)


@step(Phase.CONSEQUENCES)
def stand_and_fight(act: Act) -> None:
    """However the fight is started, whatever time was left to pass is given up."""
    holding = [each for each in prompts_of_kind(act, Waiting.ENCOUNTER) if each.holds_clock]
    if holding and running_fights(act):
        for prompt in holding:
            prompt.delete()
        if act.game.heading_for is not None:
            stop_clock(act)


def meet(act: Act, key: str, source: str) -> None:
    """An encounter, from the table with this key. A dungeon that has none uses a shipped one."""
    tables = [table for table in act.all(RandomTable) if table.key == key]
    act.involve(RandomTable(key=key), expedition := act.only(Expedition))
    # It holds up a move that is under way, and never the next one.
    holds = act.game.heading_for is not None
    if expedition.delving and not tables:
        meet_on_level(act, wandering.level_for(act.rules.base_game, key), source, holds=holds)
        return
    results: list[str] = []
    for table in tables:
        TABLE_CALLED.announce(act, table, results)
    text = " ".join(results) if tables else "Your choice, as no table is set"
    monster = monster_in(act, text) if tables else None
    offer_encounter(act, source, text, monster, holds=holds)


def shipped_level(records: Records, key: str) -> wandering.Level | None:
    levels = wandering.levels(records.rules.base_game)
    return next((level for level in levels if level.key == key), None)


def meet_on_level(act: Act, level: wandering.Level, source: str, *, holds: bool) -> None:
    met = wandering.meet(act.rules.base_game, level, act.secret_dice)
    act.log("journeys.met", public=False, table=level.name, rolled=met.rolled, text=met.text)
    monster = monster_named(act, met.monster) if met.monster else None
    if monster is None:
        offer_encounter(act, source, met.text, None, holds=holds)
    else:
        text = f"{met.count} × {monster.name}"
        offer_encounter(act, source, text, replace(monster, count=met.count), holds=holds)


def offer_encounter(
    act: Act, source: str, text: str, monster: Monster | None, *, holds: bool
) -> None:
    open_prompt(
        Waiting.ENCOUNTER,
        None,
        holds_clock=holds,
        gm_only=True,
        source=source,
        text=text,
        monster=monster,
    )
