"""Rolling on a random table, which is a rule with no trigger."""

from campaign.core.access import GM
from campaign.core.act import Act
from campaign.core.buttons import button
from campaign.core.events import on
from campaign.core.models import Entry
from campaign.core.records import Gone
from campaign.core.registry import action
from campaign.house_rules.book import Listed
from campaign.house_rules.models import HouseRule
from campaign.house_rules.runner import play
from campaign.journeys.actions.tables import (
    TABLE_CALLED,
    meet_on_level,
    offer_encounter,
    shipped_level,
)
from campaign.journeys.models import RandomTable
from campaign.npcs.bestiary import monster_in
from campaign.tabletop.models import Creature
from rules.house.facts import Detail, Event, Occasion
from rules.house.reading import read_rule
from rules.refusal import Refusal
from rules.rumors import names_rumors, read_rumor

SAID = "house_rules.said"
TOLD = "house_rules.told"


@action
def roll_table(act: Act, key: str, modifier: int = 0, who: str = "") -> None:
    """`who` is whom its brackets act on. A house rule with no trigger is rolled here too."""
    if written := next((each for each in act.all(HouseRule) if each.key == key), None):
        act.involve(written)
        listed = Listed(read_rule(written.text), key=key, secret=written.secret)
        if listed.rule.event != Event.TABLE:
            raise Refusal(f"{written} has a trigger, and is played when that comes.")
        _draw(act, listed, modifier, who)
        return
    if level := shipped_level(act, key):
        meet_on_level(act, level, level.name, holds=False)
        return
    table = act.get(RandomTable, key)
    text = _draw(act, _listed(act, table), modifier, who)
    if monster := monster_in(act, text):
        offer_encounter(act, table.name, text, monster, holds=False)


@on(TABLE_CALLED)
def draw_an_encounter(act: Act, table: RandomTable, results: list[str]) -> None:
    results.append(_draw(act, _listed(act, table)))


@button(GM)
def tell_players(act: Act, key: str) -> None:
    """They hear the words alone: not the table's name, nor its dice, nor a rumor's (F)."""
    lines = act.campaign.entries.filter(undone=False)
    if not (line := lines.filter(key=key).first()) or not is_secret_result(line):
        raise Gone("result")
    if lines.filter(kind=TOLD, gm_data__line=key, withdrawn=False).exists():
        raise Refusal("The players have been told that already.")
    text = line.data["text"]
    if names_rumors(line.data.get("title", "")):
        text = read_rumor(text).text
    act.log(TOLD, text=text, gm={"line": key})


def is_secret_result(line: Entry) -> bool:
    return line.kind == SAID and not line.public and bool(line.data.get("text"))


def _listed(act: Act, table: RandomTable) -> Listed:
    act.involve(table)
    return Listed(table.rule, secret=True)


def _draw(act: Act, listed: Listed, modifier: int = 0, who: str = "") -> str:
    subject = act.get(Creature, who).key if who else ""
    occasion = Occasion(Event.TABLE, subject, details={Detail.MODIFIER: modifier})
    return " ".join(play(act, listed, occasion).rows)
