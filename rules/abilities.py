"""The six scores and what they modify."""

from rules.games import ByGame, base_game
from rules.modifier_table import HIGHEST_SCORE, read_modifiers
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
# Tables that groups commonly write for themselves. They also set the reaction to CHA.
HOUSE_TABLES = {
    "one": "3-8: -1, 13+: +1",
    "fifteen": "15+: +1",
    "twenty": "1: -5, 2: -4, 3: -3, 4-5: -2, 6-8: -1, 13-15: 1, 16-17: 2, 18: 3, 19: 4, 20: 5",
    "halves": ", ".join(f"{n}: {(n - 10) // 2}" for n in range(1, HIGHEST_SCORE)),
}
DORMS_INITIATIVE = (-3, -2, -2, -1, -1, 0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 3)
MOST_RETAINERS = (1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 6, 6, 7)
REACTION = ByGame(lambda game: game.reaction_by_cha)


def _column(row: tuple[int, ...], score: int) -> int:
    return row[min(max(score, 3), 18) - 3]


def modifier(score: int, rules: Ruleset) -> int:
    if rules.ability_tables in MODIFIERS:
        return _column(MODIFIERS[rules.ability_tables], score)
    table = read_modifiers(HOUSE_TABLES.get(rules.ability_tables, rules.own_modifiers))
    return table[min(max(score, 0), HIGHEST_SCORE)]


def initiative_modifier(dex: int, rules: Ruleset) -> int:
    if rules.ability_tables == "four":
        return _column(DORMS_INITIATIVE, dex)
    row = base_game(rules.base_game).initiative_by_dex
    if row and rules.ability_tables in MODIFIERS:
        return _column(row, dex)
    return modifier(dex, rules)


def bonus_languages(intelligence: int, rules: Ruleset) -> int:
    return max(modifier(intelligence, rules), 0)


def reaction_modifier(cha: int, rules: Ruleset) -> int:
    by_the_book = REACTION[rules.base_game]
    if rules.ability_tables in MODIFIERS:
        return _column(by_the_book, cha)
    # In some games the friendly end of the table is the low one.
    return modifier(cha, rules) * (1 if by_the_book[-1] > 0 else -1)


def most_retainers(cha: int) -> int:
    return _column(MOST_RETAINERS, cha)


def retainer_morale(cha: int) -> int:
    return most_retainers(cha) + 3


def literacy(intelligence: int, rules: Ruleset) -> int:
    """0 for none, 1 for simple words, 2 for reading and writing."""
    if rules.ability_tables == "four":
        return 2 if intelligence >= 12 else 0
    return (intelligence >= 6) + (intelligence >= 9)
