from campaign.house_rules.actions import editing, tables
from campaign.house_rules.models import HouseRule
from campaign.journeys.models import RandomTable
from rules.house.sharing import Shared
from tests.properties.call import call

SWIG = "Button for a PC\n[heal 1d4]"


def rule(w):
    return call(w.row(HouseRule))


def pasted(w):
    name = f"Swig {w.chance.randrange(10**9)}"
    return call([Shared(name, SWIG), Shared(name, "1 Rats\n2 [take 1 damage]", is_table=True)])


def said(w):
    lines = w.table.campaign.entries.filter(kind=tables.SAID, data__title="Crypt")
    return call(w.pick(*lines.order_by("pk")).key)


MOVES = {
    editing.save_rule: lambda w: call({"text": f"# Swig\n{SWIG}"}),
    editing.take_in_rules: pasted,
    editing.add_from_library: lambda w: call(w.pick("fumbles", "cleave", "mighty-thews")),
    editing.switch_rule_on: rule,
    editing.switch_rule_off: rule,
    editing.move_rule_up: rule,
    editing.move_rule_down: rule,
    tables.roll_table: lambda w: call(w.row(RandomTable), w.pick(0, 1), w.pick("", w.who)),
    tables.tell_players: said,
}
