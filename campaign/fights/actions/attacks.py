"""A character attacks."""

from dataclasses import dataclass, replace
from typing import Any

from campaign.characters.inventory import carried, use_up
from campaign.characters.models import Character, Item
from campaign.characters.party import own_character
from campaign.characters.sheets import catalog_of, gear_of, sheet_of
from campaign.core.act import Act
from campaign.core.codec import from_data, to_data
from campaign.core.events import on
from campaign.core.registry import action
from campaign.fights.sides import defense_of, group_of
from campaign.fights.stakes import ATTACK, attack_on
from campaign.play import rolls
from campaign.play.actions.harm import strike
from campaign.play.blows import HIT_LANDED, Hit
from campaign.play.grit import empty_all_grit
from campaign.play.hits import edge, roll_unless_taken_over
from campaign.play.nursing import take_action
from campaign.play.rolls import ROLL_CALLED, Outcome, Stakes
from campaign.play.targets import visible_target
from campaign.play.trials import UNADJUSTED, Adjustment
from campaign.tabletop.models import Creature
from rules import attacks
from rules.bands import armor_class
from rules.monsters import UNARMORED_AC
from rules.refusal import Refusal
from rules.strikes import THROWN, Strike, against, strikes


class NothingToShoot(Refusal):
    pass


@dataclass(frozen=True)
class AttackChoice:
    strike: str
    target: str = ""
    backstab: bool = False
    favored: bool = False
    distance: str = "medium"
    adjustment: Adjustment = UNADJUSTED


@action
def attack(act: Act, key: str, choice: AttackChoice) -> None:
    character = own_character(act, act.by, key)
    creature = character.creature
    target = visible_target(act, act.by, choice.target) if choice.target else None
    rolls.call_earlier_roll(act, creature)
    if target and target.is_dead:
        return
    take_action(act, creature)
    swing(act, character, choice, target)


def swing(act: Act, character: Character, choice: AttackChoice, target: Creature | None) -> None:
    creature = character.creature
    sheet = sheet_of(act, character)
    way = next((s for s in strikes(sheet, favored=choice.favored) if s.key == choice.strike), None)
    if way is None:
        raise Refusal(f"{creature} no longer has that weapon.")
    if target and (group := group_of(act, target)):
        way = against(way, sheet, group.band.monster)
    defense = defense_of(act, target) if target else 0
    trial = attacks.attack_trial(
        sheet, way, defense, backstab=choice.backstab, distance=choice.distance
    )
    trial = replace(
        trial,
        label=attack_on(target.public_name) if target else "attack",
        target=trial.target if target else 0,
        modifiers=trial.modifiers + choice.adjustment.modifiers(act, creature),
        secret_target=True,
    )
    creature.aiming_at = choice.target
    creature.save()
    act.involve(*[target] if target else ())
    _spend_ammunition(act, character, way)
    wounding = attacks.wounding_of(way, backstab=choice.backstab)
    hit = Hit(choice.target, wounding, creature.key, way.way, way.label, way.item)
    trial = replace(trial, modifiers=trial.modifiers + edge(act, hit, "defense", sign=-1))
    terms = {"target": choice.target, "weapon": way.label, "thac0": sheet.thac0.total}
    terms |= {"wounding": to_data(wounding), "way": way.way, "item": way.item}
    rolls.throw(act, creature, trial, Stakes(ATTACK, terms))


@on(ROLL_CALLED, ATTACK)
def land_the_blow(act: Act, outcome: Outcome) -> None:
    creature, terms, roll = outcome.creature, outcome.terms, outcome.roll
    target = act.get(Creature, terms["target"], even_removed=True) if terms["target"] else None
    told: dict[str, Any] = outcome.told | {"weapon": terms["weapon"], "damage": None}
    gm = dict(outcome.gm)
    if target:
        told["target"], gm["target"] = target.public_name, target.name
    elif roll:
        beaten = UNARMORED_AC - (terms["thac0"] - roll.as_players_know_it().total)
        told["hits_ac"] = armor_class(beaten, act.rules)
    about, hit = [creature, *filter(None, [target])], hit_in(act, outcome)
    hit, take_over = roll_unless_taken_over(act, hit) if outcome.succeeded else (hit, None)
    if take_over or not hit.rolled:
        act.log("fights.attack", *about, gm=gm, **told)
        if take_over:
            take_over()
        return
    wounding, critical, rolled = hit.wounding, hit.wounding.critical, hit.rolled
    gm["damage"] = whole = attacks.damage_from(wounding, rolled, act.rules)
    told["damage"] = attacks.damage_from(wounding.as_players_know_it(), rolled, act.rules)
    told |= {"critical": critical, "grit_lost": critical and empty_all_grit(act)}
    struck = [target] if target and whole.total and not (target.is_dead or target.removed) else []
    with strike(act, struck, whole.total, by=creature, hit=hit) as changes:
        gm |= {"hp": changes[0]["hp"]} if changes else {}
        act.log("fights.attack", *about, gm=gm, **told)
    HIT_LANDED.announce(act, hit)


def hit_in(act: Act, outcome: Outcome) -> Hit:
    """What a character's attack comes to, if it hits. Older prompts lack the way and the item."""
    creature, terms, roll = outcome.creature, outcome.terms, outcome.roll
    critical = bool(roll and attacks.is_critical(roll, act.rules, is_pc=creature.is_pc))
    wounding = replace(from_data(terms["wounding"], attacks.Wounding), critical=critical)
    way, item, natural = terms.get("way", ""), terms.get("item", ""), roll.die.face if roll else 0
    hit = Hit(terms["target"], wounding, creature.key, way, terms["weapon"], item, natural)
    return replace(hit, needed=roll.trial.face_needed if roll else 0)


def _spend_ammunition(act: Act, character: Character, way: Strike) -> None:
    """The GM may shoot with arrows that the sheet does not list."""
    if way.ammunition:
        if quiver := carried(act, character, way.ammunition):
            use_up(max(quiver, key=lambda item: item.equipped))
        elif not act.by_gm:
            raise NothingToShoot(f"{character} has no {way.ammunition.lower()}s left.")
    elif way.way == THROWN:
        item = act.get(Item, way.item)
        if gear_of(catalog_of(act), item).has("spent"):
            use_up(item)
