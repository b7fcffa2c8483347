from django.http import HttpResponse

from campaign.characters.actions.paper import type_in
from campaign.characters.forms.paper import PaperForm
from campaign.characters.party import living
from campaign.core.access import PLAYING, Visit, seated
from campaign.core.responses import do, form_page, go_to, page, posted, show


@seated(PLAYING, "GET", "POST")
def from_paper(visit: Visit) -> HttpResponse:
    def add(form: PaperForm) -> HttpResponse | None:
        player = form.cleaned_data["player"] if visit.seat.is_gm else visit.seat.key
        character = do(visit, type_in, form.paper, player)
        if "another" in visit.request.POST:
            return show(visit.url("from_paper", added=character.creature.key if character else ""))
        if character and not visit.seat.is_gm:
            return go_to(visit, visit.url("play", character.creature.key))
        return None

    form, key = PaperForm(posted(visit), visit.records), visit.request.GET.get("added")
    last = next((each for each in living(visit.records) if each.creature.key == key), None)
    added = last if visit.seat.is_gm and not form.is_bound else None
    return form_page(visit, form, "characters/paper.html", add, added=added)


@seated(PLAYING, "GET")
def table_figures(visit: Visit) -> HttpResponse:
    """THAC0 and saves, filled in again as the class and level are typed."""
    form = PaperForm(None, visit.records, initial=visit.request.GET.dict())
    return page(visit, "characters/table_figures.html", form=form)
