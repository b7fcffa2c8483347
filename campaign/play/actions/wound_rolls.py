"""Rolling on the Table of Wounds."""

from campaign.characters.party import own_character
from campaign.characters.sheets import sheet_of
from campaign.core.access import PLAYING
from campaign.core.act import Act
from campaign.core.buttons import button
from campaign.core.events import on
from campaign.core.registry import action
from campaign.play.actions.dying import kill
from campaign.tabletop.actions.conditions import afflict, wake_if_due
from campaign.tabletop.actions.wounds import inflict
from campaign.tabletop.models import Creature, Prompt
from campaign.tabletop.prompts import PROMPT_SKIPPED, Waiting, still_open, subject
from campaign.tabletop.timers import Due, start_timer
from rules import wounds
from rules.effects import HELPLESS, UNCONSCIOUS, Effect
from rules.time import ROUND, TURN, WEEK
from rules.wounds import Result, WoundRoll


@button(PLAYING)
def roll_wound(act: Act, key: str) -> None:
    prompt = still_open(act, key, Waiting.WOUND_ROLL)
    creature = subject(prompt)
    roll = wounds.roll_wound(
        act.dice,
        act.rules,
        earlier_rolls=creature.wound_rolls,
        modifier=prompt.data["modifier"],
        helm=bool(sheet_of(act, own_character(act, act.by, creature.key)).worn("helm")),
    )
    fatal = roll.result == Result.FATAL_WOUND
    countdown = wounds.roll_countdown(act.secret_dice) if fatal else None
    prompt.delete()
    creature.wound_rolls += 1
    creature.first_aids += 1
    creature.save()
    act.log(
        "play.wound_roll",
        creature,
        who=creature.name,
        roll=roll,
        name=wounds.wound_name(roll.result, roll.location),
        gm={"countdown": countdown},
    )
    _suffer(act, creature, roll, countdown.total if countdown else 0)


@action
def modify_wound_roll(act: Act, key: str, by: int) -> None:
    prompt = still_open(act, key, Waiting.WOUND_ROLL)
    prompt.data = {"modifier": prompt.data["modifier"] + by}
    prompt.save()
    act.log("play.wound_modifier", subject(prompt), who=subject(prompt).name, **prompt.data)


@on(PROMPT_SKIPPED, Waiting.WOUND_ROLL)
def go_unwounded(act: Act, prompt: Prompt) -> None:
    """They are down all the same, with no rounds to wait out."""
    creature = subject(prompt)
    creature.first_aids += 1
    creature.save()
    wake_if_due(act, creature)


def _suffer(act: Act, creature: Creature, roll: WoundRoll, turns_to_live: int) -> None:
    if roll.kills:
        grisly = roll.result == Result.GRISLY_DEATH
        cause = "A Grisly Death" if grisly else "Killed outright"
        kill(creature, cause, body_destroyed=grisly)
    if roll.rounds_out:
        stunned = roll.result == Result.STUNNED
        afflict(
            act,
            creature,
            Effect("Stunned" if stunned else "Knocked out"),
            roll.rounds_out.total * ROUND,
            leaves=HELPLESS if stunned else UNCONSCIOUS,
            from_wound=True,
        )
    if roll.weeks:
        span = roll.weeks.total * WEEK
        fatal = bool(turns_to_live)
        usual = wounds.usual_wound(roll.result, roll.location)
        wound = inflict(act, creature, usual.name, span, penalty=usual.penalty, incapacitates=fatal)
        if fatal:
            wound.untreated = True
            wound.save()
            left = turns_to_live * TURN
            start_timer(
                act, Due.BLEEDING, "Death", left, creature=creature, wound=wound, secret=True
            )
