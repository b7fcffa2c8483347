from django.http import HttpResponse

from campaign.characters.actions import coins, gear
from campaign.characters.actions.shop import offer_for
from campaign.characters.forms.gear import (
    GiveCoinsForm,
    ItemForm,
    PasteForm,
    PurseForm,
    RecipientForm,
    TradeForm,
)
from campaign.characters.forms.pastes import read_against
from campaign.characters.holders import holder_seen_by
from campaign.characters.inventory import goes_with_use, has_a_use, own_item
from campaign.characters.models import Item, Place
from campaign.characters.party import own_character
from campaign.characters.sheets import sheet_of
from campaign.core.access import PLAYING, Visit, seated
from campaign.core.comments import without_comments
from campaign.core.records import Records
from campaign.core.responses import do, form_dialog, page, posted, submit, valid
from rules.coins import describe_coins
from rules.effects import describe_effect


@seated(PLAYING, "GET", "POST")
def add_gear(visit: Visit, key: str) -> HttpResponse:
    def add(form: PasteForm) -> None:
        do(visit, gear.add_gear, key, form.cleaned_data["lines"])

    holder = holder_seen_by(visit.records, visit.seat, key)
    form = PasteForm(posted(visit))
    read_against(form, visit.records)
    return form_dialog(visit, form, f"{holder}: add gear", add, button="Add")


@seated(PLAYING, "GET", "POST")
def add_item(visit: Visit, key: str) -> HttpResponse:
    def add(form: ItemForm) -> None:
        do(visit, gear.add_item, key, form.cleaned_data)

    holder = holder_seen_by(visit.records, visit.seat, key)
    form = ItemForm(posted(visit), visit, Item())
    return form_dialog(visit, form, f"{holder}: a custom or magic item", add, size="wide")


@seated(PLAYING, "GET")
def item(visit: Visit, key: str) -> HttpResponse:
    records = visit.records
    row = own_item(records, visit.seat, key)
    known = row.identified or visit.seat.is_gm
    return page(
        visit,
        "characters/item.html",
        item=row,
        known=known,
        notes=row.notes if visit.seat.is_gm else without_comments(row.notes),
        effect=describe_effect(row.effect("")) if known else "",
        in_hand=row.character and row.place == Place.CARRIED,
        keeps_a_book=row.character and sheet_of(records, row.character).character_class.spell_book,
        use=_use_of(records, row),
        offer=offer_for(records, row, row.quantity),
        places=Place.choices,
        form=RecipientForm(None, visit, row.holder),
    )


@seated(PLAYING, "GET", "POST")
def edit_item(visit: Visit, key: str) -> HttpResponse:
    def save(form: ItemForm) -> None:
        do(visit, gear.change_item, key, form.changes)

    row = own_item(visit.records, visit.seat, key)
    form = ItemForm(posted(visit), visit, row)
    return form_dialog(visit, form, row.name, save, size="wide")


@seated(PLAYING, "POST")
def equip(visit: Visit, key: str) -> HttpResponse:
    return submit(visit, gear.equip, key, on="on" in visit.request.POST)


@seated(PLAYING, "POST")
def move_item(visit: Visit, key: str) -> HttpResponse:
    data = valid(TradeForm(visit.request.POST))
    to = "" if data["place"] else data["to"]
    return submit(visit, gear.move_item, key, to, data["place"] or "carried", data["count"] or 0)


@seated(PLAYING, "POST")
def drop_item(visit: Visit, key: str) -> HttpResponse:
    return submit(visit, gear.drop_item, key, valid(TradeForm(visit.request.POST))["count"] or 0)


@seated(PLAYING, "GET", "POST")
def hand_on(visit: Visit, key: str) -> HttpResponse:
    def give(form: RecipientForm) -> None:
        do(visit, gear.hand_on, key, form.cleaned_data["to"])

    giver = own_character(visit.records, visit.seat, key)
    form = RecipientForm(posted(visit), visit, giver)
    return form_dialog(visit, form, f"All that {giver} had", give, button="Hand on")


@seated(PLAYING, "POST")
def purse(visit: Visit, key: str) -> HttpResponse:
    holder_seen_by(visit.records, visit.seat, key)
    paying, amount, reason = valid(PurseForm(visit.request.POST))["text"]
    return submit(visit, coins.deal, key, amount, reason, paying=paying)


@seated(PLAYING, "GET", "POST")
def give_coins(visit: Visit, key: str) -> HttpResponse:
    def give(form: GiveCoinsForm) -> None:
        do(visit, coins.give_coins, key, **form.cleaned_data)

    holder = holder_seen_by(visit.records, visit.seat, key)
    form = GiveCoinsForm(posted(visit), visit, holder)
    hint = f"{holder} has {describe_coins(holder.coins)}."
    return form_dialog(visit, form, "Hand over coins", give, hint=hint, button="Hand over")


def _use_of(records: Records, row: Item) -> str:
    """What the button says, if there is one. An unknown thing's must tell nothing of it."""
    if not row.identified:
        return "Try it"
    if row.charges is not None:
        return "Use a charge" if row.charges else ""
    return "Use one" if goes_with_use(records, row) else "Use" if has_a_use(records, row) else ""
