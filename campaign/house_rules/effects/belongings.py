"""Counters, money, gear, and the numbers on a sheet."""

from dataclasses import replace

from campaign.characters import inventory
from campaign.characters.actions import levels
from campaign.characters.actions.coins import receive, spend
from campaign.characters.holders import Holder, stash_of
from campaign.characters.models import Character, Item
from campaign.characters.sheets import catalog_of, sheet_of
from campaign.core.act import Act
from campaign.fights.actions.draining import drain
from campaign.house_rules.effects.dispatch import (
    Inapplicable,
    a_character,
    anyone,
    does,
    someone_alive,
)
from campaign.house_rules.matching import Profile, stem
from campaign.house_rules.run import Run, find, tell
from campaign.house_rules.tallies import set_count
from campaign.play.grit import change_grit, usable_grit
from campaign.tabletop.models import Creature
from rules.abilities import ABILITIES
from rules.advancement import xp_for_next_level
from rules.coins import COPPER
from rules.expressions import Rolled
from rules.harm import MOST_HP
from rules.house import happenings as h
from rules.pasted import read_gear
from rules.refusal import Refusal

MOST_SCORE, MOST_LEVELS, MOST_GRIT = 99, 36, 9999


@does(h.SetCounter)
def set_counter(act: Act, run: Run, effect: h.SetCounter) -> None:
    creature = anyone(act, effect.who) if effect.who else None
    set_count(act, creature, effect.name, effect.value, secret=run.secret)
    now = (f"d{effect.value}" if effect.value else "gone") if effect.is_die else effect.value
    by = None if effect.is_die else effect.value - effect.was
    is_unknown = bool(creature and not creature.numbers_known)
    told = {"what": effect.name, "now": now, "by": by, "rolled": effect.rolled}
    tell(act, run, "changed", effect.who, secret=is_unknown, **told)


@does(h.Change)
def change(act: Act, run: Run, effect: h.Change) -> None:
    what, by = effect.what, effect.by.total
    if effect.by.dice and what not in ABILITIES:
        rolled = replace(effect.by, total=abs(by))
        tell(act, run, "said", effect.who, label=what.replace("_", " ").upper(), rolled=rolled)
    if not by:
        return
    if what in COPPER:
        _change_money(act, run, _holder(act, effect.who), {str(what): abs(by)}, paying=by < 0)
    elif what == h.Holding.MAX_HP:
        change_maximum(act, run, someone_alive(act, effect.who), by)
    elif what == h.Holding.XP:
        levels.grant_xp(act, a_character(act, effect.who), by, run.public_title, bonus=False)
    elif what == h.Holding.LEVEL and by < 0:
        for _ in range(min(-by, MOST_LEVELS)):
            drain(act, anyone(act, effect.who))
    elif what == h.Holding.LEVEL:
        _gain_levels(act, a_character(act, effect.who), by)
    elif what == h.Holding.GRIT:
        _change_grit(act, a_character(act, effect.who), by)
    else:
        _change_score(act, run, a_character(act, effect.who), what, effect.by)


def change_maximum(act: Act, run: Run, creature: Creature, by: int) -> None:
    by = min(max(creature.max_hp + by, 1), MOST_HP) - creature.max_hp
    creature.max_hp += by
    creature.hp = min(creature.hp + (max(by, 0) if creature.hp > 0 else 0), creature.max_hp)
    creature.save()
    told = {"what": "Maximum HP", "now": creature.max_hp, "by": by}
    tell(act, run, "changed", creature.key, secret=not creature.numbers_known, **told)


@does(h.ChangeItem)
def change_item(act: Act, run: Run, effect: h.ChangeItem) -> None:
    if effect.count > 0:
        _gain(act, run, effect)
        return
    is_everything, left = stem(effect.name) == "gear", -effect.count
    items = _held(act, run, effect.who, effect.name)
    if stem(effect.name) == "item":
        items = act.tap.chance.sample(items, len(items))
    for item in items:
        if count := item.quantity if is_everything else min(item.quantity, left):
            left -= count
            tell(act, run, "gear", effect.who, how="loses", what=inventory.describe(item, count))
            # A spare in the same stack is in the pack, and not in the hand.
            item.equipped = False
            inventory.use_up(item, count)


@does(h.Deed.DROP_WEAPON)
def drop_weapon(act: Act, run: Run, effect: h.Do) -> None:
    name = "a weapon"
    if Profile(act, someone_alive(act, effect.who)).character:
        weapon = _held(act, run, effect.who, "weapon")[0]
        weapon.equipped, name = False, weapon.name
        weapon.save()
    tell(act, run, "gear", effect.who, how="drops", what=name)


def _held(act: Act, run: Run, who: str, name: str) -> list[Item]:
    """The one that the rule is about comes first."""
    if not (items := Profile(act, anyone(act, who)).items(name)):
        raise Inapplicable(f"There is no {name} to lose.")
    return sorted(items, key=lambda item: item.key != run.item)


def _holder(act: Act, who: str) -> Holder:
    return a_character(act, who) if find(act, who) else stash_of(act)


def _gain(act: Act, run: Run, effect: h.ChangeItem) -> None:
    holder = _holder(act, effect.who)
    try:
        for line in read_gear([effect.name], catalog_of(act)):
            item = inventory.acquire(act, holder, replace(line, quantity=effect.count))
            what = inventory.describe(item, effect.count)
            tell(act, run, "gear", effect.who, how="gains", what=what)
    except Refusal as refusal:
        raise Inapplicable(refusal) from refusal


def _change_money(
    act: Act, run: Run, holder: Holder, coins: dict[str, int], *, paying: bool
) -> None:
    try:
        (spend if paying else receive)(act, holder, coins, run.public_title)
    except Refusal as refusal:
        raise Inapplicable(refusal) from refusal


def _gain_levels(act: Act, character: Character, count: int) -> None:
    for _ in range(min(count, MOST_LEVELS)):
        if xp_for_next_level(sheet_of(act, character)) is None:
            raise Inapplicable("That class goes no higher.")
        levels.raise_level(act, character)


def _change_grit(act: Act, character: Character, by: int) -> None:
    creature, had = character.creature, usable_grit(act, character.creature)
    by = min(max(by, -had), MOST_GRIT - had)
    if not by or not change_grit(act, creature, by):
        raise Inapplicable("There is no Grit to change.")
    act.log("play.grit", creature, who=str(character), by=by, grit=character.grit)


def _change_score(act: Act, run: Run, character: Character, ability: str, by: Rolled) -> None:
    was = character.scores[ability]
    now = min(max(was + by.total, 0), MOST_SCORE)
    character.scores = {ability: now}
    character.save()
    who = character.creature.key
    tell(act, run, "changed", who, what=ability.upper(), now=now, by=now - was, rolled=by)
