"""When the server looks for garbage. It seldom finds any, and whoever is waiting waits longer."""

import gc


def while_starting() -> None:
    """Nearly all that a start makes is kept."""
    gc.set_threshold(1_000_000)


def while_serving() -> None:
    # Otherwise each full collection walks all of Django, and stalls whichever hit it meets.
    gc.freeze()
    # What a hit makes is freed as it ends.
    gc.set_threshold(10_000, 10, 70)
