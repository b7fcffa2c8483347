"""How to make up arguments for each action. A test fails until a new action is listed here."""

from datetime import date

from campaign.accounts.actions import seats
from campaign.characters.actions import overrides, paper, players
from campaign.characters.models import Character
from campaign.core.actions import corrections, notes, undo
from campaign.play.actions import (
    clock,
    dying,
    grit,
    harm,
    help,
    options,
    rest,
    rolls,
    wine,
    wound_rolls,
)
from campaign.play.rolls import Ask
from campaign.play.trials import Adjustment
from campaign.sessions.actions import start_and_end
from campaign.tabletop.actions import conditions, prompts, timers, wounds
from campaign.tabletop.models import Condition, Creature, Prompt, Timer, Wound
from rules.abilities import ABILITIES
from rules.blueprint import Paper
from rules.effects import Effect
from rules.options import PRESETS
from rules.time import DAY, HOUR, TURN
from tests.properties.call import call, prompt
from tests.support.gather import modules_named

# An app's tests list its actions in a moves.py of their own.
APPS = modules_named("moves", but="properties")

# Undo never captures who gets in, and undo itself is what the properties test.
OUTSIDE_UNDO = {
    corrections.amend, seats.add_seat, seats.answer_knock, seats.reset_join_link,
    seats.reset_link, seats.revoke_seat, undo.redo, undo.undo,
    *(action for app in APPS for action in getattr(app, "OUTSIDE_UNDO", ())),
}  # fmt: skip


def span(w):
    return w.pick(1, 1, 7, 30, TURN, TURN, 3 * TURN, 9 * HOUR, 2 * DAY)


def ask(w):
    return Ask(w.pick("poison", "fear", "str", "dex"))


def pair(w):
    return call(w.row(Creature, hp__lte=0), w.who)


def correction(w):
    return w.pick(
        lambda: call(Creature, w.who, {"hp": w.pick(-2, 0, 5)}),
        lambda: call(Creature, w.who, {"state": w.pick("up", "dying", "dead")}),
        lambda: call(Creature, w.row(Creature, removed=True), {"removed": False}),
        lambda: call(Character, w.row(Character), {"dexterity": w.pick(3, 18)}),
        lambda: call(Timer, w.row(Timer), {"due": w.now + w.pick(-5, 5)}),
    )()


def removal(w):
    model = w.pick(Character, Timer, Wound, Condition)
    return call(model, w.row(model))


MOVES = {
    **{action: move for app in APPS for action, move in app.MOVES.items()},
    corrections.correct: correction,
    corrections.remove: removal,
    notes.jot: lambda w: call("A note."),
    notes.rule: lambda w: call("Rope frays.", date(2030, 1, 1), secret=w.maybe),
    notes.roll_dice: lambda w: call("2d6"),
    timers.add_timer: lambda w: call("Torch", span(w), secret=w.maybe, repeats=w.maybe),
    timers.change_timer: lambda w: call(w.row(Timer), span(w), w.maybe),
    conditions.add_condition: lambda w: call(
        w.some,
        Effect("Hexed", saves=-1, soak=w.pick(0, 1)),
        w.pick("", "", "helpless"),
        w.pick(None, span(w)),
    ),
    conditions.end_condition: lambda w: call(w.row(Condition)),
    wounds.add_wound: lambda w: call(w.who, w.pick("Broken Bone", "Fatal Wound"), "chest", span(w)),
    wounds.heal_wound: lambda w: call(w.row(Wound)),
    prompts.dismiss: lambda w: call(w.row(Prompt)),
    paper.type_in: lambda w: call(
        Paper("Tam", "thief", 2, dict.fromkeys(ABILITIES, 12), w.pick(-1, 3, 6), 6, worn=("Helm",))
    ),
    players.claim: lambda w: call(w.who),
    players.hand_over: lambda w: call(w.who, w.pick("", "seatalex"), for_the_evening=w.maybe),
    players.mark_here: lambda w: call(w.who, here=w.maybe),
    overrides.override: lambda w: call(w.who, w.pick("defense", "save_death"), w.pick(None, 4)),
    harm.damage: lambda w: call(w.some, w.pick("1", "1d6", "2d6", "10")),
    harm.heal: lambda w: call(w.some, "1d6", magical=w.maybe),
    rolls.make_roll: lambda w: call(w.who, ask(w), Adjustment(w.pick(0, 2))),
    rolls.ask_for_roll: lambda w: call(w.some, ask(w)),
    rolls.answer_roll: prompt("asked"),
    rolls.apply_wounds: lambda w: call(w.row(Prompt, kind="asked"), [w.row(Wound)]),
    rolls.answer_for_everyone: lambda w: call(),
    rolls.keep: prompt("pending"),
    rolls.reroll: prompt("pending"),
    rolls.declare: lambda w: call(w.row(Prompt), success=w.maybe),
    rolls.overrule: lambda w: call(w.entry("play.roll"), success=w.maybe),
    dying.mark_dead: lambda w: call(w.who, "Rocks"),
    dying.let_die: prompt("last_moment"),
    wound_rolls.roll_wound: prompt("wound_roll"),
    wound_rolls.modify_wound_roll: lambda w: call(w.row(Prompt, kind="wound_roll"), 1),
    help.tend: pair,
    help.treat: pair,
    help.spend_grit_to_stabilize: pair,
    help.stop_tending: lambda w: call(w.row(Creature, timers_as_helper__isnull=False)),
    help.stabilize: lambda w: call(w.row(Creature, hp__lte=0)),
    clock.pass_time: lambda w: call(span(w)),
    clock.stop_clock: lambda w: call(),
    clock.set_clock: lambda w: call(w.pick(HOUR, 9 * DAY), w.pick(None, 30)),
    rest.rest: lambda w: call(safe=w.maybe, until_morning=w.maybe),
    wine.drink_wine: lambda w: call(w.who),
    start_and_end.start_session: lambda w: call(date(2030, 1, 1)),
    start_and_end.end_session: lambda w: call(),
    grit.adjust_grit: lambda w: call(w.who, w.pick(1, -1)),
    options.change_options: lambda w: call(
        w.pick({"waking": "rounds"}, {"overnight_healing": "natural"}, {"grit": w.maybe})
    ),
    options.apply_preset: lambda w: call(w.pick(*PRESETS)),
}

# Drawn more often, so that a run gets into trouble and out of it.
COMMON = [harm.damage] * 6 + [clock.pass_time, wound_rolls.roll_wound, help.tend] * 3
COMMON += [action for app in APPS for action in getattr(app, "COMMON", ())]
