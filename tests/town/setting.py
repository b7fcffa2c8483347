"""Short ways to set up a town."""

from campaign.core.keys import new_key
from campaign.journal.saving import save_page
from campaign.town.actions.clocks import add_clock
from tests.house_rules.playing import add_rule

CAROUSING = "# Carousing\nButton for a PC, in town, once a week\n[gain 100 XP]"


def carousing(table):
    return add_rule(table, CAROUSING).key


def write(table, title, kind="faction", audience="public", key="", **texts):
    values = {"title": title, "kind": kind, "audience": audience, "body": "", "secret": ""}
    save_page(table.gm, key := key or new_key(), values | texts)
    return key


def wind(table, faction, name="Seize the mill", **values):
    return table.do(add_clock, faction, {"name": name, "segments": 3, **values}).key
