from tests.access.roles import GM, PLAYING, each

ROUTES = [
    *each("archive export trash markdown_folder", "GET", GM),
    *each("party_csv ledger_csv save_a_copy", "GET", PLAYING),
    ("bring_in_notes", "GET POST", GM),
    ("destroy", "GET POST", GM),
    ("bring_back", "POST", GM, "creature", "bran"),
]
SITE_ROUTES = [("restore", (), 302, 200, 200)]


def plant(table):
    return {}
