"""A small adventure to play in."""

from copy import deepcopy
from functools import cache

from campaign.adventures.actions.writing import add_adventure
from campaign.adventures.files import read_pasted
from campaign.adventures.models import Room
from campaign.adventures.outline import outline_of

KEY = """# The Mill

It has stood empty for years.

## Level 1

### 1. Yard

> Weeds grow through a broken cart.

A door leads to room 2.

### 2. Grinding floor

3 skeletons guard 120 gp. A secret door leads to room 3. Stairs go down to Level 2, room 1.

### 3. Loft

> Sacks hang from the beams.

A rat sleeps here.

## Level 2

### 1. Cellar

Water drips.

### 2. Sump

It is ten feet deep.
"""


def outline(text=KEY):
    return outline_of(read_pasted(text))


def the_same_mill():
    """With the same keys each time, so that a run can be played again."""
    return deepcopy(_the_mill())


_the_mill = cache(outline)


def bring_in(table, text=KEY):
    """Its rooms, by title."""
    adventure = table.do(add_adventure, outline(text))
    return {room.title: room for room in Room.objects.filter(level__adventure=adventure)}
