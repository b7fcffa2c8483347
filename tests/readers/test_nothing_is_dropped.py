"""However known things are joined into a list, each is read or asked about."""

from collections import Counter
from random import Random

import pytest

from rules.readers.kinds import Setting
from tests.readers.reading import reading

JOINTS = [", ", ",", "; ", " and ", ", and ", "\n"]
# As it is written, what it is, and how many.
THINGS = [(name, name, 1) for name in Setting().catalog.gear] + [
    ("sword", "Normal sword", 1),
    ("Sword +1", "Normal sword", 1),
    ("a silver dagger", "Silver dagger", 1),
    ("Mace (1d6)", "Mace", 1),
    ("chain", "Chain mail", 1),
    ("oil", "Oil flask", 1),
    ("2 flasks of oil", "Oil flask", 2),
    ("100' rope", "Rope (50 ft)", 2),
    ("Rope (150 ft)", "Rope (50 ft)", 3),
    ("10' pole", "Pole (10 ft)", 1),
    ("six torches", "Torch", 6),
    ("Torches x3", "Torch", 3),
    ("2 × 6 torches", "Torch", 12),
    ("Iron spikes (12)", "Iron spike", 12),
    ("quiver of 20 arrows", "Arrow", 20),
    ("1 week of iron rations", "Iron rations (day)", 7),
    ("Rations (3 days)", "Standard rations (day)", 3),
    ("flint and steel", "Tinder box", 1),
    ("Scroll of sleep", "Scroll of sleep", 1),
    ("Scroll (light, web)", "Scroll (light, web)", 1),
    ("Wand of fire (12 charges)", "Wand of fire", 1),
    ("Potion of healing", "Potion of healing", 1),
    ("37 gp", "gp", 37),
    ("250 sp", "sp", 250),
] * 4


def named(thing):
    return thing.gear.name if thing.gear else thing.true_name or thing.name


@pytest.mark.parametrize("kind", ["gear", "hoard"])
@pytest.mark.parametrize("seed", range(5))
def test_every_thing_in_a_list_is_read_or_asked_about(kind, seed):
    random = Random(seed)
    for _ in range(60):
        chosen = random.choices(THINGS, k=random.randint(2, 6))
        text = chosen[0][0] + "".join(random.choice(JOINTS) + each[0] for each in chosen[1:])
        found, preview = reading(kind, text)

        missing = Counter()
        for _, name, count in chosen:
            missing[name] += count
        missing.subtract(found.coins)
        for thing in found.things:
            missing[named(thing)] -= thing.quantity
        doubted = [each.written for each in preview.remarks if each.is_pressing]
        for written, name, _ in chosen:
            assert not missing[name] or any(
                other in doubt for other, same, _ in chosen if same == name for doubt in doubted
            ), (written, text)
