"""Rules that have their say on a hit or a d20 before it counts, and may keep it waiting."""

from collections.abc import Iterator
from dataclasses import replace

from campaign.characters.models import Item
from campaign.core.act import Act
from campaign.core.events import StandIn, on
from campaign.house_rules.book import Listed, book_of, rules_for
from campaign.house_rules.facts import GameFacts
from campaign.house_rules.occasions import attack_in, of_defense, of_hit, of_roll, weapon_in
from campaign.house_rules.run import Held, find
from campaign.house_rules.runner import applies, listening, play
from campaign.play.blows import AIMING, HITTING, Hit
from campaign.play.hits import land, with_damage_rolled
from campaign.play.rolls import ROLL_THROWN, Outcome, Stakes, hold_or_call
from campaign.tabletop.models import Creature
from rules.house import running
from rules.house.facts import Event, Occasion
from rules.house.happenings import AddToRoll
from rules.house.rule import BuiltIn
from rules.house.triggers import is_only_modifiers, swaps_dice
from rules.rolls import Roll
from rules.sums import Modifier, nonzero

Turn = tuple[Listed, Occasion, Item | None]


@on(HITTING)
def take_over_a_hit(act: Act, hit: Hit) -> StandIn | None:
    if _is_critical_replaced(act, hit):
        hit = replace(hit, wounding=replace(hit.wounding, critical=False))
    elif not next(_turns_at_a_hit(act, hit), None):
        return None
    return lambda: carry_on(act, Held(hit), hit.target)


@on(ROLL_THROWN)
def take_over_a_roll(act: Act, creature: Creature, roll: Roll, stakes: Stakes) -> StandIn | None:
    held = Held(roll=roll, stakes=stakes)
    if not next(_turns(act, held, creature.key), None):
        return None
    return lambda: carry_on(act, held, creature.key)


@on(AIMING)
def modify_anothers_die(act: Act, hit: Hit, to: str) -> tuple[Modifier, ...]:
    """With no die of their own to hold, only the modifiers in their rules count."""
    if not _is_heard(act, Event.ROLLS, hit.by if to == "attack" else hit.target):
        return ()
    is_attack, facts = to == "attack", GameFacts(act)
    occasion = of_hit(act, Event.ROLLS, hit, "aimed") if is_attack else of_defense(Event.ROLLS, hit)
    return nonzero(
        # A foe's rule would name it, and say how hard it is to hit.
        Modifier(
            each.rule.title, made.bonus, each.secret or not facts.profile(occasion.who).is_friend
        )
        for each in listening(act, occasion)
        if is_only_modifiers(each.rule)
        for made in running.start(each.rule, occasion, facts, act.secret_dice)
        if isinstance(made, AddToRoll)
    )


def carry_on(act: Act, held: Held | None, who: str) -> None:
    """Give each rule that has not had it its turn, and then let the hit land or the roll stand."""
    while held and not (held.hit and held.hit.stopped):
        if turn := next((t for t in _turns(act, held, who) if _name(t) not in held.heard), None):
            played = play(act, *turn, replace(held, heard=(*held.heard, _name(turn))))
            held = None if played.waits else played.held
        elif held.hit and not held.hit.rolled:
            held = replace(held, hit=with_damage_rolled(act, held.hit))
        elif held.hit:
            return land(act, held.hit)
        else:
            assert held.roll and held.stakes  # noqa: PT018
            return hold_or_call(act, act.get(Creature, who), held.roll, held.stakes)
    return None


def _name(turn: Turn) -> str:
    listed, occasion, _ = turn
    return f"{occasion.event} {listed.name}"


def _turns(act: Act, held: Held, who: str) -> Iterator[Turn]:
    if held.hit:
        yield from _turns_at_a_hit(act, held.hit)
    elif held.roll and held.stakes and _is_heard(act, Event.ROLLS, who):
        outcome = Outcome(act.get(Creature, who), held.roll.succeeds, held.roll, held.stakes)
        occasion = of_roll(act, Event.ROLLS, outcome)
        weapon = weapon_in(act, attack_in(act, outcome))
        yield from ((each, occasion, weapon) for each in listening(act, occasion, weapon))


def _turns_at_a_hit(act: Act, hit: Hit) -> Iterator[Turn]:
    """The attacker's rules settle the damage before the target's see it."""
    stages = [(Event.WILL_BE_HIT, hit.target)]
    stages += [(Event.HITS, hit.by), (Event.IS_HIT, hit.target)] if hit.rolled else []
    for event, who in stages:
        if _is_heard(act, event, who):
            occasion = of_hit(act, event, hit)
            weapon = weapon_in(act, hit) if event == Event.HITS else None
            # New dice after the damage was doubled would not be doubled.
            heard = sorted(listening(act, occasion, weapon), key=lambda e: not swaps_dice(e.rule))
            yield from ((each, occasion, weapon) for each in heard)


def _is_heard(act: Act, event: Event, who: str) -> bool:
    return bool(who) and any(rules_for(act, event, find(act, who)))


def _is_critical_replaced(act: Act, hit: Hit) -> bool:
    return hit.wounding.critical and any(
        applies(act, each, of_hit(act, event, hit, "hit", "pass"))
        for event in book_of(act)
        for each in rules_for(act, event, find(act, hit.by), weapon_in(act, hit))
        if each.rule.replaces == BuiltIn.CRITICAL
    )
