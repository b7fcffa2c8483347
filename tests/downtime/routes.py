from campaign.downtime.actions import calendar
from campaign.downtime.models import Event
from tests.access.roles import GM, PLAYING, each

ROUTES = [
    *each("downtime find_treasure share_out award_xp set_calendar", "GET POST", GM),
    ("cure", "GET POST", GM, "{condition}"),
    ("mend_limb", "POST", GM, "{wound}"),
    ("pay_bills", "POST", GM, "{asked}"),
    ("calendar", "GET", PLAYING),
    ("calendar", "GET", PLAYING, "40"),
    ("add_event", "GET POST", GM, "3"),
    ("edit_event", "GET POST", GM, "{event}"),
]


def plant(table):
    table.do(calendar.save_event, {"name": "SECRET eclipse", "day": 2, "secret": True})
    return {"event": table.one(Event).key}
