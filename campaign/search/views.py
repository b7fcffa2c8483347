from django.http import HttpResponse

from campaign.core.access import ANYONE, PLAYING, Visit, seated
from campaign.core.models import Entry
from campaign.core.models.searchable import matching
from campaign.core.responses import page
from campaign.screens.panels.log import page_of
from campaign.screens.scene import Scene
from campaign.search.forms import FilterForm
from campaign.search.search import MOST_HITS, Search


@seated(PLAYING, "GET")
def search(visit: Visit) -> HttpResponse:
    query = visit.request.GET.get("q", "").replace("\0", "")[:200]
    asked, gm = Search(visit, query), visit.seat.is_gm
    if not asked.terms:
        return page(visit, "search/search.html")
    entries = matching(Entry.objects.visible_to(visit.seat), asked.terms, gm=gm)
    log = page_of(Scene(visit.campaign), entries, "", gm, MOST_HITS)
    return page(visit, "search/search.html", query=query, hits=asked.hits(), log=log)


@seated(ANYONE, "GET")
def history(visit: Visit) -> HttpResponse:
    """The log, filtered. The live log's page asks for the filters alone."""
    form = FilterForm(visit)
    if "filters" in visit.request.GET:
        return page(visit, "search/filters.html", form=form)
    if not form.is_valid():
        return page(visit, "search/history.html", 422, form=form)
    log = page_of(
        Scene(visit.campaign), form.entries(), form.cleaned_data["before"], visit.seat.is_gm
    )
    return page(visit, "search/history.html", form=form, log=log)
