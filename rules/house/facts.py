"""What a rule may know: the occasion that set it off, and the game as it stands."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from rules.house.rule import Rule


class Event(StrEnum):
    """These are stored, as are all the values in this file, so none is ever renamed."""

    TABLE = "table"  # No trigger: a random table.
    BUTTON = "button"
    ALWAYS = "always"
    # Also each time that someone at 0 HP or less is hurt again.
    DROPS = "drops"
    DIES = "dies"
    # The damage is rolled and not yet dealt, so the rule may change it.
    HITS = "hits"
    IS_HIT = "is_hit"
    # Before damage is rolled. The only change to it is `SetDamage(0)`.
    WILL_BE_HIT = "will_be_hit"
    # An attack is over, whether tagged "hit" or "miss".
    ATTACKS = "attacks"
    IS_HURT = "is_hurt"
    IS_HEALED = "is_healed"
    FELLS = "fells"
    # A d20 is thrown and not yet called, so the rule may change it.
    ROLLS = "rolls"
    # A d20 has been called, and is tagged "pass" or "fail".
    ROLLED = "rolled"
    # A new level's hit die is thrown and not yet kept.
    ROLLS_HP = "rolls_hp"
    CASTS = "casts"
    USES = "uses"
    LEVELS = "levels"
    JOINS = "joins"  # A character is made.
    ROUND = "round"
    TURN = "turn"  # A dungeon turn.
    MORNING = "morning"  # Every `Rule.every` days.
    SESSION_STARTS = "session_starts"
    SESSION_ENDS = "session_ends"
    FIGHT_STARTS = "fight_starts"
    FIGHT_ENDS = "fight_ends"
    # Tagged "new" if nobody has been in it before.
    ROOM_ENTERED = "room_entered"


class Figure(StrEnum):
    """A creature's numbers. One that it lacks is 0."""

    LEVEL = "level"  # Or whole hit dice, for a monster.
    HD = "hd"  # Whole hit dice, and at least 1.
    HD_BONUS = "hd_bonus"  # The 1 of 4+1.
    HP = "hp"
    MAX_HP = "max_hp"
    HIT_DIE = "hit_die"  # Its sides.
    XP = "xp"
    GRIT = "grit"
    COPPER = "copper"  # All the money that it could pay with.
    DEFENSE = "defense"
    MORALE = "morale"
    WOUNDS = "wounds"
    WOUND_ROLLS = "wound_rolls"  # Earlier drops, as the Table of Wounds counts them.
    LOST_IN_FIGHT = "lost_in_fight"
    ROUND = "round"  # Of the fight.


class Detail(StrEnum):
    """An occasion's numbers. One that it lacks is 0."""

    DAMAGE = "damage"  # Or the healing.
    PAST_ZERO = "past_zero"
    NATURAL = "natural"  # The face of the d20, or of the hit die.
    TOTAL = "total"  # Of the d20 and its modifiers.
    NEEDED = "needed"  # The face that the d20 needed.
    DIE_SIZE = "die_size"  # The sides on the weapon's damage die.
    SPELL_LEVEL = "spell_level"
    CASTER_LEVEL = "caster_level"  # Where it is not the level of whoever acts, as with a wand.
    SPAN = "span"  # The rounds that a spell lasts, or 0 if it has no set end.
    TARGETS = "targets"  # How many there are.
    MODIFIER = "modifier"  # The GM's, added to the first roll on a table.


class Test(StrEnum):
    """What can be asked of a creature, each with a name in lowercase."""

    # "pc", "retainer", "foe", "caster", a class, or a monster's name or kind, such as "undead".
    IS = "is"
    # An item's name, kind or trait: "silver ring", "helm", "two-handed", "magic", "weapon".
    CARRIES = "carries"
    WIELDS = "wields"  # Or wears.
    HAS = "has"  # A condition or wound.
    IMMUNE = "immune"  # To a kind of damage, a threat or a condition.
    RESISTS = "resists"  # A kind of damage.
    # "town", "dungeon", "wilds", "fight", "dark", "safe", "fed", "resting", "conscious", "dead".
    STATE = "state"


class Group(StrEnum):
    """The living, but for the last."""

    PARTY = "party"  # The PCs and retainers.
    ALLIES = "allies"  # The others on this creature's side.
    FOES = "foes"  # Those against it.
    ANYONE = "anyone"
    DEAD = "dead"  # Dead PCs.


@dataclass(frozen=True)
class Occasion:
    """What has happened. It is stored with a rule that waits. Creatures are known by their keys."""

    event: Event
    # Nobody, for a rule that is not `personal`.
    who: str = ""
    # The other party to a blow.
    foe: str = ""
    # Of a spell, an item or a monster's button. A rule that needs some and has none asks.
    targets: tuple[str, ...] = ()
    details: Mapping[Detail, int] = field(default_factory=dict)
    # In lowercase. A d20: "attack", "defense", "save", "check" or "skill", its threat or ability,
    # "pass" or "fail". A blow: "melee", "missile", "thrown", "backstab", "hit" or "miss", and the
    # weapon's traits, such as "two-handed" and "magic". Healing: "magic".
    tags: tuple[str, ...] = ()
    # The name of the weapon, the monster's attack, the spell or the item.
    thing: str = ""
    # The weapon's damage dice, such as "1d8", and the faces that they showed, if they are rolled.
    dice: str = ""
    faces: tuple[int, ...] = ()


class Facts(Protocol):
    """Asked afresh at each step, so that a step sees what the steps before it did."""

    def name(self, who: str, *, gm: bool = False) -> str:
        """As the players know it, unless only the GM will read it."""

    def figure(self, who: str, figure: Figure) -> int: ...

    def score(self, who: str, ability: str) -> int: ...

    def modifier(self, who: str, ability: str) -> int: ...

    def counter(self, who: str, name: str) -> int | None:
        """None if it was never set. Case does not matter. Nobody's counters are the party's."""

    def holds(self, who: str, test: Test, name: str) -> bool: ...

    def group(self, who: str, group: Group) -> Sequence[str]: ...

    def table(self, name: str) -> "Rule | None":
        """Another of the campaign's rules or random tables, by its title in any case."""
