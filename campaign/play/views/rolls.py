from django.http import Http404, HttpResponse

from campaign.characters.party import living, own_creature, present
from campaign.characters.split_party import together
from campaign.core.access import GM, PLAYING, Visit, seated
from campaign.core.responses import do, form_page, posted, submit
from campaign.play.actions import rolls as actions
from campaign.play.forms.rolls import NO_ABILITY, ROLLS, AdjustmentForm, AskForm, RollForm
from campaign.play.rolls import Ask, asked, asked_for
from campaign.play.trials import ticked_on, trial_for
from campaign.tabletop.health import Health
from campaign.tabletop.models import Creature
from campaign.tabletop.prompts import Waiting, still_open, subject
from rules.abilities import ABILITIES
from rules.saves import THREATS


@seated(PLAYING, "GET", "POST")
def roll(visit: Visit, key: str, what: str) -> HttpResponse:
    def throw(form: RollForm) -> None:
        ability = form.cleaned_data["ability"]
        do(visit, actions.make_roll, key, Ask(what, ability), form.adjustment)

    if what not in ROLLS:
        raise Http404
    creature = own_creature(visit.records, visit.seat, key)
    prompt = asked_for(visit.records, creature, what)
    ask = asked(prompt) if prompt else Ask(what)
    initial = {
        "ability": NO_ABILITY if ask.ability == "" else ask.ability,
        "wounds": ticked_on(prompt).wounds if prompt else (),
    }
    form = RollForm(posted(visit), Health(visit.records, creature).wounds, initial=initial)
    context = _roll_context(visit, creature, ask)
    return form_page(visit, form, "play/roll.html", throw, choose=not ask.stakes.lethal, **context)


@seated(PLAYING, "GET", "POST")
def answer_roll(visit: Visit, key: str) -> HttpResponse:
    def throw(form: AdjustmentForm) -> None:
        do(visit, actions.answer_roll, key, form.adjustment)

    prompt = still_open(visit.records, key, Waiting.ASKED)
    creature = own_creature(visit.records, visit.seat, subject(prompt).key)
    ticked = {"wounds": visit.request.GET.getlist("wounds")}
    form = AdjustmentForm(posted(visit), Health(visit.records, creature).wounds, initial=ticked)
    context = _roll_context(visit, creature, asked(prompt))
    return form_page(visit, form, "play/roll.html", throw, prompt=key, **context)


@seated(PLAYING, "POST")
def apply_wounds(visit: Visit, key: str) -> HttpResponse:
    return submit(visit, actions.apply_wounds, key, visit.request.POST.getlist("wounds"))


@seated(GM, "GET", "POST")
def ask_for_roll(visit: Visit) -> HttpResponse:
    """The query may suggest the roll: `?what=poison&modifier=-2`."""

    def ask(form: AskForm) -> None:
        do(visit, actions.ask_for_roll, form.cleaned_data["who"], form.ask)

    records = visit.records
    usual = together(records, "") or present(records)
    picked = visit.request.GET.getlist("who") or [each.creature.key for each in usual]
    among = [character.creature for character in living(records)]
    form = AskForm(posted(visit), among, initial=visit.request.GET.dict() | {"who": picked})
    return form_page(visit, form, "play/ask.html", ask, threats=THREATS, abilities=ABILITIES)


@seated(GM, "POST")
def declare(visit: Visit, key: str) -> HttpResponse:
    return submit(visit, actions.declare, key, success="success" in visit.request.POST)


@seated(GM, "POST")
def overrule(visit: Visit, key: str) -> HttpResponse:
    return submit(visit, actions.overrule, key, success="success" in visit.request.POST)


def _roll_context(visit: Visit, creature: Creature, ask: Ask) -> dict[str, object]:
    trial = trial_for(visit.records, creature, ask)
    return {
        "who": creature,
        "trial": trial if visit.seat.is_gm else trial.as_players_know_it(),
        "figure": "" if ask.is_check else f"save_{THREATS[ask.what].category}",
        "faces": range(1, 21),
    }
