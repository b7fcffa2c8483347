from django.http import HttpResponse

from campaign.characters.party import living, own_creature
from campaign.core.access import GM, PLAYING, Visit, seated
from campaign.core.responses import do, form_page, posted, submit, valid
from campaign.play.actions import dying, fates, harm, wound_rolls
from campaign.play.actions.shields import shield_to_sunder
from campaign.play.forms.harm import DeathForm, FateForm, HitPointsForm
from campaign.play.targets import visible_foes
from campaign.tabletop.health import Health
from campaign.tabletop.models import Creature


@seated(PLAYING, "GET", "POST")
def hit_points(visit: Visit) -> HttpResponse:
    """The number pad."""

    def apply(form: HitPointsForm) -> None:
        data = form.cleaned_data
        if data["way"] == "heal":
            do(visit, harm.heal, data["who"], data["amount"], magical=data["magical"])
        elif data["way"] == "critical" and offers_critical():
            do(visit, harm.critical_damage, data["who"], data["amount"], data["bonus"])
        else:
            do(visit, harm.damage, data["who"], data["amount"])

    request, records = visit.request, visit.records
    keys = (posted(visit) or request.GET).getlist("who")
    picked = [own_creature(records, visit.seat, key) for key in keys]
    alone = picked[0] if len(picked) == 1 and "several" not in request.GET else None
    party = [] if alone else [c.creature for c in living(records) if c.is_run_by(visit.seat)]
    foes = visible_foes(records, visit.seat) if visit.seat.is_gm and not alone else []
    among = list(dict.fromkeys([*party, *foes, *picked]))

    def offers_critical() -> bool:
        is_pc = bool(alone and alone.is_pc)
        return visit.seat.is_gm and records.rules.critical_hits and not is_pc

    def can_sunder() -> bool:
        return bool(alone and shield_to_sunder(records, alone))

    def bleeding() -> bool:
        return any(Health(records, creature).is_bleeding for creature in among)

    form = HitPointsForm(posted(visit), among, initial={"who": keys})
    return form_page(
        visit,
        form,
        "play/pad.html",
        apply,
        alone=alone,
        numbers=range(1, 19),
        bleeding=bleeding,
        offers_critical=offers_critical,
        can_sunder=can_sunder,
    )


@seated(GM, "POST")
def set_fate(visit: Visit, key: str) -> HttpResponse:
    return submit(visit, fates.set_fate, [key], valid(FateForm(visit.request.POST))["fate"])


@seated(GM, "GET", "POST")
def mark_dead(visit: Visit, key: str) -> HttpResponse:
    def mark(form: DeathForm) -> None:
        do(visit, dying.mark_dead, key, **form.cleaned_data)

    creature = visit.records.get(Creature, key)
    return form_page(visit, DeathForm(posted(visit)), "play/mark_dead.html", mark, who=creature)


@seated(GM, "POST")
def modify_wound_roll(visit: Visit, key: str) -> HttpResponse:
    by = 1 if "more" in visit.request.POST else -1
    return submit(visit, wound_rolls.modify_wound_roll, key, by)
