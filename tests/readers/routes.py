from tests.access.roles import PLAYING

ROUTES = [("read_paste", "POST", PLAYING)]


def plant(table):
    return {}
