"""Which of the undead in a fight a turning reaches."""

import re
from collections.abc import Mapping, Sequence

from rules.monsters import Monster
from rules.nouns import singular
from rules.starter_bestiary import key_of, shipped_monsters
from rules.talents import AUTOMATIC, CANNOT, Turning

UNDEAD = "undead"
SAYS_UNDEAD = re.compile(r"(?<!not )(?<!turn )(?<!turns )\bundead\b", re.IGNORECASE)
BY_HIT_DICE = re.compile(r"(\d+)(\*?)(?: to (\d+))? HD")


def is_undead(monster: Monster) -> bool:
    """One that is not marked as any kind, as a pasted one is not, goes by its name and words."""
    if monster.kinds:
        return UNDEAD in monster.kinds
    namesake = shipped_monsters(monster.effective_game).get(key_of(_noun(monster)))
    return bool((namesake and UNDEAD in namesake.kinds) or SAYS_UNDEAD.search(monster.special))


def reached(
    turning: Turning, row: Mapping[str, str], undead: Sequence[tuple[str, Monster]]
) -> tuple[list[str], list[str]]:
    """The keys of those turned and of those destroyed: the weakest first, and at least one.

    `row` is the cleric's, with every column. The roll is held against each one's own column,
    since the player may have guessed wrong.
    """
    turned: list[str] = []
    destroyed: list[str] = []
    left = turning.hit_dice.total if turning.hit_dice else 0
    for key, monster in sorted(undead, key=lambda pair: _cost(pair[1])) if left else ():
        needs = row.get(_column(monster, list(row), turning.undead), CANNOT)
        if _succeeds(turning, needs) and (_cost(monster) <= left or not (turned or destroyed)):
            (destroyed if needs in AUTOMATIC and AUTOMATIC[needs][0] else turned).append(key)
            left -= _cost(monster)
    return turned, destroyed


def _cost(monster: Monster) -> int:
    return max(monster.effective_hit_dice.level, 1)


def _noun(monster: Monster) -> str:
    """A "Barrow Wight" is a wight, and so is a "Wight (old)"."""
    return singular(monster.name.partition(" (")[0].rpartition(" ")[2])


def _column(monster: Monster, columns: Sequence[str], tried: str) -> str:
    """Where the table goes by name and lacks this one's, the column that was tried stands."""
    spans = [span for span in map(BY_HIT_DICE.fullmatch, columns) if span]
    if not spans:
        return next((name for name in columns if name.lower() == _noun(monster).lower()), tried)
    fitting = [
        span[0]
        for span in spans
        if int(span[1]) <= _cost(monster) <= int(span[3] or span[1])
        and (monster.effective_hit_dice.stars or not span[2])
    ]
    return fitting[-1] if fitting else "" if BY_HIT_DICE.fullmatch(tried) else tried


def _succeeds(turning: Turning, needs: str) -> bool:
    if needs in AUTOMATIC or needs == CANNOT:
        return needs in AUTOMATIC
    return bool(turning.attempt and turning.attempt.total + turning.modifier >= int(needs))
