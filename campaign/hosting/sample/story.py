from datetime import date, timedelta

from campaign.core.actions.notes import GM_ONLY, jot, roll_dice
from campaign.hosting.sample.scripted_gm import ScriptedGm
from campaign.play.actions import clock, harm, help, rolls, wine, wound_rolls
from campaign.play.rolls import Ask
from campaign.sessions.actions import start_and_end
from campaign.sessions.actions.writing import add_note, write_up_session
from campaign.sessions.models import PlaySession
from campaign.tabletop.actions.conditions import add_condition
from campaign.tabletop.actions.timers import add_timer
from campaign.tabletop.actions.wounds import add_wound
from rules.effects import Effect
from rules.time import DAY, HOUR, TURN, read_moment
from rules.wounds import Result

RECAP = (
    "We left [[Fenwick Ferry]] at dawn, found the first barrow open, and lost [[Durgan]] to "
    "its crypt."
)
PREP = "The guardroom is next. If they parley, the goblins name [[The Reeve of Bones]]."


def begin(gm: ScriptedGm) -> None:
    gm.do(clock.set_clock, read_moment("Day 23, 13:40"), session_number=13)
    gm.do(start_and_end.start_session, date.today() - timedelta(weeks=1))
    last = PlaySession.objects.get(campaign=gm.gm.campaign).key
    gm.do(start_and_end.end_session)
    gm.do(write_up_session, last, {"recap": RECAP, "published": True})
    gm.as_player("Bea").do(add_note, last, "Nobody is to mention the *eels* again.")
    gm.do(write_up_session, "", {"prep": PREP})


def play(gm: ScriptedGm) -> None:
    bran, mira, odo, hob, vex = map(gm.key, ("Bran", "Mira", "Odo", "Hob", "Vex"))
    gm.do(add_wound, bran, Result.BROKEN_BONE, "right leg", 5 * DAY)
    gm.do(start_and_end.start_session, date.today())

    gm.do(add_timer, "The patrol returns", 8 * TURN, secret=True)
    gm.do(jot, "The third stair is a pressure plate.", GM_ONLY)

    gm.rolling(3, 2).do(harm.damage, [bran, hob, vex], "2d6")
    gm.do(harm.damage, [odo], "12")
    # A broken left arm: out for 7 rounds, and 6 weeks to mend.
    gm.as_player("Cam").rolling(7, 3, 3, 4, 1, 2, 3).do(wound_rolls.roll_wound, gm.prompt("Odo"))
    gm.as_player("Bea").do(help.tend, odo, mira)
    gm.rolling(4).do(clock.pass_time, TURN)
    gm.as_player("Eli").rolling(2).do(wine.drink_wine, hob)
    gm.do(clock.pass_time, 3 * TURN)

    gm.do(rolls.ask_for_roll, [mira, gm.key("Ysolde")], Ask("poison"))
    gm.as_player("Dee").rolling(1).do(rolls.answer_roll, gm.prompt("Ysolde"))
    gm.as_player("Bea").rolling(4).do(rolls.answer_roll, gm.prompt("Mira"))
    gm.as_player("Bea").rolling(15).do(rolls.reroll, gm.prompt("Mira"))
    gm.do(add_condition, [gm.key("Ysolde")], Effect("Poisoned", attack=-2), span=2 * HOUR)
    gm.rolling(4, 5).do(roll_dice, "2d6", "the hermit's mood")
