from django.contrib import messages
from django.http import Http404, HttpResponse

from campaign.core.access import GM, Visit, seated
from campaign.core.act import Tap
from campaign.core.actions.corrections import amend
from campaign.core.perform import perform
from campaign.core.responses import do, form_page, go_to, posted
from campaign.play.actions import options as actions
from campaign.play.forms.options import OptionsForm
from rules.options import PRESETS


@seated(GM, "GET", "POST")
def options(visit: Visit) -> HttpResponse:
    def save(form: OptionsForm) -> HttpResponse:
        changes = form.changes
        name = changes.pop("name", None)
        do(visit, actions.change_options, changes)
        if name:
            perform(Tap(visit.campaign, visit.holder), amend, visit.campaign, {"name": name})
        messages.success(visit.request, "Saved.")
        return go_to(visit, visit.url("options"))

    game = visit.records.game
    form = OptionsForm(posted(visit), visit.campaign.name, game.rules)
    exact = game.rules == PRESETS[game.preset].rules
    return form_page(
        visit, form, "play/options.html", save, presets=PRESETS, current=game.preset, exact=exact
    )


@seated(GM, "POST")
def apply_preset(visit: Visit, preset: str) -> HttpResponse:
    if preset not in PRESETS:
        raise Http404
    do(visit, actions.apply_preset, preset)
    messages.success(visit.request, f"Now playing {PRESETS[preset].name}.")
    return go_to(visit, visit.url("options"))
