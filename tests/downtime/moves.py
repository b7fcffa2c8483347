from campaign.characters.models import Spoil
from campaign.downtime.actions import bills, calendar, care, days, treasure
from campaign.tabletop.models import Condition, Prompt, Wound
from rules.almanac import Almanac
from rules.care import Regimen
from tests.properties.call import call

MOVES = {
    days.take_downtime: lambda w: call(w.pick(1, 8), Regimen(healers={w.who: ""})),
    care.start_cure: lambda w: call(w.row(Condition), 1),
    care.mend_limb: lambda w: call(w.row(Wound)),
    bills.pay_bills: lambda w: call(w.row(Prompt, kind="bills"), from_stash=w.maybe),
    calendar.set_calendar: lambda w: call(Almanac((("Thaw", 30),), w.pick(0, 9))),
    calendar.save_event: lambda w: call(
        {"name": "Fair", "day": 3, "every": w.pick(None, 2), "secret": w.maybe}
    ),
    treasure.find_treasure: lambda w: call(
        "A chest", ["101 gp", "Ruby, 50 gp", "7 rations"], w.some
    ),
    treasure.share_out: lambda w: call([w.row(Spoil)], w.some, whole_stash=w.maybe),
    treasure.award_xp: lambda w: call(w.some, 100, "Wit"),
}
