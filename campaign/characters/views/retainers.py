from django.http import HttpResponse

from campaign.characters.actions import retainers
from campaign.characters.forms.retainers import EmployerForm, HireForm, TermsForm
from campaign.characters.party import find_character, own_character, retainers_of
from campaign.characters.sheets import catalog_of, sheet_for
from campaign.core.access import GM, PLAYING, Visit, seated
from campaign.core.responses import do, form_dialog, go_to, posted
from rules.figures import everyday


@seated(PLAYING, "GET", "POST")
def hire(visit: Visit, key: str) -> HttpResponse:
    def take_on(form: HireForm) -> None:
        data = form.cleaned_data
        do(visit, retainers.hire, key, data["class_key"], data["level"], data["name"], form.terms)

    employer = own_character(visit.records, visit.seat, key)
    most = everyday(sheet_for(visit.records, employer, gm=False))["retainers"].total
    hint = f"{employer} has {len(retainers_of(visit.records, employer))}, and can lead {most}."
    form = HireForm(posted(visit), catalog_of(visit.records))
    return form_dialog(visit, form, "Hire a retainer", take_on, hint=hint, button="Hire")


@seated(GM, "GET", "POST")
def employ(visit: Visit, key: str) -> HttpResponse:
    def serve(form: EmployerForm) -> None:
        do(visit, retainers.employ, key, form.cleaned_data["to"])

    retainer = find_character(visit.records, key)
    form = EmployerForm(posted(visit), visit.records, retainer)
    return form_dialog(visit, form, f"{retainer} takes service", serve)


@seated(PLAYING, "POST")
def step_up(visit: Visit, key: str) -> HttpResponse:
    """A player with no PC left goes on as one of their retainers."""
    do(visit, retainers.promote, key)
    return go_to(visit, visit.url("play", key))


@seated(PLAYING, "GET", "POST")
def terms(visit: Visit, key: str) -> HttpResponse:
    def save(form: TermsForm) -> None:
        do(visit, retainers.change_terms, key, form.changes)

    retainer = own_character(visit.records, visit.seat, key)
    form = TermsForm(posted(visit), instance=retainer)
    if not visit.seat.is_gm:
        del form.fields["morale"]
    return form_dialog(visit, form, f"{retainer}'s terms", save)
