"""Game time. A moment is a count of rounds since Day 1, 00:00; a span is a count of rounds."""

import re
from fractions import Fraction

from rules.refusal import Refusal
from rules.typed import plain

ROUND = 1
MINUTE = 6
TURN = 60
HOUR = 6 * TURN
DAY = 24 * HOUR
WEEK = 7 * DAY
MORNING = 6 * HOUR
NIGHTS_REST = 8 * HOUR
LONGEST_SPAN = 1000 * DAY
LAST_DAY = 200_000

UNITS = {
    name: rounds
    for rounds, names in {
        ROUND: "r rd rds rnd rnds round rounds",
        MINUTE: "m min mins minute minutes",
        TURN: "t turn turns",
        HOUR: "h hr hrs hour hours",
        DAY: "d day days",
        WEEK: "w wk wks week weeks",
    }.items()
    for name in names.split()
}
SPAN_PART = re.compile(r"([0-9]*\.[0-9]+|[0-9]+|an? |one ) ?([a-z]+)\.?(?:,? and |, ?| )?")
TIME_OF_DAY = re.compile(r"([0-9]{1,2})(?:[:.h]?([0-9]{2}))?(?::([0-5])0)? ?(?:([ap])\.?m\.?)?")
MOMENT = re.compile(r"(?:day ?)?([0-9]{1,6})(?:,? (?:at )?|,)(.+)")


def day_of(moment: int) -> int:
    return moment // DAY + 1


def time_of(moment: int) -> str:
    return f"{moment % DAY // HOUR:02}:{moment % HOUR // MINUTE:02}"


def describe_moment(moment: int, *, exact: bool = False) -> str:
    seconds = f":{moment % MINUTE}0" if exact and moment % MINUTE else ""
    return f"Day {day_of(moment)}, {time_of(moment)}{seconds}"


def next_morning(moment: int) -> int:
    return ((moment - MORNING) // DAY + 1) * DAY + MORNING


def describe_span(rounds: int) -> str:
    """Exactly, and in words that `read_span` reads back."""
    parts = []
    for name, size in (("day", DAY), ("hour", HOUR), ("turn", TURN), ("round", ROUND)):
        count, rounds = divmod(rounds, size)
        if count:
            parts.append(_count(count, name))
    return ", ".join(parts) or "0 rounds"


def describe_time_left(rounds: int) -> str:
    """In one unit, rounded up, as a table counts down."""
    for name, size, least in (("day", DAY, DAY), ("hour", HOUR, 4 * HOUR), ("turn", TURN, TURN)):
        if rounds >= least:
            return _count(-(-rounds // size), name)
    return _count(rounds, "round")


def read_span(text: str) -> int:
    written, total, position = plain(text[:100]), Fraction(0), 0
    if written.isdecimal():
        raise Refusal(f"{written} of what? Add rounds, turns, hours, days or weeks.")
    while (part := SPAN_PART.match(written, position)) and part[2] in UNITS:
        total += (1 if part[1][0].isalpha() else Fraction(part[1])) * UNITS[part[2]]
        position = part.end()
    if not written or position < len(written) or len(text) > 100:
        raise Refusal(f"“{text[:100]}” is not a length of time. Try 3 turns, or 2 days 4 hours.")
    if total < ROUND:
        raise Refusal("The shortest length of time is 1 round.")
    if total > LONGEST_SPAN:
        raise Refusal(f"The longest length of time is {LONGEST_SPAN // DAY:,} days.")
    return round(total)


def read_time_of_day(text: str) -> int:
    if match := TIME_OF_DAY.fullmatch(plain(text)):
        hour, minute, half = int(match[1]), int(match[2] or 0), match[4]
        if minute < 60 and (1 <= hour <= 12 if half else hour < 24):
            hour = hour % 12 + 12 * (half == "p") if half else hour
            return hour * HOUR + minute * MINUTE + int(match[3] or 0)
    raise Refusal(f"“{text}” is not a time of day. Try 14:20, or 2:20 pm.")


def read_moment(text: str) -> int:
    match = MOMENT.fullmatch(plain(text))
    if not match or not 1 <= int(match[1]) <= LAST_DAY:
        raise Refusal(f"“{text}” is not a day and time. Try Day 23, 14:20.")
    return (int(match[1]) - 1) * DAY + read_time_of_day(match[2])


def _count(count: int, unit: str) -> str:
    return f"{count} {unit}{'' if count == 1 else 's'}"
