from django.http import Http404, HttpResponse

from campaign.characters.actions import extras as actions
from campaign.characters.extras import count_of, extras_of, value_of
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
    def count(form: CountForm) -> None:
        do(visit, actions.set_extra, key, extra, form.cleaned_data["value"])

    def write(form: TextForm) -> None:
        if form.changes:
            do(visit, actions.set_extra, key, extra, form.changes["text"])

    records = visit.records
    character, row = own_character(records, visit.seat, key), records.get(Extra, extra)
    if row not in extras_of(records, character):
        raise Http404
    if step := sent(visit, "step"):
        return submit(visit, actions.step_extra, key, extra, 1 if step == "more" else -1)
    heading = f"{character}: {row}"
    remove_at = visit.seat.is_gm and visit.url("remove", "extra", extra)
    if row.is_counter:
        counter = CountForm(posted(visit), initial={"value": count_of(records, character, row)})
        return form_dialog(visit, counter, heading, count, remove_at=remove_at)
    text = TextForm(posted(visit), instance=value_of(records, character, row))
    return form_dialog(visit, text, heading, write, remove_at=remove_at)
