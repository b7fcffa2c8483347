ROUTES = []


def plant(table):
    """Adds NPCs with secrets to the table, and names the rows that ROUTES asks for."""
    return {}
