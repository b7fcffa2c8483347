from django.http import HttpResponse

from campaign.characters.split_party import groups_not_back
from campaign.core.access import GM, Visit, seated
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
from campaign.fights.forms import MARKS, EndForm, FightForm, MarksForm, SavesForm
from campaign.fights.models import Fight, Group, Stage
from campaign.fights.sides import members_of, prepared_fights
from campaign.npcs.forms import MonsterForm


def where(visit: Visit) -> tuple[str, str]:
    """The fight that the address names, or else the group of a split party."""
    query = visit.request.GET
    apart = visit.request.POST.get("apart", query.get("apart", ""))
    return query.get("fight", ""), apart if apart in groups_not_back(visit.records) else ""


def to_the_fight(visit: Visit, key: str) -> HttpResponse:
    """Stay on the GM screen, or go to wherever the foes now are."""
    prepared = any(f.key == key and f.stage == Stage.PREPARED for f in visit.records.all(Fight))
    url = visit.url("prepared" if prepared else "gm")
    here = visit.request.headers.get("HX-Current-URL", "").endswith(url)
    return HttpResponse(status=204) if here else go_to(visit, url)


@seated(GM, "GET")
def prepared(visit: Visit) -> HttpResponse:
    return page(visit, "fights/prepared.html", prepared=prepared_fights(visit.records))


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
        onward = to_the_fight(visit, "")
        do(visit, staging.start_prepared, key, where(visit)[1])
        return onward

    return attempt(visit, start)


@seated(GM, "GET", "POST")
def group(visit: Visit, key: str) -> HttpResponse:
    def save(form: MarksForm) -> None:
        if form.changes:
            do(visit, staging.change_group, key, form.changes, keep_log=bool(sent(visit, "seen")))

    row = visit.records.get(Group, key)
    if (mark := sent(visit, "flip")) in MARKS:
        # The card's buttons only ever show more, so a late second tap takes nothing back.
        return submit(visit, staging.change_group, key, {mark: mark != "hidden"})
    form = MarksForm(posted(visit), initial=vars(row.band).copy())
    saves = SavesForm(None, members := members_of(visit.records, row))
    saves.initial["who"] = [each.key for each in members if not each.is_dead]
    return form_page(visit, form, "fights/group.html", save, group=row, saves=saves)


@seated(GM, "GET", "POST")
def edit_group(visit: Visit, key: str) -> HttpResponse:
    def save(form: MonsterForm) -> None:
        do(visit, staging.change_group, key, {"monster": form.monster})

    row = visit.records.get(Group, key)
    fixed = ("name", "count") if row.npc else ("count", "hp") if row.members else ()
    form = MonsterForm(posted(visit), row.band.monster, visit.records.rules, without=fixed)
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
