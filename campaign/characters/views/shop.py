from django.http import HttpResponse

from campaign.characters.actions import shop as actions
from campaign.characters.forms.gear import TradeForm
from campaign.characters.holders import holder_seen_by
from campaign.characters.models import Character
from campaign.characters.sheets import catalog_of, sheet_of
from campaign.core.access import PLAYING, Visit, seated
from campaign.core.responses import do, page, sent, show, submit, valid
from rules.coins import describe_coins
from rules.gear import KINDS, may_own


@seated(PLAYING, "GET", "POST")
def shop(visit: Visit, key: str) -> HttpResponse:
    """It stays open, and each purchase redraws only the purse."""
    if wanted := sent(visit, "gear"):
        do(visit, actions.buy, key, wanted, *_terms(visit))
        return show(visit.url("shop", key, bought=wanted))
    holder = holder_seen_by(visit.records, visit.seat, key)
    purse = describe_coins(holder.coins)
    if wanted := visit.request.GET.get("bought", ""):
        bought = actions.on_sale(visit.records, wanted)
        return page(visit, "characters/shop_purse.html", purse=purse, bought=bought)
    kind = isinstance(holder, Character) and sheet_of(visit.records, holder).character_class
    stock = catalog_of(visit.records).gear.values()
    shelves = {
        label: [(gear, not kind or may_own(kind, gear)) for gear in stock if gear.kind == shelf]
        for shelf, label in KINDS.items()
    }
    return page(visit, "characters/shop.html", purse=purse, shelves=shelves)


@seated(PLAYING, "POST")
def sell(visit: Visit, key: str) -> HttpResponse:
    return submit(visit, actions.sell, key, *_terms(visit))


def _terms(visit: Visit) -> tuple[int, int | None]:
    """Only the GM names a price."""
    data = valid(TradeForm(visit.request.POST))
    return data["count"] or 0, data["price"] if visit.seat.is_gm else None
