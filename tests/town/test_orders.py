import pytest

from campaign.core.actions.undo import undo
from campaign.journeys.models import Expedition
from campaign.play.actions.dying import mark_dead
from campaign.town.actions.orders import MOST_ORDERS, order_in_words, order_rule
from campaign.town.models import Order
from rules.refusal import Refusal
from tests.house_rules.playing import add_rule
from tests.properties.world import stored_state
from tests.support.forms import shown_in
from tests.town.setting import carousing


def texts(table):
    return [order.text for order in table.all(Order)]


def test_passing_the_weeks_carries_out_what_needs_no_ruling(table, gm, alex, bea):
    alex.send("order_pastime", "bran", rule=carousing(table))
    alex.send("orders", "bran", text="I sell the ring")
    bea.send("order_pastime", "mira")
    before = stored_state(table)
    dialog = gm.open("downtime")
    assert "I sell the ring" in dialog.text
    assert shown_in(dialog)["busy"] in ("bran", ["bran"])

    gm.send("downtime", quick="3 weeks")
    assert table.character("bran").xp == 100
    assert texts(table) == ["I sell the ring"]
    table.do(undo, table.last_deed)
    assert stored_state(table) == before


def test_one_day_in_town_plays_a_rule_once_and_leaves_a_rest_for_downtime(table, gm, alex, bea):
    alex.send("order_pastime", "bran", rule=carousing(table))
    bea.send("order_pastime", "mira")
    for _ in range(2):
        gm.send("rest", safe="")
        assert (table.character("bran").xp, texts(table)) == (100, ["Rest"])


def test_resting_and_a_rule_replace_each_other_and_nothing_is_ordered_twice(table, alex):
    rule = carousing(table)
    for pressed, standing in [("", "Rest"), (rule, "Carousing"), (rule, "Carousing"), ("", "Rest")]:
        alex.send("order_pastime", "bran", rule=pressed)
        assert texts(table) == [standing]
    alex.send("withdraw_order", "bran", table.one(Order).key)
    assert texts(table) == []


def test_a_rule_that_no_longer_applies_waits_for_the_gm(table, gm, alex):
    rule = carousing(table)
    alex.send("order_pastime", "bran", rule=rule)
    gm.send("remove", "houserule", rule)
    gm.send("downtime", quick="1 week")
    assert "Bran's order waits for the GM: Carousing does not apply now" in table.log
    gm.send("answer_order", table.one(Order).key, called_off="on")
    assert (texts(table), table.character("bran").xp) == ([], 0)


def test_a_rule_that_asks_a_question_asks_the_player(table, gm, alex):
    rule = add_rule(table, '# Alms\nButton for a PC\nOffer "Give alms?" [gain 5 XP]')
    alex.send("order_pastime", "bran", rule=rule.key)
    gm.send("downtime", quick="1 day")
    alex.send("answer_rule", table.prompt("bran"), yes="")
    assert table.character("bran").xp == 5


def test_the_dead_do_not_carouse(table, gm, alex):
    alex.send("order_pastime", "bran", rule=carousing(table))
    table.do(mark_dead, "bran", "Rocks")
    gm.send("downtime", quick="1 week")
    assert table.character("bran").xp == 0
    assert "Carousing" not in gm.open("all_orders").text


@pytest.mark.parametrize("asked_privately", [False, True])
@pytest.mark.parametrize("answered_privately", [False, True])
def test_others_read_only_what_is_said_openly(
    table, gm, alex, bea, asked_privately, answered_privately
):
    alex.send("orders", "bran", text="I rob the shrine", private=asked_privately)
    key = table.one(Order).key
    row = gm.send("answer_order", key, text="Bells ring %%trap%%", private=answered_privately)
    assert "Bells ring %%trap%%" in row.text
    assert texts(table) == []
    others = bea.open("log").text
    assert ("rob the shrine" in others, "Bells ring" in others) == (
        not asked_privately,
        not answered_privately,
    )
    assert "Bells ring" in alex.open("orders", "bran").text
    assert "trap%" not in others + alex.open("log").text


def test_an_answer_to_an_order_that_was_taken_back_changes_nothing(table, gm, alex):
    alex.send("orders", "bran", text="I sell the ring")
    key = table.one(Order).key
    assert "Write an answer" in gm.send("answer_order", key, text=" ").text
    alex.send("withdraw_order", "bran", key)
    assert "no longer there" in gm.send("answer_order", key, text="90 gp").text


def test_the_briefing_lists_each_order_once(table, gm, alex):
    assert gm.open("briefing").status_code == 204
    alex.send("orders", "bran", text="I <b>sell</b> it")
    assert gm.open("briefing").text.count("</span> I &lt;b&gt;sell") == 1
    assert "have changed" not in gm.open("briefing").text


def test_players_give_orders_only_in_town_and_lose_no_words(table, gm, alex):
    assert "to-orders" in alex.open("play").text
    table.set(Expedition(campaign=table.campaign), delving=True)
    assert "to-orders" not in alex.open("play").text
    refused = alex.send("orders", "bran", text="I sell the ring").text
    assert "the party is not there" in refused
    assert "I sell the ring</textarea>" in refused
    gm.send("orders", "bran", text="He sells it anyway")
    assert texts(table) == ["He sells it anyway"]


def test_what_cannot_be_ordered(table):
    secret = add_rule(table, "# Curse\nButton for a PC\n[gain 1 XP]", secret=True)
    with pytest.raises(Refusal, match="does not apply"):
        table.do(order_rule, "bran", secret.key)
    for number in range(MOST_ORDERS):
        table.do(order_in_words, "bran", f"Errand {number}")
    with pytest.raises(Refusal, match="Take one back"):
        table.do(order_in_words, "bran", "One more")
