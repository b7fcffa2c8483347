"""Reading dice as books and players write them."""

import re
from collections import deque
from functools import reduce

from rules.expressions import D66, Expression, Number, Operation, Pool
from rules.ranges import dice_for_range
from rules.refusal import Refusal
from rules.typed import plain

MOST_CHARACTERS = 200
MOST_DICE = 200
MOST_SIDES = 1000

NUMBER = r"[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+"
POOL = re.compile(r"(?:([0-9]+) ?)?d ?([0-9]+|%)(?: ?!)?(?: ?(kh|kl|dh|dl|k) ?([0-9]*))?!?")
RANGE = re.compile(rf"^({NUMBER}) ?(?:--?|to) ?({NUMBER})(?= ?[x×*]|$)")
TOKEN = re.compile(rf"{RANGE.pattern}|{POOL.pattern}|{NUMBER}|\S")
TIMES = ("x", "×", "*")


def read_dice(text: str) -> Expression:
    if len(text) > MOST_CHARACTERS:
        raise Refusal(f"A roll can be at most {MOST_CHARACTERS} characters long.")
    written = plain(text)
    if not written:
        raise Refusal("Type some dice, such as 2d6+1.")
    expression = _Parser(written).whole()
    if expression.dice_count > MOST_DICE:
        raise Refusal(f"A roll can have at most {MOST_DICE} dice.")
    return expression


def _number(digits: str) -> int:
    return int(digits.replace(",", ""))


def _pool(match: re.Match[str]) -> Expression:
    count, sides, rule, how_many = int(match[1] or 1), match[2], match[3], int(match[4] or 1)
    explodes = "!" in match[0]
    if explodes and sides in ("1", "66"):
        raise Refusal(f"A d{sides} cannot explode. Leave out the “!”.")
    if (count, sides, rule) == (1, "66", None):
        return D66()
    faces = 100 if sides in ("%", "00") else int(sides)
    if faces > MOST_SIDES:
        raise Refusal(f"A die can have at most {MOST_SIDES:,} sides.")
    if not count or not faces:
        raise Refusal(f"“{match[0]}” needs at least one die with at least one side.")
    if not rule:
        return Pool(count, faces, open_ended=explodes)
    drop = how_many if rule.startswith("d") else count - how_many
    if not 0 <= drop < count:
        raise Refusal(f"“{match[0]}” must keep between 1 and {count} of its dice.")
    return Pool(count, faces, drop, keep_low=rule in ("kl", "dh"), open_ended=explodes)


def _range(low: int, high: int) -> Expression:
    dice = dice_for_range(low, high)
    pool = dice.left if isinstance(dice, Operation) else dice
    if isinstance(pool, Pool) and pool.sides > MOST_SIDES:
        raise Refusal(f"A die can have at most {MOST_SIDES:,} sides.")
    return dice


class _Parser:
    def __init__(self, written: str) -> None:
        self.written = written
        self.tokens = deque(match[0] for match in TOKEN.finditer(written))

    def whole(self) -> Expression:
        terms = self.terms()
        if self.tokens:
            raise self.confused(self.tokens[0])
        *earlier, (sign, factors) = terms
        lone_product = len(factors) == 2 and all(len(other) == 1 for _, other in earlier)
        if lone_product and isinstance(factors[1], Number):
            # As in the books, a trailing "× 10" multiplies all that comes before it.
            return Operation(self.add([*earlier, (sign, factors[:1])]), "×", factors[1])
        return self.add(terms)

    def terms(self) -> list[tuple[str, list[Expression]]]:
        terms = [(self.sign(), self.factors())]
        while self.next_is("+", "-"):
            terms.append((self.sign(), self.factors()))
        return terms

    def sign(self) -> str:
        minuses = 0
        while self.next_is("+", "-"):
            minuses += self.tokens.popleft() == "-"
        return "-" if minuses % 2 else "+"

    def factors(self) -> list[Expression]:
        factors = [self.factor()]
        while self.next_is(*TIMES):
            self.tokens.popleft()
            factors.append(self.factor())
        return factors

    def factor(self) -> Expression:
        if not self.tokens:
            raise Refusal(f"“{self.written}” ends too soon: a number or dice should follow.")
        token = self.tokens.popleft()
        if token == "(":
            inside = self.add(self.terms())
            if not self.next_is(")"):
                raise Refusal(f"“{self.written}” opens a parenthesis and does not close it.")
            self.tokens.popleft()
            return inside
        if span := RANGE.fullmatch(token):
            return _range(_number(span[1]), _number(span[2]))
        if pool := POOL.fullmatch(token):
            return _pool(pool)
        if re.fullmatch(NUMBER, token):
            return Number(_number(token))
        raise self.confused(token)

    def next_is(self, *tokens: str) -> bool:
        return bool(self.tokens) and self.tokens[0] in tokens

    def confused(self, token: str) -> Refusal:
        return Refusal(f"“{self.written}” is not dice: “{token}” is out of place. Try 2d6+1.")

    @staticmethod
    def add(terms: list[tuple[str, list[Expression]]]) -> Expression:
        (first_sign, total), *rest = [
            (sign, reduce(lambda a, b: Operation(a, "×", b), factors)) for sign, factors in terms
        ]
        if first_sign == "-":
            total = Operation(Number(0), "-", total)
        for sign, term in rest:
            total = Operation(total, sign, term)
        return total
