GM = {"gm"}
OWNER = GM | {"alex"}  # Bran's player.
PLAYING = OWNER | {"bea"}
SEATED = PLAYING | {"display"}


def each(names, *rest):
    """Several routes that let in the same people."""
    return [(name, *rest) for name in names.split()]
