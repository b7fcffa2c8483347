from django.http import HttpResponse

from campaign.characters.actions import training
from campaign.characters.forms.sheet import SkillForm, TrainForm
from campaign.characters.models import Skill
from campaign.characters.party import own_belonging, own_character
from campaign.characters.sheets import catalog_of, sheet_of
from campaign.core.access import PLAYING, Visit, seated
from campaign.core.responses import do, form_dialog, page, posted, sent, show, valid
from rules import mastery as ranks
from rules.gear import may_use


@seated(PLAYING, "GET", "POST")
def mastery(visit: Visit, key: str) -> HttpResponse:
    for name, by in (("more", 1), ("less", -1)):
        if weapon := sent(visit, name):
            seen = valid(TrainForm(visit.request.POST))["seen"]
            do(visit, training.train, key, weapon, by, seen=seen)
            return show(visit.url("mastery", key))
    character = own_character(visit.records, visit.seat, key)
    sheet, gm = sheet_of(visit.records, character), visit.seat.is_gm
    arms = [gear for gear in catalog_of(visit.records).gear.values() if gear.mastery]
    usable = [gear for gear in arms if gm or may_use(sheet.character_class, gear)]
    # One for each mastery: the weapon that it is named for, if the class may use that.
    listed = {g.mastery: g for g in sorted(usable, key=lambda g: g.mastery == g.name)}
    weapons = [
        {
            "gear": gear,
            "rank": ranks.RANKS[ranks.trained_rank(sheet, gear.mastery)],
            "more": gm or not ranks.why_not_train(sheet, gear),
            "less": gear.mastery in sheet.mastery and (gm or character.is_draft),
        }
        for gear in usable
        if listed[gear.mastery] is gear
    ]
    left, spent = ranks.choices_left(sheet), sum(sheet.mastery.values())
    return page(visit, "characters/mastery.html", weapons=weapons, left=left, spent=spent)


@seated(PLAYING, "GET", "POST")
def add_skill(visit: Visit, key: str) -> HttpResponse:
    def add(form: SkillForm) -> None:
        do(visit, training.add_skill, key, form.cleaned_data)

    character = own_character(visit.records, visit.seat, key)
    return form_dialog(visit, SkillForm(posted(visit)), f"A skill for {character}", add)


@seated(PLAYING, "GET", "POST")
def skill(visit: Visit, key: str) -> HttpResponse:
    def save(form: SkillForm) -> None:
        do(visit, training.change_skill, key, form.changes)

    row = own_belonging(visit.records, visit.seat, Skill, key)
    form = SkillForm(posted(visit), instance=row)
    return form_dialog(visit, form, row.name, save, remove_at=visit.url("drop_skill", key))
