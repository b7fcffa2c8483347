"""Rules that groups have published, each worded as a GM would and played with scripted dice."""

import pytest

from tests.house_rules.published.playtest import Playtest


@pytest.fixture
def game(db):
    return Playtest()
