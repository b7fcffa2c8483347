"""A player's phone: how few taps each thing takes, and that each has its answer in view."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from campaign.characters.actions import spells
from campaign.characters.actions.levels import add_xp
from campaign.core.actions.notes import jot
from campaign.fights.actions.staging import add_foes
from campaign.fights.models import Group
from campaign.play.actions.harm import damage
from campaign.play.actions.rolls import ask_for_roll
from campaign.play.actions.wound_rolls import roll_wound
from campaign.play.rolls import Ask
from campaign.sessions.actions.writing import write_up_session
from campaign.tabletop.models import Creature
from rules.bands import Band
from rules.starter_bestiary import shipped_monsters
from tests.support.browsing import fits_the_screen, follow, press

ON_TOP = """(element) => {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const heights = [top + 2, (top + bottom) / 2, bottom - 2];
  return heights.every((y) => element.contains(document.elementFromPoint((left + right) / 2, y)));
}"""
SLEEP = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def within(most, page, *taps, shows):
    """A new card under the thumb must say it, whole and with no scrolling."""
    assert len(taps) <= most
    cards = page.locator("#result > *, #dock > .prompt")
    before = cards.evaluate_all("all => all.map((card) => `#${card.id}`)")
    for tap in taps:
        tap() if callable(tap) else press(page, tap)
    new = cards.and_(page.locator(f":not({', '.join(before) or 'body'})"))
    expect(new.filter(has_text=re.compile(shows, re.I | re.S)).first).to_be_in_viewport(ratio=1)


@pytest.fixture
def goblins(table):
    band = Band(replace(shipped_monsters()["goblin"], count=8, hp=(40,)), alias="Imp")
    table.do(add_foes, [band])


@pytest.mark.main_path
def test_joining_takes_two_taps_after_the_scan(table, visit):
    phone = visit(table.campaign.join_link, phone=True)
    phone.get_by_label("Your name").fill("Cam")
    follow(phone, "Join")
    expect(phone.get_by_role("button", name="Play Odo")).to_be_in_viewport()


def test_saves_checks_spells_and_things(table, sit):
    table.set(table.character("bran"), class_key="cleric", level=2, grit=2)
    table.do(spells.pray_for, "bran", "cleric-cure-light-wounds")
    table.give("bran", "Potion of healing", heals="1d6")
    table.give("bran", "Torch")
    alex = sit(table.alex)
    within(3, alex, "Check", "STR", 9, shows="Rolled 9")
    within(1, alex, "Keep", shows="Success")
    within(3, alex, "Save", "Poison", 2, shows="Rolled 2")
    within(1 + 1, alex, "Re-roll", 3, shows="Rolled 3")
    within(1 + 1, alex, "Re-roll", 19, shows="Saved")
    table.set(table.character("bran"), grit=0)
    within(3, alex, "Save", "Breath", "Roll", shows="breath")
    table.set(table.character("bran"), grit=0)
    within(2, alex, "Cast", "Cast Cure light wounds", shows="Heals.*Cure light wounds")
    within(2, alex, "Turn undead", "Skeleton", shows="skeleton")
    within(2, alex, "Use", "Drink Potion of healing", shows="Potion of healing")
    within(2, alex, "Use", "Light Torch", shows="lights a torch")
    expect(alex.locator("#state")).to_contain_text("torch 6 turns")

    alex.get_by_role("button", name="Dismiss the result").click()
    alex.reload()
    expect(alex.locator("body[data-connected]")).to_be_attached()
    expect(alex.locator("#result > *")).to_be_hidden()


def test_attacking_with_no_grit(table, sit, goblins):
    table.give("bran", "Normal sword")
    table.set(table.character("bran"), grit=0)
    alex = sit(table.alex)
    expect(alex.get_by_role("button", name="Normal sword 1d8 +0 to hit")).to_be_in_viewport()
    aim = alex.get_by_role("radio", name="Imp 3").check
    within(2, alex, aim, "Normal sword", shows="(Hit|Miss).*Imp 3")
    # A natural 1 would have earned some.
    table.set(table.character("bran"), grit=0)
    within(1, alex, "Normal sword", shows="(Hit|Miss).*Imp 3")
    assert table.creature("bran").aiming_at == table.one(Creature, name="Goblin 3").key


@pytest.mark.main_path
def test_defending_dropping_and_rescuing(table, sit, goblins):
    table.give("bran", "Shield")
    table.set(table.creature("bran"), hp=50, max_hp=50)
    table.do(damage, ["odo"], "10")
    table.do(roll_wound, table.prompt("odo"), dice=[3, 1, 1, 1, 5])
    alex = sit(table.alex)
    within(2, alex, "1 Grit, within 5 ft", shows="stabilizes Odo")

    group = table.one(Group)
    table.visitor(table.gm).send("assail", group.key, **dict.fromkeys(group.members[:3], "bran"))
    alex.reload()
    expect(alex.locator("#dock")).to_contain_text("2 more waiting")
    within(1 + 1, alex, "Real die", 2, shows="Imp 1 hits Bran")
    within(1, alex, "Sunder the shield", shows="sundered")
    within(1, alex, "Defend", shows="(is hit|fends off).*Imp 2")
    table.do(damage, ["bran"], "50")
    alex.reload()
    expect(alex.locator("#dock")).to_contain_text("Table of Wounds")
    within(1, alex, "Roll the wound", shows="Wounds|dead")


@pytest.mark.parametrize("text", ["100%", "200%"])
def test_questions_queue_and_never_cover_the_hit_points(table, sit, text):
    for threat in ("poison", "breath", "wands", "spells"):
        table.do(ask_for_roll, ["bran"], Ask(threat))
    for _ in range(5):
        table.do(jot, "A long whisper. " * 20, table.alex.key)
    alex = sit(table.alex)
    alex.evaluate("size => document.documentElement.style.fontSize = size", text)
    questions = alex.locator("#dock .prompt:visible")
    expect(questions).to_have_count(1)
    expect(questions).to_contain_text("poison")
    expect(questions.get_by_role("button", name="Roll", exact=True)).to_be_in_viewport(ratio=1)
    alex.get_by_text("3 more waiting").click()
    expect(questions).to_have_count(4)
    for scrolled in (0, 300):
        alex.evaluate("y => scrollTo(0, y)", scrolled)
        assert alex.locator("#own-hp").evaluate(ON_TOP)
    assert fits_the_screen(alex)


def test_a_level_a_recap_and_a_note_wait_on_any_page_until_dismissed(table, sit):
    alex = sit(table.alex)
    with alex.expect_navigation():
        alex.get_by_role("link", name="Gear").click()
    alex.evaluate(SLEEP, True)
    table.do(add_xp, "bran", 2500)
    table.do(write_up_session, table.game.session_key, {"recap": "We won.", "published": True})
    table.do(jot, "The ferryman casts no shadow.", table.alex.key)
    alex.evaluate(SLEEP, False)
    notices = alex.locator("#notices > :visible")
    expect(notices).to_contain_text(["recap of session 1", "earned level 2", "casts no shadow"])
    expect(alex).to_have_title(re.compile(r"\(3\) News"))

    alex.get_by_role("button", name="Dismiss the note").click()
    with alex.expect_navigation():
        alex.get_by_role("link", name="Read").click()
    expect(alex.get_by_text("We won.", exact=True)).to_be_visible()
    expect(notices).to_have_text([re.compile(r"earned level\s2")])
    press(alex, "Level up")
    expect(alex.get_by_role("dialog")).to_contain_text("Fighter 2")
    expect(notices).to_have_count(0)
