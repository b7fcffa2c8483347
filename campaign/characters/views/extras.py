from django import forms
from django.http import Http404, HttpResponse

from campaign.characters.actions import extras as actions
from campaign.characters.extras import count_of, extras_of, text_of
from campaign.characters.forms.sheet import CountForm, ExtraForm, TextForm
from campaign.characters.models import Extra
from campaign.characters.party import own_character
from campaign.core.access import GM, PLAYING, Visit, seated
from campaign.core.responses import do, form_dialog, posted, sent, submit


@seated(GM, "GET", "POST")
def add_extra(visit: Visit, key: str) -> HttpResponse:
    def add(form: ExtraForm) -> None:
        values = dict(form.cleaned_data)
        owner = "" if values.pop("everyone") else key
        do(visit, actions.add_extra, values, owner)

    hint = "For your own house rules: luck, sanity, a secret shame."
    return form_dialog(visit, ExtraForm(posted(visit)), "A counter or a field", add, hint=hint)


@seated(PLAYING, "GET", "POST")
def extra(visit: Visit, key: str, extra: str) -> HttpResponse:
    def save(form: forms.Form) -> None:
        do(visit, actions.set_extra, key, extra, form.cleaned_data["value"])

    records = visit.records
    character, row = own_character(records, visit.seat, key), records.get(Extra, extra)
    if row not in extras_of(records, character):
        raise Http404
    if step := sent(visit, "step"):
        return submit(visit, actions.step_extra, key, extra, 1 if step == "more" else -1)
    value = (count_of if row.is_counter else text_of)(records, character, row)
    form = (CountForm if row.is_counter else TextForm)(posted(visit), initial={"value": value})
    remove_at = visit.seat.is_gm and visit.url("remove", "extra", extra)
    return form_dialog(visit, form, f"{character}: {row}", save, remove_at=remove_at)
