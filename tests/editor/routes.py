from campaign.house_rules.actions import editing, tables
from campaign.journeys.actions.tables import save_table
from tests.access.roles import GM, each

ROUTES = [
    *each("edit_rule edit_table", "GET POST", GM),
    *each("rule_library copy_rules tables", "GET", GM),
    *each("read_back try_it", "POST", GM),
    ("edit_rule", "GET POST", GM, "{written}"),
    *each("switch_rule_on switch_rule_off move_rule_up move_rule_down", "POST", GM, "{written}"),
    ("add_from_library", "POST", GM, "slow-to-recover"),
    ("edit_table", "GET POST", GM, "{table}"),
    *each("use_table roll_table pin_table", "POST", GM, "{table}"),
    ("tell_players", "POST", GM, "{entry}"),
]


def plant(table):
    own = table.do(save_table, {"name": "SECRET table", "text": "SECRET ghoul", "pinned": True})
    table.do(tables.roll_table, own.key)
    text = "# SECRET rule\nButton for a PC\nSECRET words. [heal 1]"
    written = table.do(editing.save_rule, {"text": text, "secret": True})
    table.do(editing.save_rule, {"text": text, "enabled": False})
    table.do(
        editing.save_rule, {"text": "# Fair play\nNo dice off the table. <!-- SECRET aside -->"}
    )
    return {"table": own.key, "written": written.key}
