from campaign.house_rules.models import HouseRule
from campaign.journal.models import Page
from campaign.journeys.models import RandomTable
from campaign.town.actions import clocks, orders, rumors
from campaign.town.models import FactionClock, Hearing, Order, Rumor
from rules.time import DAY, HOUR
from tests.properties.call import call
from tests.town.setting import write

FACTION = "redhand"


def a_faction(table):
    """The journal is outside undo, so a table that replays a run needs this page as well."""
    return FACTION if table.all(Page, key=FACTION) else write(table, "The Red Hand", key=FACTION)


def pace(w):
    return {"every": w.pick(None, HOUR, DAY)}


MOVES = {
    orders.order_rest: lambda w: call(w.who),
    orders.order_rule: lambda w: call(w.who, w.row(HouseRule, text__icontains="button")),
    orders.order_in_words: lambda w: call(w.who, "I sell the ring", private=w.maybe),
    orders.withdraw_order: lambda w: call(w.row(Order)),
    orders.answer_order: lambda w: call(w.row(Order), "Yes", private=w.maybe, called_off=w.maybe),
    rumors.save_rumor: lambda w: call({"text": "Ale is up", "truth": w.pick("", "false")}),
    rumors.draw_rumor: lambda w: call(w.row(RandomTable)),
    rumors.tell_rumor: lambda w: call(w.row(Rumor), w.some),
    rumors.share_rumor: lambda w: call(w.row(Hearing), w.some),
    rumors.unhear_rumor: lambda w: call(w.row(Hearing)),
    clocks.add_clock: lambda w: call(
        a_faction(w.table), {"name": "A plot", "segments": 2, **pace(w)}
    ),
    clocks.change_clock: lambda w: call(w.row(FactionClock), pace(w)),
    clocks.tick_clock: lambda w: call(w.row(FactionClock), w.pick(1, 1, -1)),
}
