"""The most taps that each routine thing may take, counted from the live screen."""

import re
from dataclasses import replace

import pytest

from campaign.core.log import entry_summary
from campaign.downtime.actions.treasure import find_treasure
from campaign.fights.actions.staging import add_foes, prepare_fight
from campaign.play.actions.harm import damage
from campaign.play.actions.wound_rolls import roll_wound
from campaign.tabletop.models import Creature
from rules.bands import Band
from rules.looks import look_of
from rules.starter_bestiary import shipped_monsters
from tests.support.browsing import follow, press


@pytest.fixture
def within(table):
    """Does some taps, and checks that they were few enough and that the log then says this."""

    def within(most, page, *taps, logs):
        assert len(taps) <= most
        before = table.campaign.entries.count()
        for tap in taps:
            tap() if callable(tap) else press(page, tap)
        new = table.campaign.entries.order_by("pk")[before:]
        assert re.search(logs, " ".join(map(entry_summary, new)))

    return within


def typing(page, label, text):
    return lambda: page.get_by_role("dialog").get_by_label(label, exact=True).fill(text)


def ticking(page, name):
    return lambda: page.get_by_label(name, exact=True).last.check()


def test_the_gms_routine(table, sit, within):
    gm = sit(table.gm)
    within(1, gm, "Next round", logs="1 round")
    within(1, gm, "Next turn", logs="1 turn")
    within(1, gm, "Odo is here", logs="Odo.*away")
    within(1, gm, "Undo: Odo", logs="Undid")
    within(1, gm, "Give Bran 1 Grit", logs="Grit")
    within(1, gm, "Take 1 Grit from Bran", logs="Grit")
    within(2, gm, "Bran: 10 of", 4, logs="Bran takes 4")
    within(3, gm, "Bran: 6 of", ticking(gm, "Heal"), 2, logs="Bran heals 2")
    within(3, gm, "Mira Fighter", "Poisoned", logs="Mira: Poisoned")
    within(3, gm, "Ask for a roll", "Breath", logs="Odo must roll")
    press(gm, "Roll and call for everyone")
    within(2, gm, ticking(gm, "Pick Mira"), "Listen", logs="^Listening: Mira")
    within(2, gm, "Search", logs="Searching")
    fall = ticking(gm, "Pick Mira"), "Fall", typing(gm, "Feet", "5"), "Roll the fall"
    within(4, gm, *fall, logs="Mira takes 1")
    # Typing the value and pressing Enter is entering one number.
    correct = lambda: (typing(gm, "Maximum HP", "12")(), press(gm, "Save"))  # noqa: E731
    within(3, gm, "Bran Fighter", "Name, HP and state", correct, logs="10 → 12")


def test_time_and_treasure(table, sit, within):
    table.do(find_treasure, "", ["90 gp"], ["bran"])
    gm = sit(table.gm)
    within(5, gm, "Share out", "Share it out", logs="Bran gains 90 XP")
    within(2, gm, "Rest…", "Rest until", logs="rests in safety")
    within(4, gm, "Downtime", "3 weeks", logs="21 days")
    within(2, gm, "End session", "End session", logs="ends")
    gm.keyboard.press("Escape")
    within(2, gm, "Start session", logs="Session 2 begins")
    gm.get_by_role("button", name="Play", exact=True).click()
    within(1, gm, "Travel a day", logs="travels for a day")


def test_a_fight(table, sit, within):
    for name in ("Shield", "Normal sword"):
        table.give("bran", name)
    table.set(table.creature("bran"), hp=500, max_hp=500)
    room = table.do(prepare_fight, {"name": "Guardroom"}).key
    table.do(add_foes, [Band(replace(shipped_monsters()["goblin"], count=8, hp=(40,)))], room)
    gm, alex = sit(table.gm), sit(table.alex)
    within(3, gm, "Start a fight", "Guardroom", logs="Into the fight")
    table.set(table.character("bran"), grit=0)
    within(
        2,
        alex,
        ticking(alex, f"{look_of(Band(shipped_monsters()['goblin']))} 3"),
        "Normal sword",
        logs="Goblin 3",
    )
    within(1, alex, "Normal sword", logs="Bran")
    assert table.creature("bran").aiming_at == table.one(Creature, name="Goblin 3").key
    within(
        2,
        gm,
        "Goblin 8: ",
        lambda: (typing(gm, "Amount", "99")(), press(gm, "Apply")),
        logs="slain",
    )
    within(1, gm, "Check morale", logs="morale")


def test_eight_goblins_attack_and_someone_drops(table, sit, within):
    table.give("bran", "Shield")
    table.do(add_foes, [Band(replace(shipped_monsters()["goblin"], count=8))])
    table.do(damage, ["mira"], "10")
    gm, alex = sit(table.gm), sit(table.alex)
    bran = gm.get_by_role("dialog").get_by_role("radio", name="Bran")
    within(
        10,
        gm,
        "Attack with Goblin",
        *(bran.nth(n).check for n in range(8)),
        "Attack",
        logs="Goblin 8",
    )
    within(1 + 1, alex, "Real die", 1, logs="is hit")
    within(1, alex, "Sunder the shield", logs="(?i)sunder")
    within(1, alex, "Defend", logs="Bran")


def test_the_wound_roll_and_a_rescue(table, sit, within):
    table.do(damage, ["mira", "bran"], "10")
    table.do(roll_wound, table.prompt("mira"), dice=[3, 1, 1, 1, 5])
    gm = sit(table.gm)
    within(2, gm, "Help Mira", "Odo: 1 Grit", logs="Odo stabilizes")
    within(1, sit(table.alex), "Roll the wound", logs="Table of Wounds")


def test_joining_after_the_scan(table, visit, within):
    phone = visit(table.campaign.join_link, phone=True)
    name = phone.get_by_label("Your name")
    within(
        2, phone, lambda: name.fill("Cam"), lambda: follow(phone, "Join"), logs="Cam takes a seat"
    )
