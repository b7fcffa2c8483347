from django.core.exceptions import PermissionDenied
from django.http import HttpResponse

from campaign.characters.actions.overrides import override
from campaign.characters.forms.overrides import OverrideForm
from campaign.characters.party import own_character
from campaign.characters.sheets import sheet_for
from campaign.core.access import PLAYING, Visit, seated
from campaign.core.responses import do, form_page, posted
from rules import figures


@seated(PLAYING, "GET", "POST")
def figure(visit: Visit, key: str, name: str) -> HttpResponse:
    """A derived number's sum, and for the GM a way to override it."""

    def save(form: OverrideForm) -> None:
        do(visit, override, key, name, form.cleaned_data["value"])

    if visit.request.method == "POST" and not visit.seat.is_gm:
        raise PermissionDenied("Only the GM overrides a number.")
    character = own_character(visit.records, visit.seat, key)
    shown = figures.figure(sheet_for(visit.records, character, gm=visit.seat.is_gm), name)
    form = OverrideForm(posted(visit), name)
    words = figures.WORDS.get(name, {}).get(shown.total)
    return form_page(
        visit, form, "characters/figure.html", save, who=str(character), sum=shown, words=words
    )
