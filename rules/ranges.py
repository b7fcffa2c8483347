"""Old books print a range, such as 2-8, and leave the reader to find the dice."""

from rules.expressions import Expression, Number, Operation, Pool, plus
from rules.refusal import Refusal

# Commonest first: 3-12 is 3d4 and not 1d10+2, but where two fit, the likelier die wins.
COMMON_SIDES = (6, 4, 8, 10, 12, 20, 100, 3, 2)


def dice_for_range(low: int, high: int) -> Expression:
    if low >= high:
        raise Refusal(f"{low}-{high} is not a range: the first number must be the smaller.")
    if low == 1:
        return Pool(1, high)
    if low and high % low == 0 and high // low in COMMON_SIDES[:7]:
        scale = _power_of_ten_in(low)
        pool = Pool(low // scale, high // low)
        return pool if scale == 1 else Operation(pool, "×", Number(scale))
    for count in range(1, 11):
        for sides in COMMON_SIDES:
            if count * (sides - 1) == high - low and (sides > 3 or count == 1):
                return plus(Pool(count, sides), low - count)
    return plus(Pool(1, high - low + 1), low - 1)


def _power_of_ten_in(number: int) -> int:
    scale = 1
    while number % (scale * 10) == 0:
        scale *= 10
    return scale
