from random import Random

import pytest

from rules.blueprint import random_character
from rules.catalog import Catalog
from rules.dice import RandomDice
from rules.effects import Effect
from rules.encumbrance import load
from rules.options import PRESETS
from rules.packs import pack_for
from rules.pasted import read_gear
from rules.scores import STARTING_SCORES
from rules.sheet import Carried, Sheet

DORMS = Catalog(PRESETS["dorms"].rules)


def carrying(goods):
    return tuple(Carried(gear.key, gear.name, gear, Effect(""), count) for gear, count in goods)


@pytest.mark.parametrize("kind", DORMS.classes.values(), ids=lambda kind: kind.key)
def test_a_pack_has_a_weapon_and_a_light_and_fits_its_bearers_slots(kind):
    dice = RandomDice(Random(kind.key))
    for _ in range(20):
        paper = random_character(DORMS, dice, kind.key)
        goods = [(line.gear, line.quantity) for line in read_gear(paper.gear, DORMS)]
        coins = sum(paper.coins.values())
        sheet = Sheet(DORMS.rules, kind, 1, paper.scores, carried=carrying(goods), coins=coins)
        assert not load(sheet).is_too_much, paper
        assert {"Torch", "Tinder box"} <= {gear.name for gear, _ in goods}
        assert any(gear.is_worn and gear.has("melee") for gear, _ in goods)


@pytest.mark.parametrize(("preset", "has_one"), [("grit_and_wounds", True), ("bx", False)])
def test_a_pack_has_a_helm_only_where_one_does_some_good(preset, has_one):
    catalog = Catalog(PRESETS[preset].rules)
    pack = pack_for(catalog, catalog.classes["cleric"], 18_000)
    assert any(gear.kind == "helm" for gear, _ in pack) == has_one


def test_a_second_pack_repeats_nothing():
    catalog = Catalog(PRESETS["book"].rules)
    kind = catalog.classes["fighter"]
    first = carrying(pack_for(catalog, kind, 50_000))
    buyer = Sheet(catalog.rules, kind, 1, STARTING_SCORES, carried=first)
    assert first
    assert pack_for(catalog, kind, 30_000, buyer=buyer) == []
