import pytest

from campaign.core.actions.corrections import correct
from campaign.play.actions import dying, help, rolls
from campaign.play.actions.clock import pass_time, stop_clock
from campaign.play.actions.harm import damage, heal
from campaign.play.actions.options import change_options
from campaign.play.rolls import DEATH_SAVE, Ask
from campaign.tabletop.actions.wounds import add_wound
from campaign.tabletop.models import Creature, Timer
from rules.refusal import Refusal
from rules.time import DAY, TURN
from tests.support.table import Table

pytestmark = pytest.mark.django_db


def bran_dying(**options):
    table = Table("cyclopedia_house", **options)
    table.do(damage, ["bran"], "15")
    return table


@pytest.fixture
def table():
    return bran_dying()


def save(table, face):
    table.do(rolls.answer_roll, table.prompt("bran"), dice=[face])


def test_the_blow_that_drops_causes_no_save_and_ten_rounds_none_either(table):
    table.do(pass_time, 10)
    assert table.vitals("bran") == (-5, "dying")
    assert not table.prompts()


def test_one_failed_save_is_death_and_earns_revenge(table):
    table.do(pass_time, TURN)
    save(table, 11)
    assert table.creature("bran").is_dead
    assert table.character("bran").revenge_for == table.alex
    assert not table.all(Timer)


def test_constitution_does_not_help_a_death_save(table):
    table.set(table.character("bran"), constitution=18)
    table.do(damage, ["bran"], "1")
    save(table, 11)
    assert table.creature("bran").is_dead


def test_six_saves_passed_is_alive_after_turn_6_and_dead_at_turn_7(table):
    start = table.game.now
    table.do(pass_time, DAY)
    for turn in range(1, 7):
        assert table.game.now == start + turn * TURN
        save(table, 20)
    assert (table.game.now, table.creature("bran").state) == (start + 7 * TURN, "dying")
    table.do(dying.let_die, table.prompt("bran"))
    assert table.creature("bran").died_at == start + 7 * TURN
    assert table.game.now == start + DAY


def test_with_grace_saves_start_at_turn_7_and_have_no_deadline():
    table = bran_dying(dying_clock="grace")
    start = table.game.now
    table.do(pass_time, DAY)
    assert table.game.now == start + 7 * TURN
    for _ in range(10):
        save(table, 20)
    assert table.creature("bran").is_dying


def test_tended_for_a_turn_is_stable_at_0_with_no_save(table):
    table.do(help.tend, "bran", "mira", by=table.bea)
    table.do(pass_time, TURN)
    assert table.vitals("bran") == (0, "down")
    assert not table.prompts()
    assert not table.all(Timer)


@pytest.mark.parametrize(
    "interruption",
    [(damage, ["mira"], "1"), (rolls.make_roll, "mira", Ask("str")), (help.stop_tending, "mira")],
)
def test_interrupted_tending_delays_the_deadline_and_makes_up_no_save(table, interruption):
    start = table.game.now
    table.do(pass_time, 50)
    table.do(help.tend, "bran", "mira")
    table.do(pass_time, 20)
    table.do(*interruption)
    assert not table.prompts()
    dues = {timer.kind: timer.due - start for timer in table.all(Timer)}
    assert dues == {"death_save": 2 * TURN, "deadline": 7 * TURN + 20}


def test_a_tender_has_one_patient(table):
    table.do(damage, ["odo"], "12")
    table.do(help.tend, "bran", "mira")
    table.do(help.tend, "odo", "mira")
    assert (table.health("bran").care, table.health("odo").care.helper.key) == (None, "mira")


def test_damage_to_the_stable_starts_a_new_clock_with_no_save(table):
    table.do(heal, ["bran"], "3")
    table.do(pass_time, 100)
    table.do(damage, ["bran"], "2")
    assert not table.prompts()
    assert table.one(Timer, kind="death_save").due == table.game.now + TURN


def test_healing_withdraws_a_waiting_save_and_the_clock_goes_on(table):
    start = table.game.now
    table.do(pass_time, 3 * TURN)
    table.do(heal, ["bran"], "7")
    assert (table.vitals("bran"), table.prompts()) == ((2, "up"), [])
    assert table.game.now == start + 3 * TURN


def test_the_gm_can_give_up_the_time_left_to_pass(table):
    start = table.game.now
    table.do(pass_time, DAY)
    table.do(stop_clock)
    save(table, 20)
    assert table.game.now == start + TURN


def test_grit_stabilizes_another_and_never_oneself(table):
    table.in_session()
    with pytest.raises(Refusal, match="someone else"):
        table.do(help.spend_grit_to_stabilize, "bran", "bran")
    table.do(help.spend_grit_to_stabilize, "bran", "mira", by=table.bea)
    assert (table.vitals("bran"), table.character("mira").grit) == ((0, "down"), 0)


def test_a_pending_death_save_holds_the_clock_and_can_be_rerolled(table):
    table.in_session().do(pass_time, 2 * TURN)
    save(table, 2)
    assert table.creature("bran").is_dying
    table.do(rolls.reroll, table.prompt("bran"), by=table.alex, dice=[18])
    assert table.creature("bran").is_dying
    assert table.game.heading_for is None


def test_overruling_a_failed_save_takes_back_the_death_and_keeps_the_count(table):
    start = table.game.now
    table.do(pass_time, TURN)
    save(table, 2)
    table.do(rolls.overrule, table.last_deed, success=True)
    assert table.character("bran").revenge_for is None
    assert table.one(Timer, kind="deadline").due == start + 7 * TURN


def test_overruling_a_death_gives_back_grit_and_what_was_counting_down(table, gm):
    table.do(add_wound, "bran", "Broken Bone", "chest", 7 * DAY)
    table.in_session().do(pass_time, TURN)
    save(table, 2)
    table.do(rolls.keep, table.prompt("bran"))
    assert not table.all(Timer, creature__key="bran")
    gm.send("overrule", table.last_deed, success="")
    assert "Bran's Grit: 1" in gm.open("gm").text
    assert table.one(Timer, kind="recovery").due - table.game.now == 7 * DAY - TURN


def test_a_save_from_an_earlier_drop_kills_nobody_even_within_the_round(table, gm):
    table.do(damage, ["bran"], "1")
    save(table, 19)
    earlier = table.last_deed
    table.do(heal, ["bran"], "10")
    table.do(damage, ["bran"], "10")
    assert "earlier drop" in gm.send("overrule", earlier, failure="").text
    assert table.creature("bran").is_dying


def test_a_save_that_names_no_drop_is_judged_by_its_time(table, gm):
    table.do(rolls.ask_for_roll, ["bran"], DEATH_SAVE)
    save(table, 19)
    table.set(table.creature("bran"), drops=0, dropped_at=table.game.now + 1)
    assert "earlier drop" in gm.send("overrule", table.last_deed, failure="").text
    table.set(table.creature("bran"), dropped_at=table.game.now)
    gm.send("overrule", table.last_deed, failure="")
    assert table.creature("bran").is_dead


def test_a_roll_is_not_overruled_twice_the_same_way(table, gm):
    table.do(pass_time, TURN)
    save(table, 2)
    first = table.last_deed
    gm.send("overrule", first, success="")
    table.do(pass_time, TURN)
    save(table, 2)
    assert "already stands as a success" in gm.send("overrule", first, success="").text
    assert table.creature("bran").is_dead


def test_the_0_hp_rule_waits_until_nobody_is_dying(table):
    with pytest.raises(Refusal, match="Bran"):
        table.do(change_options, {"zero_hp": "dead"})


def test_correcting_hit_points_ends_the_dying(table):
    table.do(correct, Creature, "bran", {"hp": 4})
    assert (table.vitals("bran"), table.all(Timer)) == ((4, "up"), [])


def test_by_the_book_0_is_dead_and_earns_nothing():
    table = Table("book")
    table.do(damage, ["bran"], "10")
    assert table.creature("bran").is_dead
    assert table.character("bran").revenge_for is None


def test_the_gm_can_mark_anyone_dead(table):
    table.do(dying.mark_dead, "mira", "Green slime")
    assert table.vitals("mira") == (10, "dead")
    assert table.log[-1] == "Mira is dead: Green slime"


def test_marking_someone_dead_needs_no_cause(table, gm):
    assert gm.send("mark_dead", "mira").status_code == 204
    assert table.log[-1] == "Mira is dead"
