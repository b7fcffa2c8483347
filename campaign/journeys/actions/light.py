"""Torches and lanterns."""

from campaign.characters import inventory
from campaign.characters.holders import tell
from campaign.characters.models import Place
from campaign.core.access import PLAYING
from campaign.core.act import Act
from campaign.core.buttons import button
from campaign.core.registry import Phase, step
from campaign.play.nursing import take_action
from campaign.tabletop.models import Timer
from campaign.tabletop.timers import Due, on_due, start_timer, timers_of_kind
from rules.delving import burns_for
from rules.refusal import Refusal
from rules.time import TURN

SOURCES = {"Torch": "Torch", "Lantern": "Oil flask"}


@button(PLAYING)
def light(act: Act, key: str) -> None:
    item = inventory.own_item(act, act.by, key)
    bearer = item.character
    if item.base not in SOURCES or not bearer or item.place != Place.CARRIED:
        raise Refusal(f"{item.name} is not a torch or a lantern at hand.")
    if not (fuel := inventory.carried(act, bearer, SOURCES[item.base])):
        raise Refusal(f"{bearer} has no oil for the lantern.")
    take_action(act, bearer.creature)
    inventory.use_up(item if item in fuel else fuel[0])
    what, span = item.base.lower(), burns_for(item.base, act.rules)
    start_timer(act, Due.LIGHT, f"{bearer}'s {what}", span, creature=bearer.creature)
    left = sum(each.quantity for each in inventory.carried(act, bearer, SOURCES[item.base]))
    tell(act, bearer, "journeys.lit", what=what, span=span, left=left)


@step(Phase.CONSEQUENCES)
def gutter(act: Act) -> None:
    for timer in timers_of_kind(act, Due.LIGHT):
        if timer.due - act.now <= TURN and timer.due > act.now and not timer.data:
            timer.data = {"warned": True}
            timer.save()
            act.log("journeys.guttering", timer.creature, label=timer.label)


@on_due(Due.LIGHT)
def go_out(act: Act, timer: Timer) -> None:
    others = [t for t in timers_of_kind(act, Due.LIGHT) if t.creature.apart == timer.creature.apart]
    act.log("journeys.dark", timer.creature, label=timer.label, dark=not others)
