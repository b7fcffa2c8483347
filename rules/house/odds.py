"""The exact odds of each total of some dice."""

from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement
from math import comb, factorial, prod

from rules.expressions import D66, MOST_EXPLOSIONS, Number, Operation, Pool
from rules.house import values as v
from rules.house.working import SIGNS

# Pairs of totals to combine, beyond which no odds are given.
MOST_WORK = 200_000
# How many ways there are to roll each total.
Ways = Counter[int]


class Incalculable(Exception):
    pass


def odds_of(value: v.Value) -> dict[int, Fraction] | None:
    """With any named number at 0. None if the dice themselves depend on one, or are too many."""
    try:
        ways = _Counting().ways(value)
    except Incalculable:
        return None
    return {total: Fraction(count, ways.total()) for total, count in sorted(ways.items())}


class _Counting:
    def __init__(self) -> None:
        self.work = 0

    def spend(self, work: int) -> None:
        self.work += work
        if self.work > MOST_WORK:
            raise Incalculable

    def ways(self, value: v.Value) -> Ways:
        match value:
            case Number(number):
                return Counter([number])
            case v.Quantity(kind) if kind != v.Kind.DICE:
                return Counter([0])
            case D66():
                return Counter(tens * 10 + ones for tens in range(1, 7) for ones in range(1, 7))
            case Operation(left, sign, right) | v.Arithmetic(left, sign, right):
                return self.combined(self.ways(left), sign, self.ways(right))
            case Pool():
                return self.pool(value)
        raise Incalculable

    def combined(self, left: Ways, sign: str, right: Ways) -> Ways:
        self.spend(len(left) * len(right))
        ways: Ways = Counter()
        for a, these in left.items():
            for b, those in right.items():
                ways[SIGNS[sign](a, b)] += these * those
        return ways

    def pool(self, pool: Pool) -> Ways:
        sides, most = pool.sides, MOST_EXPLOSIONS * pool.open_ended
        die = Counter(
            {
                tops * sides + face: sides ** (most - tops)
                for tops in range(most + 1)
                for face in range(1, sides + (tops == most))
            }
        )
        ways = Counter([0])
        if not pool.drop:
            for _ in range(pool.count):
                ways = self.combined(ways, "+", die)
            return ways
        self.spend(comb(len(die) + pool.count - 1, pool.count) * pool.count)
        ways.clear()
        for faces in combinations_with_replacement(sorted(die, reverse=pool.keep_low), pool.count):
            orders = factorial(pool.count) // prod(map(factorial, Counter(faces).values()))
            ways[sum(faces[pool.drop :])] += orders * prod(die[face] for face in faces)
        return ways
