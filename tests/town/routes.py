from campaign.journeys.actions.tables import save_table
from campaign.npcs.actions.named import save_npc
from campaign.town.actions import orders, rumors
from campaign.town.models import Hearing, Order
from rules.time import WEEK
from tests.access.roles import GM, OWNER, PLAYING, each
from tests.town.setting import wind, write

ROUTES = [
    *each("all_orders factions", "GET", GM),
    ("orders", "GET POST", OWNER, "bran"),
    ("order_pastime", "POST", OWNER, "bran"),
    ("withdraw_order", "POST", OWNER, "bran", "{order}"),
    ("answer_order", "GET POST", GM, "{order}"),
    ("rumors", "GET", PLAYING),
    ("edit_rumor", "GET POST", GM),
    *each("edit_rumor rumor", "GET POST", GM, "{rumor}"),
    ("draw_rumor", "POST", GM, "{gossip}"),
    ("share_rumor", "GET POST", OWNER, "{hearing}"),
    ("unhear_rumor", "POST", GM, "{hearing}"),
    ("journal_page", "GET", PLAYING, "{faction}"),
    ("add_clock", "GET POST", GM, "{faction}"),
    ("edit_clock", "GET POST", GM, "{clock}"),
    ("tick_clock", "POST", GM, "{clock}"),
]


def plant(table):
    table.do(orders.order_in_words, "odo", "SECRET errand", private=True)
    table.do(orders.answer_order, table.one(Order).key, "SECRET answer", private=True)
    table.do(orders.order_in_words, "bran", "I sell the ring")
    told = {"text": "The well is dry. %%SECRET aside%%", "secrets": "SECRET flood"}
    rumor = table.do(rumors.save_rumor, told | {"truth": "false"})
    table.do(rumors.tell_rumor, rumor.key, ["bran"])
    hearing = table.one(Hearing)
    other = table.do(rumors.save_rumor, {"text": "SECRET whisper"})
    table.do(rumors.tell_rumor, other.key, ["odo"], "SECRET source")
    faction = write(table, "The Red Hand", secret="[[SECRET cellar]]")
    write(table, "SECRET cellar", "place", "gm", body="[[The Red Hand]]")
    table.do(save_npc, {"name": "SECRET fence", "faction": "The Red Hand", "place": "SECRET den"})
    return {
        "order": table.one(Order).key,
        "rumor": rumor.key,
        "hearing": hearing.key,
        "gossip": table.do(save_table, {"name": "SECRET gossip", "text": "Ale is up (F)"}).key,
        "faction": faction,
        "clock": wind(table, faction, "SECRET plot", every=WEEK),
    }
