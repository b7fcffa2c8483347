"""Rolling a hit's damage, and finishing a hit that a listener took over."""

from dataclasses import replace

from campaign.core.act import Act
from campaign.core.events import StandIn
from campaign.play.actions.harm import as_players_see, strike
from campaign.play.blows import AIMING, HIT_LANDED, HITTING, Hit
from campaign.play.grit import empty_all_grit
from campaign.tabletop.models import Creature
from rules.attacks import Damage, damage_from, roll_damage
from rules.options import Ruleset
from rules.sums import Modifier, known


def edge(act: Act, hit: Hit, to: str, sign: int = 1) -> tuple[Modifier, ...]:
    """With a sign of -1, it counts against whoever throws the die."""
    found = AIMING.first(act, hit, to) or ()
    return tuple(replace(each, value=sign * each.value) for each in found)


def roll_unless_taken_over(act: Act, hit: Hit) -> tuple[Hit, StandIn | None]:
    """Listeners are asked before the damage is rolled, and again after."""
    if take_over := HITTING.first(act, hit):
        return hit, take_over
    hit = with_damage_rolled(act, hit)
    return hit, HITTING.first(act, hit)


def with_damage_rolled(act: Act, hit: Hit) -> Hit:
    by = _find(act, hit.by)
    name = by.public_name if by else hit.weapon
    return replace(hit, rolled=roll_damage(hit.wounding, act.dice, name, act.rules))


def damage_of(hit: Hit, rules: Ruleset) -> Damage:
    assert hit.rolled is not None
    plain = damage_from(hit.wounding, hit.rolled, rules)
    total = max(plain.total + sum(change.value for change in hit.changes), 0)
    return replace(plain, modifiers=plain.modifiers + hit.changes, total=total)


def as_players_know_it(hit: Hit) -> Hit:
    return replace(hit, wounding=hit.wounding.as_players_know_it(), changes=known(hit.changes))


def land(act: Act, hit: Hit) -> None:
    by, target = (_find(act, key) for key in (hit.by, hit.target))
    if hit.stopped or (target and (target.is_dead or target.removed)):
        return
    if damage_of(hit, act.rules).total:
        _deal(act, hit, by, target)
    HIT_LANDED.announce(act, hit)


def _deal(act: Act, hit: Hit, by: Creature | None, target: Creature | None) -> None:
    whole, seen = damage_of(hit, act.rules), damage_of(as_players_know_it(hit), act.rules)
    struck = [target] if target else []
    with strike(act, struck, whole.total, by=by, hit=hit) as changes:
        blows = [as_players_see(target, change) for change in changes if target]
        if target and not target.numbers_known:
            blows[0]["damage"] = seen.total
        act.log(
            "play.damage",
            *filter(None, (by, target)),
            public=not (target and target.hidden),
            source=by.public_name if by else "",
            blows=blows,
            rolled=seen.rolled,
            dealt=None if target else seen.total,
            # What is added to a monster's dice is the GM's to know.
            modifiers=known(hit.changes) if hit.attack else seen.modifiers,
            is_critical=hit.wounding.critical,
            grit_lost=hit.wounding.critical and empty_all_grit(act),
            gm={"source": by.name if by else "", "blows": changes, "modifiers": whole.modifiers},
        )


def _find(act: Act, key: str) -> Creature | None:
    return act.get(Creature, key, even_removed=True) if key else None
