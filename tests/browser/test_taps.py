"""The most taps that each of the GM's routine things may take, counted from the live screen."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from campaign.core.log import entry_summary
from campaign.downtime.actions.treasure import find_treasure
from campaign.fights.actions.staging import add_foes, prepare_fight
from campaign.journeys.actions.road import change_terrains
from campaign.play.actions.harm import damage
from campaign.play.actions.rolls import make_roll
from campaign.play.actions.wound_rolls import roll_wound
from campaign.play.rolls import Ask
from rules.bands import Band
from rules.starter_bestiary import shipped_monsters
from rules.travel import Terrain
from tests.support.browsing import press


@pytest.fixture
def gm(table, sit):
    return sit(table.in_a_dungeon().gm)


@pytest.fixture
def within(table, gm):
    """Does some taps, and checks that they were few enough and that the log then says this.

    Opening a menu or turning to a tab is a tap too.
    """

    def within(most, *taps, logs):
        before = table.campaign.entries.count()
        taken = [(tap(), 1)[1] if callable(tap) else press(gm, tap) for tap in taps]
        assert sum(taken) <= most
        new = table.campaign.entries.order_by("pk")[before:]
        assert re.search(logs, " ".join(map(entry_summary, new)))

    return within


def entering(page, label, text):
    """Typing a value and pressing Enter is entering one number."""

    def enter():
        page.get_by_role("dialog").get_by_label(label, exact=True).fill(text)
        page.keyboard.press("Enter")
        expect(page.locator("dialog[open]")).to_have_count(0)

    return enter


def ticking(page, name):
    return lambda: page.get_by_label(name, exact=True).last.check()


def main_step_is(gm, name):
    expect(gm.locator("#controls .primary")).to_have_text(name)


def test_in_a_dungeon(table, gm, within):
    table.give("bran", "Torch")
    within(1, "Next turn", logs="1 turn")
    within(2, "Next round", logs="1 round")
    within(2, "Pass 1 hour", logs="1 hour")
    within(2, "Odo Fighter", "Mark away", logs="Odo.*away")
    within(1, "Undo: Odo", logs="Undid")
    within(2, "Give Bran 1 Grit", logs="Grit")
    within(2, "Take 1 Grit from Bran", logs="Grit")
    within(2, "Bran: 10 of", 4, logs="Bran takes 4")
    within(3, "Bran: 6 of", ticking(gm, "Heal"), 2, logs="Bran heals 2")
    within(3, "Mira Fighter", "Poisoned", logs="Mira: Poisoned")
    within(3, "Ask for a roll", "Breath", logs="Odo must roll")
    press(gm, "Roll and call for everyone")
    within(2, "Light", "Bran's torch", logs="lights a torch")
    within(2, ticking(gm, "Pick Mira"), "Listen", logs="^Listening: Mira (fails|succeeds)")
    within(1, "Search", logs="Searching")
    within(1, "2 in 6", logs="(?i)door.*Bran")
    within(4, "Mira Fighter", "Fall", entering(gm, "Feet", "5"), logs="Mira takes 1")
    correct = entering(gm, "Maximum HP", "12")
    within(3, "Bran Fighter", "Name, HP and state", correct, logs="10 → 12")
    within(3, "Odo Fighter", "Harm", entering(gm, "Damage", "3"), logs="Odo takes 3")


def test_on_the_road_and_in_town(table, gm, within):
    table.do(find_treasure, "", ["90 gp"], ["bran"])
    table.do(change_terrains, {"clear": Terrain(100, 0, 0)})
    within(5, "Share out", "Share it out", logs="Bran gains 90 XP")
    within(2, "Rest for the night", "Rest until", logs="rests in safety")
    press(gm, "Take to the road")
    main_step_is(gm, "Travel a day")
    within(1, "Travel a day", logs="travels for a day")
    within(4, "Downtime", "3 weeks", logs="21 days")
    main_step_is(gm, "Next day")
    within(1, "Next day", logs="rests in safety")
    within(2, "End session", "End session", logs="ends")
    gm.keyboard.press("Escape")
    within(2, "Start session", logs="Session 2 begins")


def test_a_fight(table, gm, within):
    table.give("bran", "Shield")
    table.set(table.character("bran"), grit=0)
    room = table.do(prepare_fight, {"name": "Guardroom"}).key
    table.do(add_foes, [Band(replace(shipped_monsters()["goblin"], count=9))], room)
    gm.reload()
    within(1, "Begin Guardroom", logs="Into the fight")
    main_step_is(gm, "Next round")
    within(1, "Next round", logs="1 round")
    within(2, "Goblin 9: ", entering(gm, "Amount", "99"), logs="slain")
    bran = gm.get_by_role("dialog").get_by_role("radio", name="Bran")
    picks = (bran.nth(n).check for n in range(8))
    within(10, "Attack with Goblin", *picks, "Attack", logs="; 8 → ")
    within(1 + 1, "Real die…", 1, logs="is hit")  # A real die adds a tap.
    within(1, "Sunder the shield", logs="(?i)sunder")
    within(1, "Roll for Bran", logs="Bran")
    within(1, "Check morale", logs="(?i)morale")
    second = table.do(prepare_fight, {"name": "Kennel"}).key
    table.do(add_foes, [Band(shipped_monsters()["wolf"])], second)
    within(3, "Add foes", "Kennel", logs="Into the fight")


def test_answering_for_players(table, gm, within):
    table.do(make_roll, "odo", Ask("poison"), dice=[5])
    table.do(damage, ["mira", "bran"], "10")
    table.do(roll_wound, table.prompt("mira"), dice=[3, 1, 1, 1, 5])
    gm.reload()
    within(1, "Call it", logs="Odo fails")
    within(2, "Help Mira", "Odo: 1 Grit", logs="Odo stabilizes")
    within(1, "Roll for Bran", logs="^Bran: ")
