from django.db import models

from campaign.core.codec import from_data
from campaign.core.models import Record, Seat, Trashable
from campaign.core.records import Records
from campaign.tabletop.models import bounded
from rules.almanac import Almanac
from rules.time import LAST_DAY

UNITS = {"day": "days", "week": "weeks", "month": "months", "year": "years"}
MOST_APART = 10_000


class Calendar(Record):
    """The GM's months. Until there is one, days are only numbered."""

    data = models.JSONField(editable=False)

    removable = False

    class Meta(Record.Meta):
        constraints = [models.UniqueConstraint("campaign", name="one_calendar_a_campaign")]

    def __str__(self) -> str:
        return "The calendar"


def almanac_in(records: Records) -> Almanac | None:
    return next((from_data(row.data, Almanac) for row in records.all(Calendar)), None)


class Event(Trashable):
    name = models.CharField(max_length=120)
    day = models.IntegerField(validators=bounded(1, LAST_DAY))
    secret = models.BooleanField("secret from the players", default=False)
    every = models.IntegerField(
        "repeats every", null=True, blank=True, validators=bounded(1, MOST_APART)
    )
    unit = models.CharField(max_length=5, choices=UNITS, default="day")

    timeless = True

    def __str__(self) -> str:
        return self.name

    def visible_to(self, seat: Seat) -> bool:
        return not self.removed and (seat.is_gm or not self.secret)

    def next_day(self, almanac: Almanac, since: int) -> int | None:
        """When it next falls, counting that day."""
        if self.every:
            return almanac.next_time(self.day, self.every, self.unit, since)
        return self.day if self.day >= since else None

    @property
    def repeats(self) -> str:
        if not self.every:
            return ""
        return f"every {self.unit}" if self.every == 1 else f"every {self.every} {self.unit}s"


def events_from(records: Records, since: int) -> list[tuple[int, Event]]:
    """Each event that is still to come, with the day that it next falls on, the soonest first."""
    events = records.all(Event)
    almanac = (any(each.every for each in events) and almanac_in(records)) or Almanac()
    coming = [(day, each) for each in events if (day := each.next_day(almanac, since))]
    return sorted(coming, key=lambda pair: pair[0])
