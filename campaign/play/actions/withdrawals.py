"""A roll is one line of the log, so all its entries are withdrawn together."""

from campaign.core.act import Act
from campaign.core.actions.withdrawals import WITHDRAWN
from campaign.core.events import on
from campaign.core.models import Entry
from campaign.core.withdrawing import withdraw
from campaign.play.retellings import ROLLS, first_tellings

# A roller's entries either side, which is far more than one roll makes.
NEARBY = 100


@on(WITHDRAWN, *ROLLS)
def withdraw_the_whole_roll(act: Act, entry: Entry, withdrawn: bool) -> None:
    roller = entry.about.partition(" ")[0]
    theirs = act.campaign.entries.filter(kind__in=ROLLS, about__startswith=roller).order_by("pk")
    earlier, later = theirs.filter(pk__lt=entry.pk).reverse(), theirs.filter(pk__gt=entry.pk)
    nearby = [*list(earlier[:NEARBY])[::-1], entry, *later[:NEARBY]]
    firsts = first_tellings(nearby)
    first = firsts.get(entry.key, entry.key)
    rest = [each for each in nearby if firsts.get(each.key, each.key) == first and each != entry]
    withdraw(act, rest, withdrawn=withdrawn)
