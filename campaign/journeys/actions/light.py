"""Torches and lanterns. A burning item names its timer, which follows it from hand to hand."""

from campaign.characters import inventory
from campaign.characters.holders import tell
from campaign.characters.models import Character, Item, Place
from campaign.characters.party import has_left
from campaign.characters.split_party import are_together
from campaign.core.access import PLAYING
from campaign.core.act import Act
from campaign.core.actions.corrections import CORRECTING
from campaign.core.buttons import button
from campaign.core.events import on
from campaign.core.records import Records
from campaign.core.registry import Phase, step
from campaign.play.nursing import take_action
from campaign.tabletop.models import Creature, Timer
from campaign.tabletop.timers import TIMER_DUE, Due, start_timer, timers_of_kind
from rules.refusal import Refusal
from rules.supplies import UNFAILING
from rules.time import TURN


@button(PLAYING)
def light(act: Act, key: str) -> None:
    """One that was put out goes on with what it had left."""
    item = inventory.own_item(act, act.by, key)
    source, bearer = inventory.light_in(act, item), _bearer_of(act, item)
    if not source or not bearer:
        raise Refusal(f"{item.name} is not a torch or a lantern at hand.")
    if item.flame:
        raise Refusal(f"{_label(bearer, item)} is already burning.")
    if source.fuel and not item.fuel:
        if not (flasks := inventory.carried(act, bearer, source.fuel)):
            raise Refusal(f"{bearer} has no oil for the {item.name.lower()}.")
        inventory.use_up(flasks[0])
    take_action(act, bearer.creature)

    lit = inventory.take_from(item, 1) if item.quantity > 1 else item
    span, label = lit.fuel or source.span, _label(bearer, lit)
    timer = start_timer(
        act, Due.LIGHT, label, span, creature=bearer.creature, data={"in_item": True}
    )
    lit.flame, lit.fuel = timer.key, 0
    lit.save()
    spares = inventory.carried(act, bearer, source.fuel or lit.base)
    left = sum(each.quantity for each in spares if not each.flame)
    lasts = None if source == UNFAILING else span
    tell(act, bearer, "journeys.lit", what=lit.name.lower(), span=lasts, left=left)


@button(PLAYING)
def put_out(act: Act, key: str) -> None:
    item = inventory.own_item(act, act.by, key)
    if not (timer := next((t for t in act.all(Timer) if t.key == item.flame), None)):
        raise Refusal(f"{item.name} is not burning.")
    _put_out(act, timer, item)


@step(Phase.CONSEQUENCES)
def follow_the_flame(act: Act) -> None:
    """A light from before items could burn has no item, and stays with whoever lit it."""
    for timer in timers_of_kind(act, Due.LIGHT):
        item = _burning(act, timer)
        bearer = item and _bearer_of(act, item)
        if item and bearer:
            _hand_to(bearer, timer, item)
        elif item or not _can_bear_a_light(act, timer.creature):
            _put_out(act, timer, item)
        elif timer.data.get("in_item"):
            timer.delete()
            _tell_of_the_dark(act, timer, "is left behind")


@step(Phase.CONSEQUENCES)
def burn_out(act: Act) -> None:
    """However its timer ended, a torch is gone and a lantern is dry."""
    burning = {timer.key for timer in timers_of_kind(act, Due.LIGHT)}
    for item in act.all(Item):
        if item.flame and item.flame not in burning:
            source = inventory.light_in(act, item)
            item.flame = ""
            item.save()
            if source and source.burns_away:
                inventory.use_up(item)


@step(Phase.CONSEQUENCES)
def warn_of_low_light(act: Act) -> None:
    for timer in timers_of_kind(act, Due.LIGHT):
        if 0 < timer.due - act.now <= TURN and not timer.data.get("warned"):
            timer.data = timer.data | {"warned": True}
            timer.save()
            act.log(
                "journeys.guttering", timer.creature, public=not timer.secret, label=timer.label
            )


@on(CORRECTING, Timer)
def keep_the_items_name(act: Act, timer: Timer, fields: set[str]) -> None:
    if "label" in fields and timer.data.get("in_item"):
        raise Refusal("A light goes by its item's name. Rename the item instead.")


@on(TIMER_DUE, Due.LIGHT)
def go_out(act: Act, timer: Timer) -> None:
    _tell_of_the_dark(act, timer)


def _label(bearer: Character, item: Item) -> str:
    return f"{bearer}'s {item.name.lower()}"[:80]


def _can_bear_a_light(records: Records, creature: Creature) -> bool:
    return not creature.is_dead and not has_left(records, creature)


def _bearer_of(records: Records, item: Item) -> Character | None:
    holder = item.character
    at_hand = holder and item.place == Place.CARRIED and _can_bear_a_light(records, holder.creature)
    return holder if at_hand else None


def _burning(act: Act, timer: Timer) -> Item | None:
    """The one piece that it burns in, even if the count of that has since been raised."""
    item = next((each for each in reversed(act.all(Item)) if each.flame == timer.key), None)
    if item:
        inventory.single_out(item)
    for twin in act.all(Item):
        if twin.flame == timer.key and twin != item:
            twin.flame = ""
            twin.save()
    return item


def _hand_to(bearer: Character, timer: Timer, item: Item) -> None:
    if (timer.creature, timer.label) != (held := (bearer.creature, _label(bearer, item))):
        timer.creature, timer.label = held
        timer.save()


def _put_out(act: Act, timer: Timer, item: Item | None) -> None:
    timer.delete()
    if item and timer.due > act.now:
        is_unfailing = inventory.light_in(act, item) == UNFAILING
        item.flame, item.fuel = "", 0 if is_unfailing else timer.due - act.now
        item.save()
    _tell_of_the_dark(act, timer, "is put out")


def _tell_of_the_dark(act: Act, timer: Timer, how: str = "") -> None:
    bearer = timer.creature
    dark = not any(are_together(t.creature, bearer) for t in timers_of_kind(act, Due.LIGHT))
    act.log("journeys.dark", bearer, public=not timer.secret, label=timer.label, how=how, dark=dark)
