"""What a monster or a magic item does by itself, written as house rules are."""

from functools import lru_cache

from rules.house.facts import Event
from rules.house.reading import read_rules
from rules.house.rule import Rule, Unreadable
from rules.house.steps import parts_of
from rules.house.values import Is
from rules.monsters import Attack, Monster


@lru_cache(maxsize=1024)
def read_powers(text: str, title: str) -> tuple[Rule, ...]:
    """The first may go without a title. One that was spoiled by hand does nothing."""
    try:
        return tuple(
            read_rules(text if text.startswith("#") else f"# {title}\n{text}") if text else ()
        )
    except Unreadable:
        return ()


def powers_of(monster: Monster, attack: Attack) -> list[Rule]:
    """Those that name this attack, and so take the place of the effect that is listed with it."""
    return [
        rule
        for rule in read_powers(monster.powers, monster.name)
        if rule.event == Event.HITS
        and any(
            isinstance(part, Is)
            and part.test == "using"
            and part.name.removesuffix("s") in attack.name.casefold()
            for part in parts_of(rule.conditions)
        )
    ]
