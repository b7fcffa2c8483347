"""What the clock announces as it runs."""

import pytest

from campaign.journeys.actions.dungeon import DUNGEON_TURN, delve
from campaign.journeys.actions.light import light
from campaign.journeys.actions.tables import meet
from campaign.play.actions.clock import MORNING, pass_time, set_clock
from campaign.play.actions.options import change_options
from campaign.tabletop.actions.prompts import dismiss
from rules.time import DAY, HOUR, ROUND, TURN
from tests.support.listening import listening

START = 8 * HOUR


def turns_in(act):
    return (act.now - START) / TURN


@pytest.fixture
def crypt(table):
    table.do(change_options, {"wander_turns": 12, "march_turns": 12})
    table.do(delve, inside=True)


@pytest.mark.usefixtures("crypt")
def test_each_turn_is_announced_once_however_the_time_is_cut_up(table):
    with listening(DUNGEON_TURN, turns_in) as heard:
        for span in (ROUND, TURN - ROUND, ROUND, 3 * TURN):
            table.do(pass_time, span)
    assert heard == [1, 2, 3, 4]


@pytest.mark.usefixtures("crypt")
def test_setting_the_clock_passes_no_turns(table):
    with listening(DUNGEON_TURN) as heard:
        table.do(set_clock, START + HOUR)
    assert heard == []


@pytest.mark.usefixtures("crypt")
def test_a_long_while_has_mornings_and_no_dungeon_turns(table):
    with listening(DUNGEON_TURN) as turns, listening(MORNING, lambda act: act.now) as mornings:
        table.do(pass_time, 3 * DAY)
    assert (turns, mornings) == ([], [day * DAY + 6 * HOUR for day in (1, 2, 3)])


@pytest.mark.usefixtures("crypt")
def test_a_listener_that_does_nothing_does_not_stop_the_clock(table):
    table.do(light, table.give("bran", "Torch").key)
    with listening(DUNGEON_TURN) as heard:
        table.do(pass_time, 7 * TURN)
    assert len(heard) == 7
    assert not any("guttering" in line for line in table.log)


@pytest.mark.usefixtures("crypt")
def test_a_listener_can_hold_the_clock_at_its_turn(table):
    def hazard(act):
        if turns_in(act) in (2, 4):
            meet(act, "", "A hazard")
        return turns_in(act)

    with listening(DUNGEON_TURN, hazard) as heard:
        table.do(pass_time, 4 * TURN)
        assert (table.game.now, heard) == (START + 2 * TURN, [1, 2])
        table.do(dismiss, table.prompts()[0].key)
    assert (table.game.now, table.game.heading_for, heard) == (START + 4 * TURN, None, [1, 2, 3, 4])
    assert [prompt.holds_clock for prompt in table.prompts()] == [False]
