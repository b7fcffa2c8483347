"""What a nested value must hold to besides its type, for the rules to be able to use it."""

from collections.abc import Callable
from dataclasses import fields
from typing import Any

from campaign.characters.drafts import Progress
from campaign.house_rules.questions import Bookmark
from campaign.maps.models import Picture
from campaign.play.forms.rolls import ROLLS
from campaign.play.rolls import Ask
from rules import tables
from rules.abilities import ABILITIES
from rules.almanac import LONGEST_MONTH, Almanac
from rules.classes import CharacterClass, Level, XpBonus, shipped_classes
from rules.dice import Die
from rules.games import in_any_game
from rules.gear import KINDS, WEAPON_RULES, Gear
from rules.hit_dice import HitDice
from rules.house.places import restored
from rules.maps.shapes import Patch, Shape
from rules.monsters import HARMED_BY, Attack, Monster, SaveAs
from rules.options import Ruleset
from rules.saves import CATEGORIES, THREATS


def _is_offered(rules: Ruleset) -> bool:
    for option in fields(Ruleset):
        value, about = getattr(rules, option.name), option.metadata
        least, most = about.get("range", (value, value))
        if value not in about.get("choices", [value]) or not least <= value <= most:
            return False
        if "check" in about:
            about["check"](value)
    return True


def _is_playable(kind: CharacterClass) -> bool:
    levels = [each.level for each in kind.levels]
    return (
        levels == list(range(levels[0], levels[0] + len(levels)))
        and kind.hit_die > 0
        and kind.weapons in WEAPON_RULES
        and {*kind.prime, *kind.minimums} <= set(ABILITIES)
    )


def _can_fight(monster: Monster) -> bool:
    return (
        len(monster.saves) in (0, len(CATEGORIES))
        and monster.game in ("", *tables.FOLDERS)
        and monster.harmed_by in HARMED_BY
    )


SENSE: dict[type, Callable[[Any], bool]] = {
    Almanac: lambda it: bool(it.months) and all(0 < n <= LONGEST_MONTH for _, n in it.months),
    Ask: lambda it: it.what in ROLLS and it.ability in (None, "", *ABILITIES),
    Attack: lambda it: it.save in ("", *THREATS) and 0 <= it.drain < 100,
    Bookmark: lambda it: bool(restored(it.place)),
    CharacterClass: _is_playable,
    Die: lambda it: it.sides > 0,
    Gear: lambda it: it.kind in KINDS and it.bundle > 0,
    HitDice: lambda it: 0 <= it.count <= 10_000 and it.sides > 0,
    Level: lambda it: len(it.saves) == len(CATEGORIES) and 0 <= it.hit_dice <= 1000,
    Monster: _can_fight,
    Patch: lambda it: it.is_sound,
    Picture: lambda it: it.is_sound,
    Progress: lambda it: (
        all(sides.isdecimal() for sides in it.hit_dice) and set(it.as_rolled) <= set(ABILITIES)
    ),
    Ruleset: _is_offered,
    SaveAs: lambda it: in_any_game(shipped_classes, it.class_key) is not None,
    Shape: lambda it: it.is_sound,
    XpBonus: lambda it: set(it.scores) <= set(ABILITIES),
}
