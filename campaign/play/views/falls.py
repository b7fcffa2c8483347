from django.http import HttpResponse

from campaign.core.access import GM, Visit, seated
from campaign.core.responses import do, form_page, page, posted
from campaign.play.actions import falls
from campaign.play.forms.harm import FallForm
from campaign.play.targets import visible_targets
from campaign.tabletop.health import Health
from campaign.tabletop.models import Creature
from rules import falling


@seated(GM, "GET", "POST")
def fall(visit: Visit) -> HttpResponse:
    def drop(form: FallForm) -> None:
        do(visit, falls.fall, form.cleaned_data["who"], form.cleaned_data["feet"], form.typed)

    picked = visit.request.GET.getlist("who")
    among = visible_targets(visit.records, visit.seat)
    form = FallForm(posted(visit), among, initial={"who": picked})
    sixes, odds = falling.counts_sixes(visit.records.rules), _odds(visit, picked, 10)
    return form_page(visit, form, "play/fall.html", drop, sixes=sixes, odds=odds)


@seated(GM, "GET")
def fall_odds(visit: Visit) -> HttpResponse:
    form = FallForm(visit.request.GET, visible_targets(visit.records, visit.seat))
    odds = form.is_valid() and _odds(visit, form.cleaned_data["who"], form.cleaned_data["feet"])
    return page(visit, "play/fall_odds.html", odds=odds or ())


def _odds(visit: Visit, keys: list[str], feet: int) -> list[tuple[Creature, falling.Odds]]:
    records = visit.records
    return [
        (each, falling.odds(feet, each.vitals, records.rules, Health(records, each).soak))
        for each in visible_targets(records, visit.seat)
        if each.key in keys
    ]
