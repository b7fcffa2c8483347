"""What plain `bin/test` leaves to CI, and to `bin/test --all`."""

import os

import pytest


def slow_but_for(quick, cases, *also):
    slow = [pytest.mark.slow, *also]
    return [pytest.param(case, marks=() if case in quick else slow) for case in cases]


def seeds(usual, *, quick):
    """A seed plays the same game on each database, so only a longer search repeats them all."""
    if asked_for := os.environ.get("TENFOOT_TEST_SEEDS"):
        return slow_but_for(quick, range(int(asked_for)))
    return slow_but_for(quick, range(usual), pytest.mark.one_database)
