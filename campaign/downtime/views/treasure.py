from collections.abc import Callable
from random import SystemRandom
from typing import Any

from django import forms
from django.http import HttpResponse

from campaign.characters.forms.pastes import read_against
from campaign.characters.models import Spoil, Stash
from campaign.characters.party import living
from campaign.characters.sheets import catalog_of
from campaign.characters.split_party import in_hidden_group, together
from campaign.core.access import GM, Visit, seated
from campaign.core.forms.base import offer
from campaign.core.responses import do, form_dialog, form_page, page, posted, sent
from campaign.downtime import shares
from campaign.downtime.actions import treasure as actions
from campaign.downtime.forms import AwardForm, ShareForm, TreasureForm
from campaign.tabletop.models import Creature
from campaign.tabletop.prompts import Waiting, still_open
from rules.coins import describe_coins, worth
from rules.dice import RandomDice
from rules.readers.hoards.rolling import on_offer, rolled_out
from rules.treasure_types import Roller


def _party(visit: Visit) -> list[Creature]:
    return [each.creature for each in living(visit.records)]


def _picked(visit: Visit) -> dict[str, list[str]]:
    here = [each.creature.key for each in together(visit.records, "")]
    return {"who": visit.request.GET.getlist("who") or here}


@seated(GM, "GET", "POST")
def find_treasure(visit: Visit) -> HttpResponse:
    def stow(form: TreasureForm) -> None:
        what, paste, who = (form.cleaned_data[name] for name in ("what", "lines", "who"))
        do(visit, actions.find_treasure, what, paste.text.split("\n"), who, paste.answers, loot)

    query, to_roll = visit.request.GET, ""
    initial: dict[str, Any] = _picked(visit) | {"lines": query.get("lines", "")}
    if (loot := query.get("loot", "")) and not posted(visit):
        offered = still_open(visit.records, loot, Waiting.LOOT).data
        initial = {"what": offered["what"], "who": offered["there"]}
        to_roll = "\n".join(offered["carried"] + offered["lair"] * ("lair" in query))
    return treasure_dialog(visit, stow, initial, "downtime/find_treasure.html", to_roll)


def treasure_dialog(
    visit: Visit,
    stow: Callable[[TreasureForm], None],
    initial: dict[str, Any],
    template: str,
    to_roll: str = "",
    **context: Any,
) -> HttpResponse:
    """Rolling only fills the box, so that the GM can change what came up before giving it."""
    if (data := posted(visit)) and "roll" in data:
        initial = {"what": data.get("what"), "who": data.getlist("who")}
        to_roll, data = f"{data.get('lines', '')}\n{sent(visit, 'more')}".strip(), None
    if to_roll:
        roller = Roller(catalog_of(visit.records), RandomDice(SystemRandom()))
        initial["lines"] = rolled_out(to_roll, roller)
    form = TreasureForm(data, _party(visit), initial=initial)
    # What is already written out needs only Enter.
    form.fields["lines"].widget.attrs["autofocus"] = not initial.get("lines")
    read_against(form, visit.records)
    return form_page(
        visit,
        form,
        template,
        stow,
        hint=_hint(visit),
        on_offer=on_offer(),
        rolled_nothing=to_roll and set(initial["lines"].splitlines()) < set(to_roll.splitlines()),
        **context,
    )


def _hint(visit: Visit) -> str:
    hint = "Coins and anything with a price give XP, when shared out."
    if any(map(in_hidden_group, _party(visit))):
        hint += " A hidden group divides its coins at once, and the first of them carries the rest."
    return hint


def _worth_of(spoil: Spoil) -> str:
    coins = f"{describe_coins(spoil.coins)} and " if worth(spoil.coins) else ""
    return f"{spoil}: {coins}{spoil.xp:,} XP"


@seated(GM, "GET", "POST")
def share_out(visit: Visit) -> HttpResponse:
    """The form asks for itself again as it changes, to keep the preview true."""

    def share(form: ShareForm) -> None:
        data = form.cleaned_data
        do(visit, actions.share_out, data["spoils"], data["who"], **form.options)

    def form_for(data: Any) -> ShareForm:
        form = ShareForm(data, _party(visit), initial=usual)
        offer(form, "spoils", [(spoil.key, _worth_of(spoil)) for spoil in spoils])
        if not spoils:
            form.fields["spoils"].widget = forms.MultipleHiddenInput()
        return form

    records, spoils = visit.records, visit.records.all(Spoil)
    if not (spoils or worth(records.only(Stash).coins) or posted(visit)):
        return page(visit, "downtime/nothing_to_share.html")
    usual = {
        "spoils": [s.key for s in spoils],
        "who": shares.usual_takers(records),
        "whole_stash": not spoils,
    }
    changing = "preview" in visit.request.GET
    shown = form_for(posted(visit) or (visit.request.GET if changing else usual))
    parts = []
    if shown.is_valid():
        data = shown.cleaned_data
        parts = shares.divide(records, data["spoils"], data["who"], **shown.options)
    preview = [shares.preview(records, part) for part in parts]
    if changing:
        return page(visit, "downtime/shares.html", shares=preview)
    return form_page(
        visit, form_for(posted(visit)), "downtime/share_out.html", share, shares=preview
    )


@seated(GM, "GET", "POST")
def award_xp(visit: Visit) -> HttpResponse:
    def award(form: AwardForm) -> None:
        data = form.cleaned_data
        do(visit, actions.award_xp, data["who"], data["xp"], data["reason"], bonus=data["bonus"])

    form = AwardForm(posted(visit), _party(visit), initial=_picked(visit))
    return form_dialog(visit, form, "Award XP", award, button="Award")
