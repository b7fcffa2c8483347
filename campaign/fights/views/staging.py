from random import Random

from django.http import HttpResponse

from campaign.characters.party import groups_apart, living
from campaign.core.access import GM, Visit, seated
from campaign.core.act import Tap
from campaign.core.folding import fold
from campaign.core.perform import perform
from campaign.core.records import Records
from campaign.core.responses import (
    attempt,
    do,
    form_dialog,
    form_page,
    go_to,
    page,
    posted,
    sent,
    submit,
)
from campaign.fights.actions import ending, staging
from campaign.fights.forms import MARKS, EndForm, FightForm, FoesForm, MarksForm, SavesForm
from campaign.fights.models import Fight, Group, Stage
from campaign.fights.sides import groups_of, members_of
from campaign.npcs import bestiary
from campaign.npcs.actions.monsters import take_in
from campaign.npcs.forms import MonsterForm
from campaign.npcs.models import Npc
from campaign.npcs.views.reading import checked
from rules.bands import MOST_IN_A_GROUP, Band, shows_ascending
from rules.dice import RandomDice
from rules.monsters import Monster
from rules.notation import read_dice
from rules.refusal import Refusal
from rules.statblocks.haul import Haul

SUGGESTIONS = 12


def _where(visit: Visit) -> tuple[str, str]:
    """The fight that the address names, or else the group of a split party."""
    query = visit.request.GET
    apart = sent(visit, "apart") or query.get("apart", "")
    is_real = any(each.creature.apart == apart for each in living(visit.records))
    return query.get("fight", ""), apart if is_real else ""


def _to_the_fight(visit: Visit, key: str) -> HttpResponse:
    """Stay on the GM screen, or go to wherever the foes now are."""
    prepared = any(f.key == key and f.stage == Stage.PREPARED for f in visit.records.all(Fight))
    url = visit.url("prepared" if prepared else "gm")
    here = visit.request.headers.get("HX-Current-URL", "").endswith(url)
    return HttpResponse(status=204) if here else go_to(visit, url)


@seated(GM, "GET", "POST")
def add_foes(visit: Visit) -> HttpResponse:
    def add(form: FoesForm) -> HttpResponse:
        name, dice = form.cleaned_data["name"], form.cleaned_data["count"]
        named = next((each for each in records.all(Npc) if fold(each.name) == fold(name)), None)
        known: Monster | None
        if monster and name == monster.name:
            known, named = monster, npc
        else:
            known = named.monster if named else bestiary.monster_named(records, name)
        count = read_dice(dice).roll(RandomDice(Random()), "").total if dice else 0
        if dice and not 1 <= count <= MOST_IN_A_GROUP:
            raise Refusal(f"A group has from 1 to {MOST_IN_A_GROUP} members.")
        band = form.band(known, records.rules, count, named.key if named else "")
        do(visit, staging.add_foes, [band], *_where(visit))
        return _to_the_fight(visit, _where(visit)[0])

    records, query = visit.records, visit.request.GET
    npc = records.get(Npc, query["npc"]) if query.get("npc") else None
    monster = npc.monster if npc else None
    if query.get("monster"):
        monster = bestiary.find_monster(records, query["monster"])
    chosen = npc or monster
    initial = {"name": chosen.name if chosen else "", "name_known": bool(npc and npc.revealed)}
    form = FoesForm(posted(visit), initial=initial)
    form.fields["ac"].help_text = "Ascending." if shows_ascending(records.rules) else "Descending."
    waiting = [] if chosen or query.get("fight") else _prepared(records)
    return form_page(
        visit, form, "fights/add_foes.html", add, prepared=waiting, groups=groups_apart(records)
    )


@seated(GM, "GET")
def suggest_foes(visit: Visit) -> HttpResponse:
    typed = visit.request.GET.get("name", "")[:60]
    named = [npc.name for npc in visit.records.all(Npc) if fold(typed) in fold(npc.name)]
    listed = [each.name for _, each in bestiary.bestiary(visit.records, typed, SUGGESTIONS)]
    return page(visit, "forms/options.html", names=[*named[:SUGGESTIONS], *listed])


@seated(GM, "GET", "POST")
def fight_preview(visit: Visit, key: str) -> HttpResponse:
    def fight(monsters: list[Monster], haul: Haul) -> HttpResponse:
        if not monsters:
            raise Refusal("There is nothing here to fight.")
        do(visit, staging.add_foes, [Band(each) for each in monsters], *_where(visit))
        perform(Tap(visit.campaign, visit.holder), take_in, monsters)
        return _to_the_fight(visit, _where(visit)[0])

    return checked(visit, key, fight)


@seated(GM, "GET")
def prepared(visit: Visit) -> HttpResponse:
    return page(visit, "fights/prepared.html", prepared=_prepared(visit.records))


@seated(GM, "GET", "POST")
def edit_fight(visit: Visit, key: str = "") -> HttpResponse:
    def save(form: FightForm) -> None:
        do(visit, staging.prepare_fight, form.changes, key)

    fight = visit.records.get(Fight, key) if key else Fight()
    remove_at = fight.stage == Stage.PREPARED and visit.url("remove", "fight", key)
    heading = str(fight) if key else "Prepare a fight"
    form = FightForm(posted(visit), instance=fight)
    return form_dialog(visit, form, heading, save, hint="Players see neither.", remove_at=remove_at)


@seated(GM, "POST")
def start_prepared(visit: Visit, key: str) -> HttpResponse:
    def start() -> HttpResponse:
        do(visit, staging.start_prepared, key, _where(visit)[1])
        return _to_the_fight(visit, "")

    return attempt(visit, start)


@seated(GM, "GET", "POST")
def group(visit: Visit, key: str) -> HttpResponse:
    def save(form: MarksForm) -> None:
        if form.changes:
            do(visit, staging.change_group, key, form.changes)

    row = visit.records.get(Group, key)
    if (mark := sent(visit, "flip")) in MARKS:
        return submit(visit, staging.change_group, key, {mark: not getattr(row.band, mark)})
    form = MarksForm(posted(visit), initial=vars(row.band).copy())
    saves = SavesForm(None, members := members_of(visit.records, row))
    saves.initial["who"] = [each.key for each in members if not each.is_dead]
    return form_page(visit, form, "fights/group.html", save, group=row, saves=saves)


@seated(GM, "GET", "POST")
def edit_group(visit: Visit, key: str) -> HttpResponse:
    def save(form: MonsterForm) -> None:
        do(visit, staging.change_group, key, {"monster": form.monster})

    row = visit.records.get(Group, key)
    form = MonsterForm(posted(visit), row.band.monster)
    for name in ("count", "hp") if row.members else ():
        del form.fields[name]
    return form_dialog(visit, form, str(row), save, size="wide")


@seated(GM, "POST")
def pause_fight(visit: Visit, key: str) -> HttpResponse:
    return submit(visit, staging.pause_fight, key, paused="resume" not in visit.request.POST)


@seated(GM, "GET", "POST")
def end_fight(visit: Visit, key: str) -> HttpResponse:
    def end(form: EndForm) -> None:
        do(visit, ending.end_fight, key, form.cleaned_data["xp"])

    fight = visit.records.get(Fight, key)
    beaten = [
        f"{g.band.monster.name} × {count}" for g, count in ending.overcome(visit.records, fight)
    ]
    form = EndForm(posted(visit), initial={"xp": ending.xp_for(visit.records, fight)})
    hint = f"Overcome: {', '.join(beaten) or 'nobody'}."
    return form_dialog(
        visit, form, "End the fight", end, hint=hint, button="End fight", size="near"
    )


def _prepared(records: Records) -> list[tuple[Fight, list[Group]]]:
    waiting = [fight for fight in records.all(Fight) if fight.stage == Stage.PREPARED]
    return [(fight, groups_of(records, fight)) for fight in waiting]
