ROUTES = []
SITE_ROUTES = [
    ("bundle", ("any", "tenfoot.css"), 200, 200, 200),
    ("rescue", ("MQ", "guess"), 200, 200, 200),
]


def plant(table):
    return {}
