"""What a condition or a magic item does to a creature's numbers."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from rules.sums import Modifier, nonzero
from rules.typed import signed

MODIFIED = {
    "attack": "attacks",
    "damage": "damage",
    "defense": "DEF",
    "saves": "saves",
    "checks": "checks",
    "morale": "morale",
    "soak": "damage ignored",
}
# Those that only house rules change.
OTHERS = {
    "reaction": "reactions",
    "initiative": "initiative",
    "pace": "pace",
    "pace_percent": "% pace",
    "load": "load limits",
    "xp_percent": "% XP",
}

HELPLESS, UNCONSCIOUS = "helpless", "unconscious"
# The stock conditions, and how each leaves a creature.
CONDITIONS = {
    "Poisoned": "",
    "Paralyzed": HELPLESS,
    "Petrified": UNCONSCIOUS,
    "Asleep": UNCONSCIOUS,
}


@dataclass(frozen=True)
class Effect:
    name: str
    attack: int = 0
    damage: int = 0
    defense: int = 0
    saves: int = 0
    checks: int = 0
    morale: int = 0
    soak: int = 0
    hidden: bool = False
    # Pace is in feet a turn, and load in cn or slots.
    reaction: int = 0
    initiative: int = 0
    pace: int = 0
    pace_percent: int = 0
    load: int = 0
    xp_percent: int = 0
    # The key of the one weapon that it counts for, if it does not count for all.
    weapon: str = ""


def describe_effect(effect: Effect, *, morale: bool = True) -> str:
    """Briefly: "−1 attacks, saves; +2 DEF"."""
    by_value = defaultdict(list)
    for what, label in (MODIFIED | OTHERS).items():
        if what != "soak" and (morale or what != "morale"):
            by_value[getattr(effect, what)].append(label)
    parts = [f"{signed(value)} {', '.join(labels)}" for value, labels in by_value.items() if value]
    if effect.soak:
        parts.append(f"{signed(-effect.soak)} damage taken")
    return "; ".join(parts)


def modifiers_to(what: str, effects: Iterable[Effect]) -> tuple[Modifier, ...]:
    return nonzero(Modifier(e.name, getattr(e, what), e.hidden) for e in effects)
