import pytest
from django.core.exceptions import PermissionDenied

from campaign.characters.actions.players import mark_here
from campaign.play.actions import rolls
from campaign.play.actions.clock import pass_time
from campaign.play.actions.grit import adjust_grit
from campaign.play.rolls import Ask
from campaign.play.trials import Adjustment
from campaign.sessions.actions.start_and_end import end_session
from campaign.tabletop.actions.conditions import add_condition
from campaign.tabletop.actions.wounds import add_wound
from campaign.tabletop.models import Wound
from rules.effects import UNCONSCIOUS, Effect
from rules.refusal import Refusal

POISON, STRENGTH = Ask("poison"), Ask("str")


@pytest.fixture
def table(table):
    return table.in_session()


def grit(table, key="bran"):
    return table.character(key).grit


def roll(table, face, ask=POISON, **more):
    table.do(rolls.make_roll, "bran", ask, dice=[face], by=table.alex, **more)


def test_grit_lasts_from_the_start_of_a_session_to_its_end(table):
    assert grit(table) == 1
    table.do(end_session)
    assert grit(table) == 0
    assert table.game.session_number == 2


def test_a_latecomer_gets_grit_once(table):
    table.do(end_session)
    table.do(mark_here, "bran", here=False)
    table.in_session()
    assert grit(table) == 0
    for here in (True, False, True):
        table.do(mark_here, "bran", here=here)
    assert grit(table) == 1


def test_a_roll_is_pending_even_when_it_would_succeed(table):
    roll(table, 19)
    assert [prompt.kind for prompt in table.prompts()] == ["pending"]


def test_a_reroll_of_natural_1_leaves_1_grit_and_a_locked_failure(table):
    roll(table, 5)
    table.do(rolls.reroll, table.prompt("bran"), dice=[1])
    assert grit(table) == 1
    assert not table.prompts()
    assert "Critical Failure" in table.log[-1]


def test_several_grit_can_go_on_one_roll(table):
    table.do(adjust_grit, "bran", 1)
    roll(table, 5)
    table.do(rolls.reroll, table.prompt("bran"), dice=[6])
    table.do(rolls.reroll, table.prompt("bran"), dice=[3])
    assert table.log[-1] == "Bran fails to save against poison"
    assert "Spent 2 Grit on 5 and 6 </small> <small> 3 " in table.visitor(table.gm).open("log").text


def test_natural_1_on_a_check_succeeds_and_earns_nothing(table):
    roll(table, 1, STRENGTH, adjustment=Adjustment(-15))
    table.do(rolls.keep, table.prompt("bran"))
    assert ("Bran passes" in table.log[-1], grit(table)) == (True, 1)


def test_natural_20_on_a_check_is_the_critical_failure(table):
    roll(table, 20, STRENGTH, adjustment=Adjustment(15))
    assert ("Critical Failure" in table.log[-1], grit(table)) == (True, 2)


def test_natural_20_on_a_save_succeeds_and_takes_no_grit(table):
    roll(table, 20, adjustment=Adjustment(-15))
    table.do(rolls.keep, table.prompt("bran"))
    assert "Bran saves" in table.log[-1]
    assert [grit(table, key) for key in ("bran", "mira")] == [1, 1]


def test_a_reroll_after_the_call_is_refused_and_costs_nothing(table):
    roll(table, 5)
    prompt = table.prompt("bran")
    table.do(rolls.keep, prompt)
    with pytest.raises(Refusal, match="already been answered"):
        table.do(rolls.reroll, prompt, by=table.alex)
    assert grit(table) == 1


def test_only_ones_own_rolls_can_be_rerolled(table):
    roll(table, 5)
    with pytest.raises(PermissionDenied):
        table.do(rolls.reroll, table.prompt("bran"), by=table.bea)


@pytest.mark.parametrize(
    "then",
    [
        (pass_time, 1),
        (end_session,),
        (adjust_grit, "bran", -1),
        (rolls.make_roll, "bran", STRENGTH),
    ],
)
def test_what_calls_a_pending_roll(table, then):
    roll(table, 5)
    table.do(*then)
    assert "Bran fails to save against poison" in table.log


def test_no_grit_is_earned_between_sessions(table):
    table.do(end_session)
    roll(table, 1)
    assert grit(table) == 0


def test_a_wound_counts_only_when_toggled(table):
    table.do(end_session)
    table.do(add_wound, "bran", "Mangled Limb", "left arm", None)
    roll(table, 12)
    roll(table, 12, adjustment=Adjustment(wounds=(table.one(Wound).key,)))
    assert ["saves" in line for line in table.log[-2:]] == [True, False]


def test_the_unconscious_save_but_make_no_checks_unless_the_gm_rolls(table):
    table.do(add_condition, ["bran"], Effect("Asleep"), UNCONSCIOUS)
    roll(table, 12)
    with pytest.raises(Refusal, match="cannot act"):
        roll(table, 12, STRENGTH)
    table.do(rolls.make_roll, "bran", STRENGTH, dice=[20])
    assert "STR check" in table.log[-1]


def test_rolling_from_the_sheet_answers_what_the_gm_asked(table):
    table.do(rolls.ask_for_roll, ["bran"], Ask("poison", modifier=-4))
    roll(table, 15)
    table.do(rolls.keep, table.prompt("bran"))
    assert "fails" in table.log[-1]
    assert not table.prompts()


def test_the_gm_can_declare_a_roll_at_any_stage(table):
    table.do(rolls.ask_for_roll, ["mira"], POISON)
    table.do(rolls.declare, table.prompt("mira"), success=True)
    roll(table, 19)
    table.do(rolls.declare, table.prompt("bran"), success=False)
    table.do(rolls.overrule, table.last_deed, success=True)
    assert table.log[-4] == "Mira saves against poison, by the GM's word"
    assert table.log[-2] == "Bran fails to save against poison, by the GM's word"
    assert table.log[-1] == "Bran saves against poison, by the GM's word"


def test_the_gm_can_answer_for_everyone(table):
    table.do(rolls.ask_for_roll, ["bran", "mira"], POISON)
    table.do(rolls.answer_for_everyone, dice=[15, 3])
    assert not table.prompts()
    assert table.log[-2:] == [
        "Bran saves against poison",
        "Mira fails to save against poison",
    ]
