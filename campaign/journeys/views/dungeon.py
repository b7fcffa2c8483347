from django.http import HttpResponse

from campaign.characters.party import living, present
from campaign.characters.sheets import sheet_of
from campaign.characters.split_party import groups_not_back, is_hidden
from campaign.core.access import GM, Visit, seated
from campaign.core.responses import do, form_dialog, page, posted, sent, submit
from campaign.journeys.actions import dungeon, splitting
from campaign.journeys.forms import ApartForm
from campaign.journeys.march import lights_of, marching_order
from campaign.tabletop.health import Health
from rules.talents import thief_skills


@seated(GM, "POST")
def delve(visit: Visit) -> HttpResponse:
    return submit(visit, dungeon.delve, inside="leave" not in visit.request.POST)


@seated(GM, "GET", "POST")
def secret_roll(visit: Visit) -> HttpResponse:
    """For the rows that are ticked, or else all of the main party who can act."""
    records = visit.records
    if (data := posted(visit)) is not None:
        able = [c.creature for c in marching_order(records) if Health(records, c.creature).can_act]
        keys = data.getlist("who")[:100] or [each.key for each in able]
        return submit(visit, dungeon.try_in_secret, keys, sent(visit, "deed"))
    skilled = [(each.creature, thief_skills(sheet_of(records, each))) for each in present(records)]
    return page(visit, "journeys/secret_skills.html", thieves=[each for each in skilled if each[1]])


@seated(GM, "GET")
def lights(visit: Visit) -> HttpResponse:
    records = visit.records
    items = [item for each in present(records) for item in lights_of(records, each)]
    return page(visit, "journeys/lights.html", items=items)


@seated(GM, "GET", "POST")
def set_apart(visit: Visit) -> HttpResponse:
    def split(form: ApartForm) -> None:
        data = form.cleaned_data
        # Joining a hidden group does not show it. That takes its own dialog, or its coming back.
        stays_hidden = data["name"] != name and is_hidden(visit.records, data["name"])
        hidden = data["hidden"] or stays_hidden
        do(visit, splitting.set_apart, data["who"], data["name"], hidden=hidden)

    groups, query = groups_not_back(visit.records), visit.request.GET
    apart = [each for group in groups.values() for each in group]
    party = list(dict.fromkeys([*(each.creature for each in living(visit.records)), *apart]))
    name = query.get("name", "")
    who = [each.key for each in groups[name]] if name in groups else query.getlist("who")
    offered = name if name in groups else "The scouts"
    initial = {"who": who, "name": offered, "hidden": is_hidden(visit.records, offered)}
    form = ApartForm(posted(visit), party, initial=initial)
    hint = "They roll, fight and rest by themselves, on the same clock."
    return form_dialog(visit, form, "Split the party", split, hint=hint, button="Set apart")


@seated(GM, "POST")
def rejoin(visit: Visit) -> HttpResponse:
    return submit(visit, splitting.rejoin, sent(visit, "name"))
