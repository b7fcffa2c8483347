from collections.abc import Iterable, Iterator

from django import template

from rules.bands import is_stranger
from rules.nouns import singular

register = template.Library()


@register.filter
def without_strangers(groups: Iterable[tuple[str, int]]) -> list[tuple[str, int]]:
    """“Foe × 3” and “Second foe” mean nothing once the fight is over: they become “4 foes”."""
    named = [(name, count) for name, count in groups if not is_stranger(name)]
    rest = sum(count for name, count in groups if is_stranger(name))
    words = f"{rest} {'other ' if named else ''}foe{'s' * (rest > 1)}"
    return [*named, (words, 1)] if rest else named


@register.filter
def among(name: str, kind: str) -> str:
    """Beside the name of their kind, “Goblin 3” need only be “3”."""
    return name.removeprefix(f"{singular(kind)} ")


@register.filter
def named_once(pairs: Iterable[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    """After “Goblin 1”, the other attackers go by their numbers."""
    last = ""
    for attacker, target in pairs:
        yield among(attacker, last) if last else attacker, target
        last = attacker.rpartition(" ")[0]
