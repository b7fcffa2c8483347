"""A calendar with the GM's own months."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from rules.refusal import Refusal

MOST_MONTHS = 60
LONGEST_MONTH = 400
MONTH = re.compile(r"(.*?[^\s,;:(=–-])[\s,;:(=–-]+([0-9]{1,4})(?: days?)?\)?", re.IGNORECASE)
HEADER = re.compile(r"(?:months?|name)\W+(?:days|length)", re.IGNORECASE)


@dataclass(frozen=True)
class Date:
    year: int
    # Counted from 0.
    month: int
    day: int


@dataclass(frozen=True)
class Almanac:
    months: tuple[tuple[str, int], ...] = tuple((f"Month {n}", 28) for n in range(1, 13))
    # The days from the start of year 1 to the campaign's Day 1.
    offset: int = 0

    @property
    def year_length(self) -> int:
        return sum(length for _, length in self.months)

    def date_of(self, day: int) -> Date:
        year, left = divmod(day - 1 + self.offset, self.year_length)
        month = 0
        while left >= self.months[month][1]:
            left -= self.months[month][1]
            month += 1
        return Date(year + 1, month, left + 1)

    def day_of(self, date: Date) -> int:
        name, length = self.months[date.month]
        if not 1 <= date.day <= length:
            raise Refusal(f"{name} has {length} days.")
        before = sum(length for _, length in self.months[: date.month])
        return (date.year - 1) * self.year_length + before + date.day - self.offset

    def with_day(self, day: int, date: Date) -> "Almanac":
        """The same months, placed so that this day of the campaign has this date."""
        return replace(self, offset=self.offset + self.day_of(date) - day)

    def describe(self, day: int) -> str:
        date = self.date_of(day)
        return f"{date.day} {self.months[date.month][0]}, {date.year}"


def read_months(lines: Sequence[str]) -> tuple[tuple[str, int], ...]:
    # Only a header marks the lines above it as no months: "Thaw" alone may have lost its days.
    lines = lines[next((n for n, line in enumerate(lines, 1) if HEADER.fullmatch(line)), 0) :]
    if not 1 <= len(lines) <= MOST_MONTHS:
        raise Refusal(f"A year has from 1 to {MOST_MONTHS} months.")
    months = []
    for line in lines:
        if not (found := MONTH.fullmatch(line)) or not 1 <= int(found[2]) <= LONGEST_MONTH:
            raise Refusal(f"“{line}” needs a name and up to {LONGEST_MONTH} days: Thaw, 30.")
        months.append((found[1], int(found[2])))
    return tuple(months)
