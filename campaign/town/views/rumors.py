from django.http import HttpResponse

from campaign.characters.models import Character
from campaign.characters.party import living, own_character
from campaign.core.access import GM, PLAYING, Visit, seated
from campaign.core.responses import (
    attempt,
    do,
    form_dialog,
    form_page,
    go_to,
    page,
    posted,
    show,
)
from campaign.journeys.models import RandomTable
from campaign.tabletop.forms import TargetsForm
from campaign.town.actions import rumors as actions
from campaign.town.forms import RumorForm, TellForm
from campaign.town.models import Hearing, Rumor
from campaign.town.rumors import heard_by, hearings_of, within_earshot
from rules.rumors import names_rumors


@seated(PLAYING, "GET")
def rumors(visit: Visit) -> HttpResponse:
    return _all_rumors(visit) if visit.seat.is_gm else _own_rumors(visit)


@seated(GM, "GET", "POST")
def edit_rumor(visit: Visit, key: str = "") -> HttpResponse:
    def save(form: RumorForm) -> None:
        do(visit, actions.save_rumor, form.changes if key else form.as_new, key)

    form = RumorForm(posted(visit), instance=visit.records.get(Rumor, key) if key else Rumor())
    heading, remove_at = (
        "A rumor" if key else "A new rumor",
        key and visit.url("remove", "rumor", key),
    )
    return form_dialog(visit, form, heading, save, remove_at=remove_at)


@seated(GM, "POST")
def draw_rumor(visit: Visit, key: str) -> HttpResponse:
    """On the Rumors page it heads the list. Anywhere else it opens, ready to be told."""

    def draw() -> HttpResponse | None:
        if not (drawn := do(visit, actions.draw_rumor, key)):
            return None
        if "listed" in visit.request.POST:
            return go_to(visit, visit.url("rumors", drawn=drawn.key))
        return show(visit.url("rumor", drawn.key))

    return attempt(visit, draw)


@seated(GM, "GET", "POST")
def rumor(visit: Visit, key: str) -> HttpResponse:
    def tell(form: TellForm) -> None:
        do(visit, actions.tell_rumor, key, **form.cleaned_data)

    row = visit.records.get(Rumor, key)
    form = TellForm(posted(visit), [each.creature for each in living(visit.records)])
    form.fields["who"].label = "Who hears it"
    hearings = hearings_of(visit.records, row)
    return form_page(visit, form, "town/tell.html", tell, rumor=row, hearings=hearings)


@seated(PLAYING, "GET", "POST")
def share_rumor(visit: Visit, key: str) -> HttpResponse:
    def share(form: TargetsForm) -> None:
        do(visit, actions.share_rumor, key, form.cleaned_data["who"])

    hearing = visit.records.get(Hearing, key)
    sharer = own_character(visit.records, visit.seat, hearing.creature.key)
    near = [each.creature for each in within_earshot(visit.records, sharer)]
    form = TargetsForm(posted(visit), near, initial={"who": [each.key for each in near]})
    form.fields["who"].label = f"{sharer} tells"
    hint = hearing.rumor.as_told
    return form_dialog(visit, form, "Share a rumor", share, hint=hint, button="Share")


def _all_rumors(visit: Visit) -> HttpResponse:
    records, drawn = visit.records, visit.request.GET.get("drawn")
    kept = sorted(records.all(Rumor), key=lambda rumor: (rumor.key != drawn, -rumor.pk))
    tables = sorted(records.all(RandomTable), key=lambda table: not names_rumors(table.name))
    listed = [(rumor, hearings_of(records, rumor)) for rumor in kept]
    return page(visit, "town/rumors.html", rumors=listed, tables=tables, drawn=drawn)


def _own_rumors(visit: Visit) -> HttpResponse:
    records = visit.records
    own = [each for each in records.all(Character) if each.is_run_by(visit.seat)]
    heard = [
        (str(each), found, not each.creature.is_dead and bool(within_earshot(records, each)))
        for each in own
        if (found := heard_by(records, each.creature))
    ]
    return page(visit, "town/heard.html", heard=heard)
