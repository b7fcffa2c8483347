import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import recovery
from rules.dice import TypedDice
from rules.harm import State, Vitals, heal, take_damage
from rules.options import PRESETS

HOUSE = PRESETS["cyclopedia_house"].rules
ALL_RULES = st.sampled_from([preset.rules for preset in PRESETS.values()])


@pytest.mark.parametrize(("healed", "after"), [(3, (0, State.DOWN)), (7, (2, State.UP))])
def test_healing_adds_to_a_negative_total(healed, after):
    vitals = heal(Vitals(-5, 10, State.DYING), healed)
    assert (vitals.hp, vitals.state) == after


@pytest.mark.parametrize(("face", "total"), [(1, 42), (3, 84)])
def test_21_fed_days_of_natural_rest_heal_42_to_84(face, total):
    dice = TypedDice([face] * 21)
    assert sum(recovery.morning_healing(dice, HOUSE, rested=True).total for _ in range(21)) == total


def test_wine_never_reduces_a_hit_below_1():
    assert take_damage(Vitals(5, 5), 1, HOUSE, soak=1).damage == 1


@given(ALL_RULES)
def test_npcs_die_at_0_under_every_rule(rules):
    assert take_damage(Vitals(4, 4, is_pc=False), 4, rules).vitals.state == State.DEAD


@given(ALL_RULES, st.lists(st.integers(-15, 15)))
def test_hit_points_and_state_always_agree(rules, changes):
    vitals = Vitals(10, 10)
    for change in changes:
        vitals = heal(vitals, change) if change > 0 else take_damage(vitals, -change, rules).vitals
        assert vitals.hp <= 10
        assert (vitals.hp > 0) == (vitals.state == State.UP)
        assert vitals.hp >= 0 or vitals.state == State.DYING
