from collections.abc import Callable

from django.http import HttpResponse

from campaign.characters.inventory import own_item
from campaign.characters.party import own_character
from campaign.characters.sheets import catalog_of
from campaign.characters.spell_book import as_spells, own_spell, spell_of
from campaign.core.access import PLAYING, Visit, seated
from campaign.core.responses import do, form_page, page, posted, sent, submit, valid
from campaign.play.actions import casting, scrolls
from campaign.play.forms.magic import CastingForm
from campaign.play.targets import visible_foes, visible_targets
from campaign.tabletop.models import Creature
from rules.magic import as_ruled
from rules.refusal import Refusal
from rules.spells import Spell


@seated(PLAYING, "GET", "POST")
def cast(visit: Visit, key: str) -> HttpResponse:
    def work(form: CastingForm) -> None:
        do(visit, casting.cast, key, form.casting)

    known = own_spell(visit.records, visit.seat, key)
    return _casting(visit, spell_of(catalog_of(visit.records), known), work)


@seated(PLAYING, "GET", "POST")
def read_scroll(visit: Visit, key: str) -> HttpResponse:
    def work(form: CastingForm) -> None:
        do(visit, scrolls.read_scroll, key, name, form.casting)

    item, name = own_item(visit.records, visit.seat, key), visit.request.GET.get("spell", "")
    if not (item.character and item.identified and name in item.spell_names):
        raise Refusal("That spell is not there to be read.")
    return _casting(visit, as_spells(visit.records, item.character, [name])[0], work)


@seated(PLAYING, "POST")
def copy_spell(visit: Visit, key: str) -> HttpResponse:
    return submit(visit, scrolls.copy_spell, key, valid(CastingForm(posted(visit)))["spell"])


@seated(PLAYING, "GET", "POST")
def use_item(visit: Visit, key: str) -> HttpResponse:
    if visit.request.method == "POST":
        return submit(visit, scrolls.use_item, key, sent(visit, "target"))
    item = own_item(visit.records, visit.seat, key)
    targets = _targets(visit) if item.heals and item.identified else []
    return page(visit, "play/aim.html", heading=item.name, plainly="Use it", targets=targets)


@seated(PLAYING, "GET", "POST")
def fire_missile(visit: Visit, key: str) -> HttpResponse:
    if visit.request.method == "POST":
        return submit(visit, casting.fire_missile, key, sent(visit, "target"))
    own_character(visit.records, visit.seat, key)
    foes = _named(visit, visible_foes(visit.records, visit.seat))
    return page(visit, "play/aim.html", heading="Magic missile", plainly="No target", targets=foes)


def _casting(visit: Visit, spell: Spell, work: Callable[[CastingForm], None]) -> HttpResponse:
    targets = _targets(visit) if spell.heals else []
    form, spell = CastingForm(posted(visit)), as_ruled(spell, visit.records.rules)
    return form_page(visit, form, "play/cast.html", work, spell=spell, targets=targets)


def _targets(visit: Visit) -> list[tuple[str, str]]:
    return _named(visit, visible_targets(visit.records, visit.seat))


def _named(visit: Visit, creatures: list[Creature]) -> list[tuple[str, str]]:
    return [(each.key, each.name_for(gm=visit.seat.is_gm)) for each in creatures]
