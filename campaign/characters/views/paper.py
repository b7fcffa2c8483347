from django.http import HttpResponse

from campaign.characters.actions.paper import type_in
from campaign.characters.forms.paper import PaperForm
from campaign.core.access import PLAYING, Visit, seated
from campaign.core.responses import do, form_page, go_to, page, posted


@seated(PLAYING, "GET", "POST")
def from_paper(visit: Visit) -> HttpResponse:
    def add(form: PaperForm) -> HttpResponse | None:
        character = do(visit, type_in, form.paper, form.cleaned_data["player"])
        if "another" in visit.request.POST:
            blank = PaperForm(None, visit.records)
            return page(visit, "characters/paper.html", form=blank, added=character)
        if character and not visit.seat.is_gm:
            return go_to(visit, visit.url("play", character.creature.key))
        return None

    return form_page(visit, PaperForm(posted(visit), visit.records), "characters/paper.html", add)


@seated(PLAYING, "GET")
def table_figures(visit: Visit) -> HttpResponse:
    """THAC0 and saves, filled in again as the class and level are typed."""
    form = PaperForm(None, visit.records, initial=visit.request.GET.dict())
    return page(visit, "characters/table_figures.html", form=form)
