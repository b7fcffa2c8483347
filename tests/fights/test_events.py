"""Each event is announced once, whatever caused it, with what a listener needs."""

import pytest

from campaign.characters.actions.classes import change_class
from campaign.characters.actions.levels import LEVEL_CHANGED, gain_level, take_level
from campaign.characters.models import Character
from campaign.core.actions.corrections import correct
from campaign.core.actions.undo import undo
from campaign.fights.actions.attacks import AttackChoice, attack
from campaign.fights.actions.defense import assail, rule_on_attack
from campaign.fights.actions.effects import blast, roll_saves
from campaign.play.actions.falls import fall
from campaign.play.actions.fates import set_fate
from campaign.play.actions.harm import damage
from campaign.play.actions.rolls import keep, make_roll, overrule
from campaign.play.blows import BLOW_LANDED, DROPPED
from campaign.play.rolls import ROLL_CALLED, ROLL_OVERRULED, Ask
from campaign.tabletop.models import Creature
from tests.support.listening import listening


def a_roll(act, outcome):
    return outcome.creature.key, outcome.succeeded, outcome.roll and outcome.roll.die.face


def a_blow(act, blow):
    return blow.target.key, blow.by and blow.by.key, blow.damage


def a_drop(act, creature, blow):
    return creature.key, blow and blow.past_zero


def test_a_roll_is_announced_only_once_grit_cannot_change_it(table):
    table.in_session()
    with listening(ROLL_CALLED, a_roll) as heard:
        table.do(make_roll, "bran", Ask("poison"), dice=[2])
        assert heard == []
        table.do(keep, table.prompt("bran"))
    assert heard == [("bran", False, 2)]


def test_a_foes_rolls_are_announced_too(table, bring):
    goblins, (ally,) = bring(), bring(ally=True).members
    (goblin,) = goblins.members
    with listening(ROLL_CALLED, a_roll) as heard:
        table.do(roll_saves, [goblin], "poison", dice=[20])
        table.do(blast, [goblin], "1", "breath", dice=[2])
        table.do(assail, goblins.key, {goblin: ally}, dice=[1])
    assert heard == [(goblin, True, 20), (goblin, False, 2), (goblin, False, 1)]


def test_a_roll_with_nothing_at_stake_is_announced_when_overruled(table):
    table.do(make_roll, "bran", Ask("poison"), dice=[2])
    with listening(ROLL_OVERRULED, a_roll) as heard:
        table.do(overrule, table.last_deed, success=True)
    assert heard == [("bran", True, None)]


def test_every_blow_is_announced_with_whoever_dealt_it(table, bring):
    goblins = bring(hp=8)
    (goblin,) = goblins.members
    sword = f"{table.give('bran', 'Normal sword').key}-melee"
    with listening(BLOW_LANDED, a_blow) as heard:
        table.do(damage, ["bran", "mira"], "1")
        table.do(fall, ["odo"], 10, dice=[2])
        table.do(attack, "bran", AttackChoice(sword, goblin), dice=[19, 3])
        table.do(attack, "bran", AttackChoice(sword, goblin), dice=[2])
        table.do(assail, goblins.key, {goblin: "mira"})
        table.do(rule_on_attack, table.prompt("mira"), hits=True, dice=[4])
    typed = [("bran", None, 1), ("mira", None, 1)]
    assert heard == [*typed, ("odo", None, 2), (goblin, "bran", 3), ("mira", goblin, 4)]


def test_a_listeners_line_follows_the_blows_and_is_undone_with_it(table):
    def shake(act, blow):
        blow.target.max_hp -= 1
        blow.target.save()
        act.log("tabletop.timer_due", blow.target, label="Shaken")

    with listening(BLOW_LANDED, shake):
        table.do(damage, ["bran"], "3")
    assert ["Shaken" in line for line in table.log] == [False, True]
    assert table.creature("bran").max_hp == 9
    table.do(undo, table.last_deed)
    assert (table.creature("bran").hp, table.creature("bran").max_hp) == (10, 10)


def test_a_drop_is_announced_once_with_the_damage_past_0(table):
    with listening(DROPPED, a_drop) as heard:
        for amount in ("9", "4", "2"):
            table.do(damage, ["bran"], amount)
    assert heard == [("bran", 3)]


@pytest.mark.parametrize("values", [{"hp": 0}, {"state": "down"}])
def test_a_drop_by_correction_has_no_blow(table, values):
    with listening(DROPPED, a_drop) as heard:
        table.do(correct, Creature, "bran", values)
        table.do(correct, Creature, "bran", {"name": "Brand"})
    assert heard == [("bran", None)]


def test_a_foe_drops_by_the_gms_word(table, bring):
    first, second = bring(count=2).members
    with listening(DROPPED, a_drop) as heard:
        table.do(set_fate, [first], "out")
        table.do(set_fate, [first], "slain")
        table.do(set_fate, [second], "fled")
    assert heard == [(first, None)]


def test_a_level_is_announced_however_it_comes_or_goes(table):
    with listening(LEVEL_CHANGED, lambda act, who, was: (was, who.level)) as heard:
        table.do(gain_level, "bran")
        table.do(take_level, "bran")
        table.do(correct, Character, table.character("bran").key, {"level": 12})
        table.do(correct, Character, table.character("bran").key, {"xp": 5})
        table.do(change_class, "bran", "halfling")
    assert heard == [(1, 2), (2, 1), (1, 12), (12, 8)]
