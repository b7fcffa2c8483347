"""The last few lines of the log, on the live screens."""

import re

import pytest

from campaign.core.actions.notes import jot
from campaign.core.registry import ACTIONS
from tests.support.table import Table


@pytest.fixture
def long_deed(table):
    def chatter(act, count):
        for day in range(count):
            act.log("core.note", text=f"Line {day}.")

    ACTIONS.add(chatter)
    yield lambda count: table.do(chatter, count)
    ACTIONS.remove(chatter)


def lines_on(page, *, short):
    lines = re.findall(r'<li id="entry-\w+" class="([^"]*)".*?Line (\d+)\.', page.text, re.DOTALL)
    return [int(number) for classes, number in lines if not (short and "early" in classes)]


@pytest.mark.parametrize("count", [9, 23, 100])
def test_a_long_deed_shows_its_head_and_ends_on_its_newest_lines(long_deed, gm, alex, count):
    long_deed(count)
    assert lines_on(alex.open("play"), short=True) == [0, *range(count - 7, count)]
    assert lines_on(gm.open("gm"), short=False) == [0, *range(max(count - 19, 1), count)]


def test_a_short_log_is_not_filled_out_from_the_next_campaign(table, gm, alex):
    table.do(jot, "Line 1.")
    later = Table()
    later.do(jot, "Line 2.")
    later.do(jot, "Line 3.", to=later.alex.key)
    assert lines_on(alex.open("play"), short=False) == [1]
    assert lines_on(gm.open("gm"), short=False) == [1]
