"""Dice that fall the same way at every run, so that no test passes or fails by chance."""

from functools import partialmethod
from random import Random

from campaign.core.act import Tap

_as_built = Tap.__init__


def seed_the_dice(seed):
    """For every later tap in this process that brings no chance of its own."""
    Tap.__init__ = partialmethod(_as_built, chance=Random(seed))
