from collections.abc import Callable

from django.http import HttpResponse

from campaign.characters.models import Skill
from campaign.characters.party import own_belonging, own_character
from campaign.characters.sheets import sheet_of
from campaign.core.access import PLAYING, Visit, seated
from campaign.core.responses import do, form_page, posted, sent
from campaign.play.actions import talents
from campaign.play.forms.rolls import AdjustmentForm
from campaign.tabletop.health import Health
from campaign.tabletop.models import Creature
from rules.rolls import Trial
from rules.talents import thief_skills, turning_table


@seated(PLAYING, "GET", "POST")
def thief_skill(visit: Visit, key: str) -> HttpResponse:
    def roll(form: AdjustmentForm) -> None:
        skill, modifier = sent(visit, "choice"), form.cleaned_data["modifier"]
        do(visit, talents.use_thief_skill, key, skill, modifier)

    sheet = sheet_of(visit.records, own_character(visit.records, visit.seat, key))
    choices = [(skill.key, skill.name, skill.odds) for skill in thief_skills(sheet)]
    form = AdjustmentForm(posted(visit), [])
    return form_page(visit, form, "play/talent.html", roll, heading="Thief skills", choices=choices)


@seated(PLAYING, "GET", "POST")
def turn_undead(visit: Visit, key: str) -> HttpResponse:
    def roll(form: AdjustmentForm) -> None:
        do(visit, talents.turn_undead, key, sent(visit, "choice"), form.cleaned_data["modifier"])

    sheet = sheet_of(visit.records, own_character(visit.records, visit.seat, key))
    choices = [(undead, undead, needs) for undead, needs in turning_table(sheet).items()]
    form = AdjustmentForm(posted(visit), [])
    return form_page(visit, form, "play/talent.html", roll, heading="Turn undead", choices=choices)


@seated(PLAYING, "GET", "POST")
def identify_undead(visit: Visit, key: str) -> HttpResponse:
    cleric = own_character(visit.records, visit.seat, key)
    trial = talents.undead_trial(visit.records, cleric)
    return _check(visit, cleric.creature, trial, talents.identify_undead, key)


@seated(PLAYING, "GET", "POST")
def use_skill(visit: Visit, key: str) -> HttpResponse:
    skill = own_belonging(visit.records, visit.seat, Skill, key)
    trial = talents.skill_trial(visit.records, skill)
    return _check(visit, skill.character.creature, trial, talents.use_skill, key)


def _check(
    visit: Visit, who: Creature, trial: Trial, action: Callable[..., None], key: str
) -> HttpResponse:
    def roll(form: AdjustmentForm) -> None:
        do(visit, action, key, form.adjustment)

    form = AdjustmentForm(posted(visit), Health(visit.records, who).wounds)
    shown = trial if visit.seat.is_gm else trial.as_players_know_it()
    return form_page(visit, form, "play/roll.html", roll, who=who, trial=shown, faces=range(1, 21))
