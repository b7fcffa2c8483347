from itertools import cycle

from django.http import HttpResponse

from campaign.characters.party import own_character, own_creature
from campaign.characters.sheets import sheet_for
from campaign.core.access import GM, PLAYING, Visit, seated
from campaign.core.records import Records
from campaign.core.responses import do, form_page, page, posted, sent, submit, valid
from campaign.fights.actions import attacks, defense, effects
from campaign.fights.foe_attack import foe_attack_in
from campaign.fights.forms import AttackForm, SavesForm
from campaign.fights.models import Group
from campaign.fights.sides import groups_of, members_of, party_in, still_fighting
from campaign.play.forms.rolls import AdjustmentForm
from campaign.play.targets import visible_foes
from campaign.tabletop.health import Health
from campaign.tabletop.models import Creature
from campaign.tabletop.models.creature import FLED
from campaign.tabletop.prompts import Waiting, still_open, subject
from rules.bands import needs_no_hit, routines_of
from rules.defense import defense_trial


@seated(PLAYING, "POST")
def attack(visit: Visit, key: str) -> HttpResponse:
    creature = own_creature(visit.records, visit.seat, key)
    form = AttackForm(visit.request.POST, Health(visit.records, creature).wounds)
    valid(form)
    return submit(visit, attacks.attack, key, form.choice)


@seated(GM, "GET", "POST")
def assail(visit: Visit, key: str) -> HttpResponse:
    records = visit.records
    group = records.get(Group, key)
    attackers = still_fighting(records, members_of(records, group))
    if visit.request.method == "POST":
        chosen = {each.key: sent(visit, each.key) for each in attackers}
        routine, caught = sent(visit, "routine"), visit.request.POST.getlist("caught")
        number = int(routine) if routine.isdecimal() else 0
        return submit(visit, defense.assail, key, chosen, number, caught)
    targets = _opponents(records, group)
    able = cycle(still_fighting(records, targets) or [None])
    rows = [(attacker, next(able)) for attacker in attackers]
    routines = [
        (" and ".join(map(str, each)), any(map(needs_no_hit, each)))
        for each in routines_of(group.band.monster)
    ]
    return page(
        visit, "fights/assail.html", group=group, rows=rows, targets=targets, routines=routines
    )


@seated(PLAYING, "GET", "POST")
def defend(visit: Visit, key: str) -> HttpResponse:
    """The dialog is for a real die or a modifier. The prompt's own button posts straight here."""

    def roll(form: AdjustmentForm) -> None:
        do(visit, defense.defend, key, guards, form.adjustment)

    prompt = still_open(visit.records, key, Waiting.ATTACKED)
    character = own_character(visit.records, visit.seat, subject(prompt).key)
    data = posted(visit) or visit.request.GET
    guards = data.getlist("guard") if "guard" in data else None
    wounds = Health(visit.records, character.creature).wounds
    form = AdjustmentForm(posted(visit), wounds, initial={"wounds": data.getlist("wounds")})
    sheet = sheet_for(visit.records, character, gm=visit.seat.is_gm)
    trial = defense_trial(sheet, foe_attack_in(prompt).onslaught, guards)
    shown = trial if visit.seat.is_gm else trial.as_players_know_it()
    context = {"who": character, "trial": shown, "faces": range(1, 21), "guards": guards}
    return form_page(visit, form, "play/roll.html", roll, **context)


@seated(GM, "POST")
def rule_on_attack(visit: Visit, key: str) -> HttpResponse:
    return submit(visit, defense.rule_on_attack, key, hits="hits" in visit.request.POST)


@seated(GM, "POST")
def foe_saves(visit: Visit) -> HttpResponse:
    data = valid(SavesForm(visit.request.POST, visible_foes(visit.records, None)))
    return submit(visit, effects.roll_saves, data["who"], data["threat"])


def _opponents(records: Records, group: Group) -> list[Creature]:
    party = [] if group.band.ally else [each.creature for each in party_in(records, group.fight)]
    others = [g for g in groups_of(records, group.fight) if g.band.ally != group.band.ally]
    everyone = [*party, *(member for each in others for member in members_of(records, each))]
    return [each for each in everyone if not each.is_dead and each.quit != FLED]
