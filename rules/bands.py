"""A group of like monsters as the GM brings them to a fight, and what the players call them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from rules.dice import Dice
from rules.effects import Effect, modifiers_to
from rules.monsters import Attack, Monster
from rules.nouns import SINGULARS as SINGULARS
from rules.nouns import singular as singular
from rules.options import Ruleset
from rules.refusal import Refusal
from rules.rolls import Trial
from rules.saves import THREATS

MOST_IN_A_GROUP = 100
ORDINARY_ATTACK = Attack("weapon", damage="1d6")
ORDINALS = ("Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth", "Ninth")
SHOT = re.compile(r"bow\b|\b(?:arrow|bolt|quarrel|sling|blowgun)", re.IGNORECASE)
HURLED = re.compile(
    r"\b(?:thrown?|hurl|missile|javelin|dart|rock|boulder|spike|spit|breath|gaze|ray\b)",
    re.IGNORECASE,
)
WIELDED = re.compile(
    r"sword|axe\b|hammer|\b(?:weapon|club|spear|dagger|mace|flail|javelin|pole|lance|staff|whip)",
    re.IGNORECASE,
)
BREATH = re.compile(r"\bbreath", re.IGNORECASE)
SENSED = re.compile(r"\b(?:gaze|song|wail|spores)\b", re.IGNORECASE)
BY_HIT_POINTS = re.compile(r"dragon|current (?:hit points|hp)", re.IGNORECASE)


@dataclass(frozen=True)
class Band:
    """Prepared fights are stored in this shape, so a new field needs a default."""

    monster: Monster
    alias: str = ""
    name_known: bool = False
    numbers_known: bool = False
    hidden: bool = False
    ally: bool = False
    cunning: bool = False
    large: bool = False
    # The key of the named NPC that this is, if any.
    npc: str = ""


def with_hit_points(band: Band, dice: Dice) -> Band:
    """One figure for each of them: as given, or else rolled."""
    monster = band.monster
    if not 1 <= monster.count <= MOST_IN_A_GROUP:
        raise Refusal(f"A group has from 1 to {MOST_IN_A_GROUP} members.")
    hp = tuple(monster.given_hp(n) or monster.roll_hp(dice).total for n in range(monster.count))
    return replace(band, monster=replace(monster, hp=hp))


def attacks_of(monster: Monster) -> tuple[Attack, ...]:
    return monster.attacks or (ORDINARY_ATTACK,)


def routines_of(monster: Monster) -> tuple[tuple[Attack, ...], ...]:
    """What it may do in a round. Books list a breath beside the claws, but it is used instead."""
    routines = monster.routines or ((ORDINARY_ATTACK,),)
    blows = [tuple(attack for attack in each if not is_breath(attack)) for each in routines]
    breaths = [(attack,) for attack in monster.attacks if is_breath(attack)]
    return (*filter(None, blows), *breaths)


def is_breath(attack: Attack) -> bool:
    return attack.save == "breath" or bool(BREATH.search(attack.name))


def needs_no_hit(attack: Attack) -> bool:
    """Armor is no help against a breath or a gaze. Only a save is."""
    return attack.sure or is_breath(attack) or bool(SENSED.search(attack.name))


def has_effect(attack: Attack) -> bool:
    return bool(attack.condition or attack.drain or (attack.save and not is_breath(attack)))


def damage_of(attack: Attack, monster: Monster, hp: int) -> str:
    """Its dice, or nothing. Only a dragon's breath and a weapon go without saying."""
    if attack.damage or has_effect(attack):
        return attack.damage
    if is_breath(attack):
        return str(max(hp, 1)) if BY_HIT_POINTS.search(f"{monster.name} {monster.special}") else ""
    is_weapon = attack.name == "attack" or WIELDED.search(attack.name) or SHOT.search(attack.name)
    return ORDINARY_ATTACK.damage if is_weapon else ""


def is_ranged(attack: Attack) -> bool:
    return bool(SHOT.search(attack.name) or HURLED.search(attack.name))


def is_armed(attack: Attack) -> bool:
    """With a hand-held or thrown weapon, which mastery tells apart from claws and bows."""
    return bool(WIELDED.search(attack.name)) and not SHOT.search(attack.name)


def stranger(taken: set[str], *, ally: bool) -> str:
    """A name that says nothing. They are given out on first sight, so none is ever skipped."""
    *names, last = strangers(ally=ally)
    return next((name for name in names if name not in taken), last)


def strangers(*, ally: bool) -> tuple[str, ...]:
    noun = "ally" if ally else "foe"
    return (noun.capitalize(), *(f"{ordinal} {noun}" for ordinal in ORDINALS), f"Other {noun}")


def is_stranger(name: str) -> bool:
    return name in (*strangers(ally=False), *strangers(ally=True))


def shows_ascending(rules: Ruleset) -> bool:
    """Foes have no DEF, so a campaign that shows it gives theirs as the books do."""
    return rules.armor_shown == "ascending"


def armor_class(defense: int, rules: Ruleset) -> int:
    return 10 + defense if shows_ascending(rules) else 9 - defense


def defense_of_ac(ac: int, rules: Ruleset) -> int:
    return ac - 10 if shows_ascending(rules) else 9 - ac


def save_trial(monster: Monster, threat: str, effects: Iterable[Effect] = ()) -> Trial:
    against = THREATS[threat]
    target, modifiers = monster.save_target(against.category), modifiers_to("saves", effects)
    return Trial(f"save against {against.name}", target, modifiers, secret_target=True)
