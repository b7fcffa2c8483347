"""What plain `bin/test` leaves to CI, and to `bin/test --all`."""

import os

import pytest


def slow_but_for(quick, cases):
    return [pytest.param(case, marks=() if case in quick else pytest.mark.slow) for case in cases]


def seeds(usual, *, quick):
    return slow_but_for(quick, range(int(os.environ.get("TENFOOT_TEST_SEEDS", usual))))
