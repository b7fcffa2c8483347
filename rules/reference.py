"""The tables and odds on the rules page, worked out by the rules that play uses."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import fields
from fractions import Fraction
from itertools import groupby, product

from rules import abilities, encounters, falling, scores, wounds
from rules.classes import shipped_classes
from rules.dice import TypedDice
from rules.games import base_game
from rules.harm import State, Vitals
from rules.options import Ruleset, describe_option
from rules.saves import CATEGORIES, THREATS
from rules.typed import signed

SCORES = range(3, 19)
FALLS = (10, 20, 30, 50, 100, 200)


def tables_for(rules: Ruleset) -> dict[str, object]:
    game = base_game(rules.base_game)
    bare, helmed = wound_odds(rules), wound_odds(rules, helm=True)
    return {
        "modifiers": _bands(
            SCORES if rules.ability_tables in abilities.MODIFIERS else range(1, 21),
            lambda score: signed(abilities.modifier(score, rules)),
        ),
        "initiative": _bands(
            SCORES, lambda score: signed(abilities.initiative_modifier(score, rules))
        ),
        "languages": _bands(SCORES, lambda score: abilities.bonus_languages(score, rules)),
        "reaction": _bands(SCORES, lambda score: signed(abilities.reaction_modifier(score, rules))),
        "retainers": _bands(
            SCORES, lambda n: f"{abilities.most_retainers(n)} ({abilities.retainer_morale(n)})"
        ),
        "costs": list(scores.COSTS.items()),
        "reactions": _bands(range(2, 13), lambda total: _reaction(total, rules)),
        "saves": [
            (t.name, CATEGORIES[t.category], (t.ability(rules) or "none").upper())
            for t in THREATS.values()
        ],
        "wounds": {result.name: (bare[result], helmed[result]) for result in wounds.Result},
        "falls": [(feet, _impact(feet, rules)) for feet in FALLS],
        "morale": [(score, _holds(score)) for score in range(3, 12)],
        "loads": game.loads,
        "sundries": game.sundries_weight,
        "game": game.name,
        "classes": list(shipped_classes(rules.base_game)),
        "options": _options(rules),
        "said": {option.name: describe_option(option, rules) for option in fields(rules)},
        "rolling": scores.describe_rolling(rules),
    }


def wound_odds(rules: Ruleset, *, helm: bool = False) -> dict[wounds.Result, Fraction]:
    """Of each result on a first drop. The second die is the location, where there is one."""
    throws = product(range(1, 11), range(1, 7))
    rolls = (
        wounds.roll_wound(
            TypedDice([die, min(at, 4) if die in (9, 10) else at, *[1] * 8]), rules, helm=helm
        )
        for die, at in throws
    )
    counts = Counter(roll.result for roll in rolls)
    return {result: Fraction(counts[result], 60) for result in wounds.Result}


def _bands(values: Iterable[int], result: Callable[[int], object]) -> list[tuple[str, object]]:
    runs = [(list(run), outcome) for outcome, run in groupby(values, result)]
    return [(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]), outcome) for run, outcome in runs]


def _reaction(total: int, rules: Ruleset) -> str:
    return encounters.reaction(TypedDice([total // 2, total - total // 2]), rules).result


def _impact(feet: int, rules: Ruleset) -> Fraction:
    unbreakable = Vitals(1000, 1000, State.UP, True)
    return falling.odds(feet, unbreakable, rules).death


def _holds(score: int) -> Fraction:
    return Fraction(sum(a + b <= score for a, b in product(range(1, 7), repeat=2)), 36)


def _options(rules: Ruleset) -> dict[str, list[tuple[str, object]]]:
    """By group, each option's label and what this table has made of it."""
    groups: dict[str, list[tuple[str, object]]] = {}
    for option in fields(rules):
        about, chosen = option.metadata, getattr(rules, option.name)
        if "hint" in about:
            chosen = f"On. {about['hint']}" if chosen else "Off"
        shown = about.get("choices", {}).get(chosen, chosen)
        groups.setdefault(about["group"], []).append((about["label"], shown))
    return groups
