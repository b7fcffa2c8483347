"""A blow or a d20, as a rule is told of it."""

import re
from dataclasses import replace

from campaign.characters.models import Item
from campaign.core.act import Act
from campaign.core.codec import from_data
from campaign.fights.actions.attacks import hit_in
from campaign.fights.actions.effects import hit_of
from campaign.fights.foe_attack import FoeAttack
from campaign.fights.stakes import ATTACK, DEFENSE
from campaign.house_rules.matching import Profile
from campaign.house_rules.run import find
from campaign.play.blows import Blow, Hit
from campaign.play.hits import damage_of
from campaign.play.rolls import DEATH_SAVE, Outcome
from rules import bands
from rules.house.facts import Detail, Event, Occasion
from rules.saves import THREATS

SUFFERED = (Event.WILL_BE_HIT, Event.IS_HIT, Event.IS_HURT, Event.DROPS)
SAVES = {f"save against {threat.name}": key for key, threat in THREATS.items()}


def weapon_in(act: Act, hit: Hit | None) -> Item | None:
    return next((i for i in act.all(Item) if i.key == hit.item), None) if hit and hit.item else None


def of_hit(act: Act, event: Event, hit: Hit, *tags: str) -> Occasion:
    who, foe = (hit.target, hit.by) if event in SUFFERED else (hit.by, hit.target)
    sides = re.search("d([0-9]+)", hit.wounding.dice)
    details = {Detail.NATURAL: hit.natural, Detail.DIE_SIZE: int(sides[1]) if sides else 0}
    if hit.needed:
        details[Detail.NEEDED] = hit.needed
    if hit.rolled:
        details[Detail.DAMAGE] = damage_of(hit, act.rules).total
    faces = tuple(die.face for die in hit.rolled.dice if not die.dropped) if hit.rolled else ()
    told = ("attack", *(tags or ["hit"]), *_traits(act, hit))
    return Occasion(event, who, foe, (), details, told, hit.weapon, hit.wounding.dice, faces)


def of_blow(act: Act, event: Event, blow: Blow) -> Occasion:
    target, by = blow.target.key, blow.by.key if blow.by else ""
    who, foe = (target, by) if event in SUFFERED else (by, target)
    occasion = of_hit(act, event, blow.hit) if blow.hit else Occasion(event, who, foe)
    details = {Detail.DAMAGE: blow.damage, Detail.PAST_ZERO: blow.past_zero}
    return replace(occasion, details={**occasion.details, **details})


def attack_in(act: Act, outcome: Outcome) -> Hit | None:
    """What the attack that this roll decides would do, if it is such a roll."""
    terms = outcome.terms
    if outcome.stakes.kind == ATTACK:
        return hit_in(act, outcome)
    if "assault" not in terms:
        return None
    is_defense = outcome.stakes.kind == DEFENSE
    target = outcome.creature if is_defense else find(act, terms["target"])
    assault = from_data(terms["assault"], FoeAttack).thrown(outcome.roll, in_defense=is_defense)
    return hit_of(assault, target, assault.onslaught.attack.damage) if target else None


def of_roll(act: Act, event: Event, outcome: Outcome) -> Occasion:
    roll, hit = outcome.roll, attack_in(act, outcome)
    verdict = "pass" if outcome.succeeded else "fail"
    if hit and outcome.stakes.kind != DEFENSE:
        occasion = of_hit(act, event, hit, verdict, "hit" if outcome.succeeded else "miss")
    elif hit:
        occasion = of_defense(event, hit, verdict)
    else:
        occasion = Occasion(event, outcome.creature.key, tags=(*_kind_of(outcome), verdict))
    if not roll:
        return occasion
    face, needed = roll.die.face, roll.trial.face_needed
    details = {Detail.NATURAL: face, Detail.TOTAL: roll.total, Detail.NEEDED: needed}
    return replace(occasion, details={**occasion.details, **details})


def of_defense(event: Event, hit: Hit, *tags: str) -> Occasion:
    return Occasion(event, hit.target, hit.by, tags=("defense", *tags, hit.way))


def _kind_of(outcome: Outcome) -> tuple[str, ...]:
    label = outcome.roll.trial.label if outcome.roll else outcome.told.get("label", "")
    if label == DEATH_SAVE.label or label in SAVES:
        return "save", SAVES.get(label, "death")
    if outcome.stakes.kind == "skill":
        return "check", "skill"
    return "check", label.partition(" ")[0].lower()


def _traits(act: Act, hit: Hit) -> list[str]:
    traits = [hit.way, "backstab" * hit.wounding.backstab]
    if (weapon := weapon_in(act, hit)) and (wielder := find(act, hit.by)):
        # A dagger can be thrown, and this blow may not have been.
        words = Profile(act, wielder).words_for(weapon) - {"melee", "thrown", "missile"}
        traits += sorted({*words, *(word.replace(" ", "-") for word in words)})
    elif hit.attack and bands.is_armed(hit.attack):
        traits.append("weapon")
    return list(filter(None, traits))
