"""Adding foes to a fight: by name, by their figures, or from a paste."""

from dataclasses import replace
from random import Random

from django.http import HttpResponse

from campaign.characters.split_party import groups_not_back
from campaign.core.access import GM, Visit, seated
from campaign.core.codec import from_data
from campaign.core.folding import fold
from campaign.core.records import Records
from campaign.core.responses import do, form_page, go_to, page, posted, sent
from campaign.fights.actions import staging
from campaign.fights.forms import FoesForm
from campaign.fights.sides import prepared_fights
from campaign.fights.views.staging import to_the_fight, where
from campaign.npcs import bestiary
from campaign.npcs.files import read_text
from campaign.npcs.models import Npc, Preview
from campaign.npcs.previews import Intake, open_preview
from campaign.npcs.views.reading import checked
from campaign.tabletop.prompts import Waiting, prompts_of_kind
from rules.bands import MOST_IN_A_GROUP, Band, shows_ascending
from rules.dice import RandomDice
from rules.looks import look_of
from rules.monsters import Monster
from rules.notation import read_dice
from rules.refusal import Refusal

SUGGESTIONS = 12


@seated(GM, "GET", "POST")
def add_foes(visit: Visit) -> HttpResponse:
    def add(form: FoesForm) -> HttpResponse:
        if form.is_a_paste:
            return _read(visit, form)
        name = form.cleaned_data["name"]
        known, named = (
            (monster, npc) if chosen and name == chosen.name else foe_named(records, name)
        )
        band = form.band(known, records.rules, head_count(form), named.key if named else "")
        return _send_in(visit, [band])

    records, query = visit.records, visit.request.GET
    npc = records.get(Npc, query["npc"]) if query.get("npc") else None
    monster = npc.monster if npc else None
    if query.get("monster"):
        monster = bestiary.find_monster(records, query["monster"])
    met = [
        p for p in prompts_of_kind(records, Waiting.ENCOUNTER) if p.key == query.get("encounter")
    ]
    encounter = met[0].data if met else {}
    if encounter.get("monster"):
        monster = from_data(encounter["monster"], Monster)
    chosen = npc or monster
    initial = {
        "name": chosen.name if chosen else "",
        "count": monster.count if monster and encounter else "",
        "name_known": bool(npc and npc.revealed),
    }
    form = FoesForm(posted(visit), initial=initial)
    form.fields["ac"].help_text = "Ascending." if shows_ascending(records.rules) else "Descending."
    context = {
        "prepared": [] if chosen or query.get("fight") else prepared_fights(records),
        "groups": list(groups_not_back(records)),
        "against": where(visit)[1],
        "encounter": encounter,
        "look": looks_of(foe_named(records, sent(visit, "name"))[0] if form.is_bound else monster),
    }
    return form_page(visit, form, "fights/add_foes.html", add, **context)


@seated(GM, "GET")
def suggest_foes(visit: Visit) -> HttpResponse:
    typed = visit.request.GET.get("name", "")[:60]
    named = [npc.name for npc in visit.records.all(Npc) if fold(typed) in fold(npc.name)]
    listed = [each.name for _, each in bestiary.bestiary(visit.records, typed, SUGGESTIONS)]
    names, look = [*named[:SUGGESTIONS], *listed], looks_of(foe_named(visit.records, typed)[0])
    return page(visit, "fights/suggestions.html", names=names, look=look)


@seated(GM, "GET", "POST")
def fight_preview(visit: Visit, key: str) -> HttpResponse:
    def fight(intake: Intake, preview: Preview) -> HttpResponse:
        if not intake.monsters:
            raise Refusal("There is nothing here to fight.")
        return _send_in(visit, [Band(each, **preview.marks) for each in intake.monsters], intake)

    return checked(visit, key, fight)


def foe_named(records: Records, name: str) -> tuple[Monster | None, Npc | None]:
    named = next((each for each in records.all(Npc) if fold(each.name) == fold(name)), None)
    return named.monster if named else bestiary.monster_named(records, name), named


def looks_of(monster: Monster | None) -> str:
    return look_of(Band(monster)).lower() if monster else ""


def _send_in(visit: Visit, bands: list[Band], intake: Intake | None = None) -> HttpResponse:
    (key, apart), encounter = where(visit), visit.request.GET.get("encounter", "")
    onward = to_the_fight(visit, key)
    do(visit, staging.add_foes, bands, key, apart, encounter, intake)
    return onward


def _read(visit: Visit, form: FoesForm) -> HttpResponse:
    """The marks wait with the preview, so that an ambush stays one."""
    haul = read_text(form.cleaned_data["text"])
    if (count := head_count(form)) and len(haul.monsters) == 1:
        reading = haul.monsters[0]
        counted = reading.corrected_to(replace(reading.monster, count=count), ["count"])
        haul = replace(haul, monsters=(replace(counted, corrected=()),))
    made = open_preview(visit.campaign, "", haul, form.marked)
    key, apart = where(visit)
    onward = {"fight": key, "apart": apart, "encounter": visit.request.GET.get("encounter", "")}
    return go_to(visit, visit.url("preview", made.key, **{k: v for k, v in onward.items() if v}))


def head_count(form: FoesForm) -> int:
    if not (dice := form.cleaned_data["count"]):
        return 0
    count = read_dice(dice).roll(RandomDice(Random()), "").total
    if not 1 <= count <= MOST_IN_A_GROUP:
        raise Refusal(f"A group has from 1 to {MOST_IN_A_GROUP} members.")
    return count
