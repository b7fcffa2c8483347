from importlib import import_module

import pytest
from django.apps import apps

from campaign.characters.actions import gear, roster, shop
from campaign.characters.models import Item
from campaign.core.actions.corrections import correct, remove
from campaign.core.actions.undo import undo
from campaign.core.capture import unrecorded
from campaign.play.actions.dying import mark_dead
from campaign.tabletop.models import Timer
from rules.time import TURN


@pytest.fixture
def lantern(table, alex):
    key = table.give("bran", "Lantern").key
    table.give("bran", "Oil flask", quantity=2)
    alex.send("light", key)
    return key


def lights(table):
    return [(t.label, (t.due - table.game.now) // TURN) for t in table.all(Timer, kind="light")]


def test_a_lantern_is_not_lit_twice(table, alex, lantern):
    assert "already burning" in alex.send("light", lantern).text
    assert (len(lights(table)), table.one(Item, base="Oil flask").quantity) == (1, 1)
    assert "Put out" in alex.open("moves", "bran", "use").text


def test_a_light_goes_with_its_lantern_even_to_someone_who_has_one(table, gm, lantern):
    table.give("mira", "Lantern")
    gm.send("pass_time", span="4 turns")
    table.do(gear.move_item, lantern, "mira")
    table.do(mark_dead, "bran", "Rocks")
    assert lights(table) == [("Mira's lantern", 20)]
    assert "Mira&#x27;s lantern" in gm.open("gm").text


def test_a_burning_torch_is_handed_over_and_burns_away_there(table, gm, alex):
    alex.send("light", table.give("bran", "Torch", quantity=3).key)
    table.do(gear.move_item, table.one(Item, flame__gt="").key, "mira")
    gm.send("pass_time", span="6 turns")
    assert table.log[-1] == "Mira's torch goes out. No light is left burning"
    assert [(str(item), item.quantity) for item in table.all(Item)] == [("Bran: Torch", 2)]


@pytest.mark.parametrize(
    "part_with",
    [
        lambda table, key: table.do(gear.drop_item, key),
        lambda table, key: table.do(shop.sell, key),
        lambda table, key: table.do(remove, Item, key),
        lambda table, key: table.do(gear.move_item, key, "stash"),
        lambda table, key: table.do(gear.move_item, key, place="mule"),
        lambda table, key: table.do(mark_dead, "bran", "Rocks"),
        lambda table, key: table.do(roster.set_status, "bran", "benched"),
    ],
    ids=["dropped", "sold", "removed", "stashed", "on the mule", "dead", "benched"],
)
def test_a_light_that_nobody_carries_is_lost_until_that_is_undone(table, gm, lantern, part_with):
    part_with(table, lantern)
    page = gm.open("gm").text
    assert ('id="timer-' in page, "No light is left burning" in page) == (False, True)
    table.do(undo, table.last_deed)
    assert lights(table) == [("Bran's lantern", 24)]


def test_a_light_put_out_keeps_what_it_had_left(table, gm, alex, lantern):
    gm.send("pass_time", span="4 turns")
    alex.send("put_out", lantern)
    gm.send("pass_time", span="1 day")
    assert "20 turns left" in alex.open("moves", "bran", "use").text
    alex.send("light", lantern)
    assert lights(table) == [("Bran's lantern", 20)]
    assert table.one(Item, base="Oil flask").quantity == 1


def test_a_lantern_that_ran_dry_takes_another_flask(table, gm, alex, lantern):
    gm.send("pass_time", span="24 turns")
    alex.send("light", lantern)
    assert (lights(table), table.all(Item, base="Oil flask")) == ([("Bran's lantern", 24)], [])


def test_only_one_of_a_stack_burns(table, lantern):
    table.do(correct, Item, lantern, {"quantity": 3})
    stacks = [(item.quantity, bool(item.flame)) for item in table.all(Item, base="Lantern")]
    assert stacks == [(1, True), (2, False)]


def test_lights_lit_before_items_could_burn_keep_burning(table, gm, alex):
    lantern, now = table.give("bran", "Lantern").key, table.game.now
    for who, what in (("bran", "lantern"), ("mira", "torch")):
        label, creature = f"{who.title()}'s {what}", table.creature(who)
        timer = Timer(campaign=table.campaign, kind="light", label=label, creature=creature)
        table.set(timer, started=now, due=now + 6 * TURN)
    migration = import_module("campaign.journeys.migrations.0002_lanterns_burn")
    with unrecorded():
        migration.put_lights_in_lanterns(apps, None)
    table.do(gear.move_item, lantern, "odo")
    assert lights(table) == [("Odo's lantern", 6), ("Mira's torch", 6)]
    table.do(mark_dead, "mira", "Rocks")
    assert lights(table) == [("Odo's lantern", 6)]


def test_a_light_goes_by_its_items_name(table, gm, lantern):
    table.do(correct, Item, lantern, {"name": "Brass lamp"})
    assert lights(table) == [("Bran's brass lamp", 24)]
    assert "Rename the item" in gm.edit("correct", "timer", table.one(Timer).key, label="X").text


def test_removing_a_torchs_timer_uses_the_torch_up(table, gm, alex):
    alex.send("light", table.give("bran", "Torch").key)
    gm.send("remove", "timer", table.one(Timer).key)
    assert not table.all(Item)
