"""Whatever `rules` defined when it was released is still there.

`released.txt` has a line for each module and public name, with the arguments of what is called.
Never take from it. What `rules` has gained since is not promised, and so is not listed.
"""

import inspect
from pathlib import Path
from pkgutil import resolve_name

RELEASED = [
    line.split() for line in Path(__file__).with_name("released.txt").read_text().splitlines()
]


def find(name):
    try:
        return resolve_name(name)
    except (ImportError, AttributeError):
        return LookupError


def test_every_released_name_is_still_there():
    assert [name for name, *_ in RELEASED if find(name) is LookupError] == []


def test_released_arguments_keep_their_names_and_order():
    changed = []
    for name, *released in (line for line in RELEASED if len(line) > 1):
        now = inspect.signature(find(name)).parameters
        # Those after a star are passed by name alone.
        placed = released[: released.index("*")] if "*" in released else released
        by_place = [each.name for each in now.values() if each.kind != each.KEYWORD_ONLY]
        if by_place[: len(placed)] != placed or not set(released) - {"*"} <= set(now):
            changed.append(name)
    assert changed == []
