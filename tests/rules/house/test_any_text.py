"""Whatever is typed is read or refused, and whatever is read comes to an end."""

import re
from contextlib import suppress
from random import Random

import pytest

from rules.house.readback import read_back
from rules.house.reading import read_rule, read_rules
from rules.house.runs import MOST_STEPS
from rules.house.scanning import spellings
from rules.house.sharing import read_set
from rules.house.words import WORDS
from rules.refusal import Refusal
from tests.rules.house.test_manual import EXAMPLES
from tests.rules.house.world import played_out

RULES = [each for each in re.split("(?m)^(?=# )", EXAMPLES) if each.strip()]
PHRASES = [spellings(ways)[0] for meanings in WORDS.values() for ways in meanings.values()]
MARKS = [
    *'[]",;:()\n#|0-\\{}\x00💀',
    "1d6",
    "d66",
    "1d6!",
    "999999",
    '""',
    "Luck",
    "\n## T\n",
    "\n1 ",
]


def mangled(chance):
    words = re.findall(r"\w+|\W", chance.choice(RULES))
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(words) + 1)
        new = chance.choice([f" {chance.choice(PHRASES)} ", chance.choice(MARKS), ""])
        words[at : at + chance.randint(0, 3)] = [new]
    return "".join(words)


def play(text, chance):
    """How many rules were read."""
    with suppress(Refusal):
        read_set(text)
        read_back(read_rule(text, "Table", table=True))
    try:
        rules = read_rules(text)
    except Refusal as refusal:
        assert re.match("Line [0-9]+: ", str(refusal)), text  # noqa: PT017
        return 0
    for rule in rules:
        read_back(rule, rules)
        assert len(played_out(rule, chance)) < 10 * MOST_STEPS, text
    return len(rules)


@pytest.mark.parametrize("seed", range(3))
def test_a_mangled_rule_is_refused_by_line_or_played_to_its_end(seed):
    chance = Random(seed)
    read = [play(mangled(chance), chance) for _ in range(100)]
    assert 20 < sum(map(bool, read)) < 90
