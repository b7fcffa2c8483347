"""A calendar with the GM's own months."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rules.readers.months import HEADER, LONGEST_MONTH, MONTH, MOST_MONTHS, read_year
from rules.readers.preview import Preview
from rules.refusal import Refusal

__all__ = ["HEADER", "LONGEST_MONTH", "MONTH", "MOST_MONTHS", "Almanac", "Date"]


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

    def next_time(self, first: int, every: int, unit: str, since: int) -> int:
        """The first day from `since` on of something that recurs by days, weeks, months or years.

        In a month that is too short for its day, it falls on the last.
        """
        if since <= first:
            return first
        if unit in ("day", "week"):
            return since + (first - since) % (every * (7 if unit == "week" else 1))
        in_a_year, began, date = len(self.months), self.date_of(first), self.date_of(since)
        step = every * (in_a_year if unit == "year" else 1)
        start, now = (each.year * in_a_year + each.month for each in (began, date))

        def falls_on(months: int) -> int:
            year, month = divmod(months, in_a_year)
            return self.day_of(Date(year, month, min(began.day, self.months[month][1])))

        soonest = now + (start - now) % step
        return falls_on(soonest if falls_on(soonest) >= since else soonest + step)

    def describe(self, day: int) -> str:
        date = self.date_of(day)
        return f"{date.day} {self.months[date.month][0]}, {date.year}"


def read_months(lines: Sequence[str]) -> tuple[tuple[str, int], ...]:
    """For a caller that has nobody to ask, so a doubtful line is refused."""
    preview = Preview()
    months = read_year("\n".join(lines), preview)
    preview.refuse_doubts()
    return months
