from tests.access.roles import GM, OWNER
from tests.house_rules.playing import add_rule, press

ROUTES = [
    ("press_rule", "POST", OWNER, "{dare}", "bran"),
    ("press_rule", "POST", GM, "{dare}"),
    ("answer_rule", "POST", OWNER, "{rule}"),
]


def plant(table):
    text = "# SECRET curse\nButton for a PC\nSECRET words. [gain 1 SECRET, after 9 turns: heal 1]"
    press(table, add_rule(table, text, secret=True), "bran")
    add_rule(table, "# SECRET hex\nAlways, for a PC\n[-1 DEF, -1 saves]", secret=True)
    dare = add_rule(table, '# Dare\nButton for a PC\nOffer "Dare you?" [gain 1 Nerve]')
    press(table, dare, "bran")
    return {"dare": dare.key}
