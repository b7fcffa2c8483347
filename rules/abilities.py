"""The six scores and what they modify."""

from rules.games import ByGame, base_game
from rules.options import Ruleset

ABILITIES = {
    "str": "Strength",
    "int": "Intelligence",
    "wis": "Wisdom",
    "dex": "Dexterity",
    "con": "Constitution",
    "cha": "Charisma",
}

# One figure for each score from 3 to 18.
MODIFIERS = {
    "four": (-4, -3, -3, -2, -2, -1, 0, 0, 0, 1, 1, 2, 2, 3, 3, 4),
    "three": (-3, -2, -2, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3),
}
DORMS_INITIATIVE = (-3, -2, -2, -1, -1, 0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 3)
MOST_RETAINERS = (1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 6, 6, 7)
REACTION = ByGame(lambda game: game.reaction_by_cha)


def _column(row: tuple[int, ...], score: int) -> int:
    return row[min(max(score, 3), 18) - 3]


def modifier(score: int, rules: Ruleset) -> int:
    return _column(MODIFIERS[rules.ability_tables], score)


def initiative_modifier(dex: int, rules: Ruleset) -> int:
    if rules.ability_tables == "four":
        return _column(DORMS_INITIATIVE, dex)
    if row := base_game(rules.base_game).initiative_by_dex:
        return _column(row, dex)
    return modifier(dex, rules)


def bonus_languages(intelligence: int, rules: Ruleset) -> int:
    return max(modifier(intelligence, rules), 0)


def reaction_modifier(cha: int, rules: Ruleset) -> int:
    return _column(REACTION[rules.base_game], cha)


def most_retainers(cha: int) -> int:
    return _column(MOST_RETAINERS, cha)


def retainer_morale(cha: int) -> int:
    return most_retainers(cha) + 3


def literacy(intelligence: int, rules: Ruleset) -> int:
    """0 for none, 1 for simple words, 2 for reading and writing."""
    if rules.ability_tables == "four":
        return 2 if intelligence >= 12 else 0
    return (intelligence >= 6) + (intelligence >= 9)
