from django.http import HttpResponse, HttpResponseRedirect

from campaign.characters.holders import STASH
from campaign.characters.party import living
from campaign.core.access import GM, Visit, seated
from campaign.core.forms.base import offer
from campaign.core.responses import attempt, do, form_dialog, form_page, posted, submit
from campaign.downtime.actions import bills, care, days
from campaign.downtime.forms import CureForm
from campaign.downtime.regimen_form import KEPT_BUSY, DowntimeForm
from campaign.sessions.agenda import agenda
from campaign.tabletop.health import Health
from campaign.tabletop.models import Condition, Timer
from campaign.tabletop.timers import Due, timers_on
from rules.care import Regimen
from rules.refusal import Refusal
from rules.time import DAY

COMMON_SPANS = ("1 day", "3 days", "1 week", "2 weeks", "3 weeks", "4 weeks")


@seated(GM, "GET", "POST")
def downtime(visit: Visit) -> HttpResponse:
    def take(form: DowntimeForm) -> None:
        span = form.cleaned_data["span"]
        count = span // DAY if span else care.days_until_mended(records, form.regimen)
        if not count:
            raise Refusal("No wound is mending now.")
        do(visit, days.take_downtime, count, form.regimen)

    records = visit.records
    party = [each.creature for each in living(records)]
    patients = [each for each in party if timers_on(records, each, Due.RECOVERY)]
    lasting = [condition for each in party for condition in Health(records, each).conditions]
    form = DowntimeForm(posted(visit), party, patients, care.healers(records))
    form.initial = {"busy": [key for find in KEPT_BUSY for key in find(records)]}
    return form_page(
        visit,
        form,
        "downtime/downtime.html",
        take,
        agenda=agenda(records),
        spans=COMMON_SPANS,
        until_mended=care.days_until_mended(records, Regimen()),
        uncured=[c for c in lasting if not c.bed_rest and not records.of(Timer, condition=c)],
    )


@seated(GM, "GET", "POST")
def cure(visit: Visit, key: str) -> HttpResponse:
    def start(form: CureForm) -> None:
        do(visit, care.start_cure, key, **form.cleaned_data)

    condition = visit.records.get(Condition, key)
    form = CureForm(posted(visit), initial={"payer": condition.creature.key})
    payers = [(each.creature.key, str(each)) for each in living(visit.records)]
    offer(form, "payer", [*payers, (STASH, "The stash"), ("", "Nobody")])
    hint = "It takes 3d4 days of downtime in bed, on full rations."
    return form_dialog(visit, form, f"Cure {condition}", start, hint=hint, button="Start the cure")


@seated(GM, "POST")
def mend_limb(visit: Visit, key: str) -> HttpResponse:
    """If it sets wrong, the GM is asked at once for the lasting effect."""

    def mend() -> HttpResponse | None:
        lasting = do(visit, care.mend_limb, key)
        return HttpResponseRedirect(visit.url("correct", "wound", lasting.key)) if lasting else None

    return attempt(visit, mend)


@seated(GM, "POST")
def pay_bills(visit: Visit, key: str) -> HttpResponse:
    return submit(visit, bills.pay_bills, key, from_stash="stash" in visit.request.POST)
