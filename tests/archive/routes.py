from tests.access.roles import GM, PLAYING, each

ROUTES = [
    *each("archive export trash", "GET", GM),
    *each("party_csv ledger_csv", "GET", PLAYING),
    ("destroy", "GET POST", GM),
    ("bring_back", "POST", GM, "creature", "bran"),
]
SITE_ROUTES = [("restore", (), 302, 200, 200)]


def plant(table):
    return {}
