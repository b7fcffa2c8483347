from collections import defaultdict
from collections.abc import Callable
from string import digits
from typing import Any

from django.http import HttpResponse

from campaign.characters.inventory import own_item
from campaign.characters.models import Character
from campaign.characters.party import own_character
from campaign.characters.sheets import catalog_of
from campaign.characters.spell_book import as_spells, own_spell, spell_of
from campaign.core.access import PLAYING, Visit, seated
from campaign.core.responses import do, form_page, page, posted, sent, submit, valid
from campaign.play.actions import casting, scrolls
from campaign.play.forms.magic import AimingForm, CastingForm
from campaign.play.targets import visible_foes, visible_targets
from campaign.tabletop.models import Creature
from rules.magic import as_ruled
from rules.refusal import Refusal
from rules.spells import SEVERAL, YOU, Spell


@seated(PLAYING, "GET", "POST")
def cast(visit: Visit, key: str) -> HttpResponse:
    def work(form: CastingForm) -> None:
        do(visit, casting.cast, key, form.casting)

    known = own_spell(visit.records, visit.seat, key)
    return _casting(visit, known.character, spell_of(catalog_of(visit.records), known), work)


@seated(PLAYING, "GET", "POST")
def read_scroll(visit: Visit, key: str) -> HttpResponse:
    def work(form: CastingForm) -> None:
        do(visit, scrolls.read_scroll, key, name, form.casting)

    item, name = own_item(visit.records, visit.seat, key), visit.request.GET.get("spell", "")
    if not (item.character and item.identified and name in item.spell_names):
        raise Refusal("That spell is not there to be read.")
    spell = as_spells(visit.records, item.character, [name])[0]
    return _casting(visit, item.character, spell, work)


@seated(PLAYING, "POST")
def copy_spell(visit: Visit, key: str) -> HttpResponse:
    return submit(visit, scrolls.copy_spell, key, valid(CastingForm(posted(visit)))["spell"])


@seated(PLAYING, "GET", "POST")
def use_item(visit: Visit, key: str) -> HttpResponse:
    if visit.request.method == "POST":
        return submit(visit, scrolls.use_item, key, *valid(AimingForm(posted(visit)))["target"])
    item = own_item(visit.records, visit.seat, key)
    choice = _choice(visit, item.character, item.aimed_at)
    about = item.enchantment.description if item.enchantment and item.identified else ""
    return page(visit, "play/aim.html", heading=item.name, plainly="Use it", about=about, **choice)


@seated(PLAYING, "GET", "POST")
def fire_missile(visit: Visit, key: str) -> HttpResponse:
    if visit.request.method == "POST":
        return submit(visit, casting.fire_missile, key, sent(visit, "target"))
    own_character(visit.records, visit.seat, key)
    foes = _named(visit, visible_foes(visit.records, visit.seat))
    return page(visit, "play/aim.html", heading="Magic missile", plainly="No target", targets=foes)


def _casting(
    visit: Visit, caster: Character, spell: Spell, work: Callable[[CastingForm], None]
) -> HttpResponse:
    form, spell = CastingForm(posted(visit)), as_ruled(spell, visit.records.rules)
    choice = _choice(visit, caster, spell.aimed_at)
    return form_page(visit, form, "play/cast.html", work, spell=spell, **choice)


def _choice(visit: Visit, user: Character | None, aim: str) -> dict[str, Any]:
    """Whom it can be aimed at: only those in the same place, and foes first if it must be aimed."""
    if not (user and aim):
        return {}
    records, apart = visit.records, user.creature.apart
    foes = [each for each in visible_foes(records, visit.seat) if each.apart == apart]
    party = [c for c in visible_targets(records, visit.seat) if c.apart == apart and c not in foes]
    if aim == YOU:
        return {"targets": _named(visit, [*party, *foes])}
    crowds: dict[str, list[str]] = defaultdict(list)
    for key, name in _named(visit, foes):
        crowds[name.rstrip(digits).rstrip()].append(key)
    if len(crowds) > 1:
        crowds["All of them"] = [each.key for each in foes]
    crowds["The party"] = [each.key for each in party]
    return {
        "must_aim": True,
        "targets": _named(visit, [*foes, *party]),
        "crowds": list(crowds.items()) if aim == SEVERAL else [],
    }


def _named(visit: Visit, creatures: list[Creature]) -> list[tuple[str, str]]:
    return [(each.key, each.name_for(gm=visit.seat.is_gm)) for each in creatures]
