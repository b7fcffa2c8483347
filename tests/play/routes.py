from tests.access.roles import OWNER

ROUTES = [("apply_wounds", "POST", OWNER, "{asked}")]


def plant(table):
    return {}
