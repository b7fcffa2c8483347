import pytest

from campaign.core.actions.notes import GM_ONLY, jot, roll_dice
from campaign.core.actions.undo import undo
from campaign.play.actions import harm, rolls, wound_rolls
from campaign.play.rolls import Ask
from campaign.tabletop.actions.conditions import add_condition
from campaign.tabletop.actions.timers import add_timer
from campaign.tabletop.models import Condition, Prompt, Timer, Wound
from rules.effects import Effect
from rules.time import TURN
from tests.access.routes import APPS


@pytest.fixture
def rows(table):
    """Puts the table in mid-play, with secrets planted, and names a row of each kind."""
    table.in_session()
    planted = {name: key for app in APPS for name, key in app.plant(table).items()}
    table.do(jot, "SECRET note", GM_ONLY)
    table.do(jot, "SECRET whisper", table.bea.key)
    table.do(roll_dice, "1d6", "SECRET roll", GM_ONLY)
    table.do(add_timer, "SECRET mistake", TURN, secret=True)
    table.do(undo, table.last_deed)
    table.do(add_timer, "SECRET patrol", TURN, secret=True)
    table.do(add_condition, ["bran"], Effect("Cursed"))
    table.do(harm.damage, ["odo"], "10")
    table.do(wound_rolls.roll_wound, table.prompt("odo"), dice=[3, 1, 1, 1, 5])
    table.do(rolls.make_roll, "bran", Ask("fear"), dice=[5])
    table.do(rolls.ask_for_roll, ["bran"], Ask("breath"))
    table.do(harm.damage, ["bran"], "10")
    for app in APPS:
        if hasattr(app, "finish"):
            app.finish(table, planted)
    return {
        **planted,
        "entry": table.last_deed,
        "condition": table.one(Condition).key,
        "wound": table.one(Wound).key,
        "timer": table.one(Timer, kind="custom").key,
        **{prompt.kind: prompt.key for prompt in table.all(Prompt, creature__key="bran")},
    }
