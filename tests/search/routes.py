from tests.access.roles import GM

ROUTES = [
    ("box_readings", "GET", GM),
    ("box_answer", "GET", GM, "anykey"),
    ("look_up_spell", "GET", GM),
]


def plant(table):
    return {}
