from django.http import HttpResponse

from campaign.characters.party import present
from campaign.characters.sheets import sheet_of
from campaign.core.access import GM, Visit, seated
from campaign.core.responses import do, form_dialog, form_page, posted, sent, submit, valid
from campaign.fights.actions import morale as nerve
from campaign.fights.actions import rounds
from campaign.fights.forms import ModifierForm
from campaign.fights.models import Group
from campaign.play.forms.harm import FateForm
from rules.figures import everyday
from rules.typed import signed


@seated(GM, "GET", "POST")
def reaction(visit: Visit) -> HttpResponse:
    def roll(form: ModifierForm) -> None:
        do(visit, rounds.roll_reaction, sent(visit, "choice"), form.cleaned_data["modifier"])

    records = visit.records
    speakers = [
        (each.creature.key, str(each), signed(everyday(sheet_of(records, each))["reaction"].total))
        for each in present(records)
    ]
    choices, heading = [*speakers, ("", "Nobody", "")], "Reaction: who speaks?"
    form = ModifierForm(posted(visit))
    return form_page(visit, form, "play/talent.html", roll, heading=heading, choices=choices)


@seated(GM, "POST")
def mark_acted(visit: Visit, key: str) -> HttpResponse:
    """For a character, or for a whole group."""
    groups = [group.members for group in visit.records.all(Group) if group.key == key]
    keys = groups[0] if groups else [key]
    return submit(visit, rounds.mark_acted, keys, acted="acted" in visit.request.POST)


@seated(GM, "GET", "POST")
def morale(visit: Visit) -> HttpResponse:
    def check(form: ModifierForm) -> None:
        do(visit, nerve.check_morale, keys, form.cleaned_data["modifier"])

    keys = visit.request.GET.getlist("of")
    subjects = nerve.subjects_of(visit.records, keys)
    hint = ", ".join(f"{subject.name} {subject.score}" for subject in subjects)
    form = ModifierForm(posted(visit))
    return form_dialog(visit, form, "Morale", check, hint=hint, button="Check morale", size="near")


@seated(GM, "POST")
def decide_fate(visit: Visit, key: str) -> HttpResponse:
    return submit(visit, nerve.decide_fate, key, valid(FateForm(visit.request.POST))["fate"])
