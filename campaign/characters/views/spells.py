from django.http import HttpResponse

from campaign.characters.actions import spells as actions
from campaign.characters.forms.pastes import read_against
from campaign.characters.forms.sheet import SpellLevelForm, SpellsForm
from campaign.characters.party import own_character
from campaign.characters.sheets import catalog_of, sheet_of
from campaign.characters.spell_book import own_spell, page_for, spell_of
from campaign.core.access import PLAYING, Visit, seated
from campaign.core.responses import do, form_page, posted, sent, submit
from rules.magic import as_ruled


@seated(PLAYING, "GET", "POST")
def add_spells(visit: Visit, key: str) -> HttpResponse:
    def add(form: SpellsForm) -> None:
        do(visit, actions.add_spells, key, form.cleaned_data["lines"])

    character = own_character(visit.records, visit.seat, key)
    if prayer := sent(visit, "prayer"):
        return submit(visit, actions.pray_for, key, prayer)
    sheet = sheet_of(visit.records, character)
    listed = catalog_of(visit.records).spells_for(sheet.character_class)
    keeps_a_book = sheet.character_class.spell_book
    spells = [
        spell
        for spell in listed
        if sheet.slots(spell.level)
        and not (keeps_a_book and page_for(visit.records, character, spell))
    ]
    form = SpellsForm(posted(visit))
    read_against(form, visit.records, character.class_key)
    return form_page(visit, form, "characters/spells.html", add, spells=spells, book=keeps_a_book)


@seated(PLAYING, "GET", "POST")
def spell(visit: Visit, key: str) -> HttpResponse:
    def save(form: SpellLevelForm) -> None:
        do(visit, actions.set_spell_level, key, form.cleaned_data["level"])

    known = own_spell(visit.records, visit.seat, key)
    form = SpellLevelForm(posted(visit), initial={"level": known.level})
    about = as_ruled(spell_of(catalog_of(visit.records), known), visit.records.rules)
    return form_page(visit, form, "characters/spell.html", save, known=known, spell=about)


@seated(PLAYING, "POST")
def prepare(visit: Visit, key: str) -> HttpResponse:
    return submit(visit, actions.prepare, key, -1 if "less" in visit.request.POST else 1)
