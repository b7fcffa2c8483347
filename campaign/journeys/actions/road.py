"""A day's travel: eight hours on the march, and a night in camp."""

from collections.abc import Mapping

from django.template.defaultfilters import pluralize

from campaign.characters.models import Character
from campaign.characters.split_party import together
from campaign.core.access import GM
from campaign.core.act import Act
from campaign.core.buttons import button
from campaign.core.codec import to_data
from campaign.core.events import on
from campaign.core.registry import Phase, action, step
from campaign.fights.models import Fight
from campaign.fights.sides import running_fights
from campaign.journeys.actions.dungeon import delve, road_table
from campaign.journeys.actions.tables import meet
from campaign.journeys.march import set_out, slowest_pace
from campaign.journeys.models import ROAD, TOWN, Expedition
from campaign.play.actions.clock import head_on, refuse_while_stopped
from campaign.play.actions.rest import bed_down
from campaign.tabletop.models import Timer
from campaign.tabletop.timers import TIMER_DUE, Due, start_timer, timers_of_kind
from rules import travel
from rules.refusal import Refusal


@action
def travel_a_day(act: Act, terrain: str, *, camps_safely: bool = False) -> None:
    refuse_while_stopped(act)
    if running_fights(act):
        raise Refusal("End or pause the fight first.")
    act.involve(*act.all(Character), *act.all(Fight))
    if not together(act, ""):
        raise Refusal("Nobody is here to travel.")
    pace, slowest = slowest_pace(act)
    if pace <= 0:
        raise Refusal(
            f"{slowest} carries too much to move. Stash some, or override their movement."
        )
    expedition = set_out(act, terrain=terrain, camps_safely=camps_safely, on_the_road=True)
    day = travel.roll_day(pace, expedition.figures(terrain), act.dice, act.rules)
    act.log(
        "journeys.setting_out",
        terrain=terrain,
        until=head_on(act, travel.end_of_day(act.now) - act.now),
        gm={"day": day, "meets": day.encounter.comes_up},
    )
    if expedition.delving:
        delve(act, inside=False)
    plan = {"miles": day.miles, "terrain": terrain, "safe": camps_safely}
    if day.encounter.comes_up:
        start_timer(act, Due.MEETING, "An encounter", travel.MARCH // 2, secret=True, data=plan)
    start_timer(act, Due.DUSK, "Making camp", travel.MARCH, data=plan)


@button(GM)
def take_the_road(act: Act) -> None:
    _come_out(act, ROAD)


@button(GM)
def come_to_town(act: Act) -> None:
    _come_out(act, TOWN)


@step(Phase.CONSEQUENCES)
def spend_downtime_in_town(act: Act) -> None:
    if timers_of_kind(act, Due.DOWNTIME):
        act.involve(expedition := act.only(Expedition))
        if expedition.on_the_road:
            set_out(act, on_the_road=False)


@action
def change_terrains(act: Act, terrains: Mapping[str, travel.Terrain]) -> None:
    expedition = set_out(act, terrains=act.only(Expedition).terrains | to_data(dict(terrains)))
    act.log("journeys.terrains", expedition, public=False, names=list(terrains))


@on(TIMER_DUE, Due.MEETING)
def meet_on_the_road(act: Act, timer: Timer) -> None:
    miles = timer.data["miles"] // 2
    act.log("journeys.halt", miles=miles)
    act.involve(act.only(Expedition))
    meet(act, road_table(act), f"An encounter, {miles} mile{pluralize(miles)} along")


@on(TIMER_DUE, Due.DUSK)
def make_camp(act: Act, timer: Timer) -> None:
    act.log("journeys.camp", **timer.data)
    bed_down(act, safe=timer.data["safe"])


def _come_out(act: Act, place: str) -> None:
    """No time passes."""
    if act.only(Expedition).place == place:
        raise Refusal("The party is already there.")
    if set_out(act, on_the_road=place == ROAD).delving:
        delve(act, inside=False)
    act.log("journeys.arrived", place=place)
