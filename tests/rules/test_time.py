import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import time
from rules.refusal import Refusal
from rules.time import DAY, HOUR, TURN, WEEK


def test_a_turn_is_60_rounds_and_a_day_144_turns():
    assert time.describe_moment(TURN) == "Day 1, 00:10"
    assert time.describe_moment(144 * TURN) == "Day 2, 00:00"


@pytest.mark.parametrize(
    ("text", "rounds"),
    [
        ("3 turns", 3 * TURN),
        ("3T", 3 * TURN),
        ("an hour", HOUR),
        ("1.5 hours", 9 * TURN),
        ("2 Days, 4 hrs", 2 * DAY + 4 * HOUR),
        ("1 week and 1 round", WEEK + 1),
        ("1h30m", 9 * TURN),
    ],
)
def test_spans_as_people_type_them(text, rounds):
    assert time.read_span(text) == rounds


@pytest.mark.parametrize(
    ("text", "cause"),
    [("3", "3 of what"), ("soon", "not a length"), ("-2 days", "not a length"),
     ("0 turns", "shortest"), ("1001 days", "longest")],
)  # fmt: skip
def test_bad_spans_say_why(text, cause):
    with pytest.raises(Refusal, match=cause):
        time.read_span(text)


@pytest.mark.parametrize("text", ["14:20", "14.20", "1420", "2:20 PM", "2:20p.m."])
def test_times_as_people_type_them(text):
    assert time.read_time_of_day(text) == 14 * HOUR + 2 * TURN


def test_mornings_are_at_six():
    assert time.next_morning(6 * HOUR - 1) == 6 * HOUR
    assert time.next_morning(6 * HOUR) == DAY + 6 * HOUR


def test_time_left_rounds_up():
    left = [time.describe_time_left(span) for span in (1, TURN + 1, 5 * HOUR, 4 * DAY + 1)]
    assert left == ["1 round", "2 turns", "5 hours", "5 days"]


@given(st.integers(1, time.LONGEST_SPAN))
def test_what_is_written_reads_back(rounds):
    assert time.read_span(time.describe_span(rounds)) == rounds
    assert time.read_moment(time.describe_moment(rounds, exact=True)) == rounds
