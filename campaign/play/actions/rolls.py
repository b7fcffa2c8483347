"""Saves and checks."""

from collections.abc import Sequence
from dataclasses import replace

from campaign.characters.party import find_character, own_character, own_creature
from campaign.core.access import GM, PLAYING
from campaign.core.act import Act
from campaign.core.buttons import button
from campaign.core.codec import from_data
from campaign.core.registry import Phase, action, step
from campaign.play import rolls
from campaign.play.grit import change_grit, usable_grit
from campaign.play.nursing import take_action
from campaign.play.rolls import Ask, Outcome, Stakes
from campaign.play.trials import UNADJUSTED, Adjustment, ticked_on, trial_for
from campaign.tabletop.health import Health
from campaign.tabletop.models import Creature, Prompt
from campaign.tabletop.prompts import Waiting, prompts_of_kind, still_open, subject
from rules.refusal import Refusal
from rules.rolls import reroll as rerolled


@action
def make_roll(act: Act, key: str, ask: Ask, adjustment: Adjustment = UNADJUSTED) -> None:
    creature = own_character(act, act.by, key).creature
    if prompt := rolls.asked_for(act, creature, ask.what):
        _answer(act, prompt, adjustment, ask.ability)
    else:
        _roll(act, creature, ask, adjustment)


@action
def ask_for_roll(act: Act, keys: Sequence[str], ask: Ask) -> None:
    creatures = [find_character(act, key).creature for key in keys]
    for creature in creatures:
        rolls.ask_of(creature, ask)
    names = [creature.name for creature in creatures]
    act.log("play.asked", *creatures, names=names, label=ask.label, modifier=ask.modifier)


@action
def answer_roll(act: Act, key: str, adjustment: Adjustment = UNADJUSTED) -> None:
    _answer(act, own_prompt(act, key, Waiting.ASKED), adjustment)


@action
def apply_wounds(act: Act, key: str, wounds: Sequence[str]) -> None:
    """To a roll that has been asked for, whoever then rolls it."""
    prompt = own_prompt(act, key, Waiting.ASKED)
    creature = subject(prompt)
    applied = [wound for wound in Health(act, creature).wounds if wound.key in wounds]
    keys, names = [wound.key for wound in applied], [wound.name for wound in applied]
    if keys != list(ticked_on(prompt).wounds):
        prompt.data = prompt.data | {"wounds": keys}
        prompt.save()
        label = rolls.asked(prompt).label
        act.log("play.wounds_applied", creature, who=creature.name, label=label, names=names)


@button(GM)
def answer_for_everyone(act: Act) -> None:
    """Roll all that has been asked, and call it all, so that the table need not wait."""
    while waiting := rolls.routine_prompts(act):
        rolls.ROUTINES[waiting[0].kind].answer(act, waiting[0])


@button(PLAYING)
def keep(act: Act, key: str) -> None:
    rolls.call_pending(act, own_prompt(act, key, Waiting.PENDING))


@button(PLAYING)
def reroll(act: Act, key: str) -> None:
    prompt = own_prompt(act, key, Waiting.PENDING)
    creature, (roll, stakes) = subject(prompt), rolls.pending(prompt)
    roll = rerolled(roll, usable_grit(act, creature), act.dice, creature.name)
    change_grit(act, creature, -1)
    # The new die gets a new prompt, so a late tap meant for the old one costs nothing.
    prompt.delete()
    rolls.hold_or_call(act, creature, roll, stakes)


@action
def declare(act: Act, key: str, *, success: bool) -> None:
    """The GM settles a roll that is still open."""
    prompt = still_open(act, key, Waiting.ASKED, Waiting.PENDING)
    if prompt.kind == Waiting.PENDING:
        rolls.call_pending(act, prompt, declared=success)
        return
    ask = rolls.asked(prompt)
    prompt.delete()
    rolls.call(act, subject(prompt), ask.label, None, ask.stakes, declared=success)


@action
def overrule(act: Act, key: str, *, success: bool) -> None:
    """The GM reverses a roll that has been called. `key` is its entry in the log."""
    standing = act.campaign.entries.filter(kind__in=("play.roll", "play.overruled"), undone=False)
    entry = standing.filter(key=key).first()
    if entry is None:
        raise Refusal("That roll has been undone.")
    creature = act.get(Creature, entry.about)
    stakes = from_data(entry.gm_data["stakes"], Stakes)
    if stakes.kind and stakes.kind not in rolls.ROLL_OVERRULED.kinds:
        raise Refusal("That roll has had its effect. Undo it, then declare the result.")
    # Every ruling on a roll names the line that it began with, and the last of them stands.
    first = standing.filter(key=entry.gm_data.get("of", key)).first() or entry
    last = standing.filter(gm_data__of=first.key).order_by("pk").last() or first
    if last.data["succeeded"] == success:
        raise Refusal(f"That roll already stands as a {'success' if success else 'failure'}.")
    act.log(
        "play.overruled",
        creature,
        who=creature.name,
        label=entry.data["label"],
        succeeded=success,
        gm={"stakes": stakes, "of": first.key},
    )
    outcome = Outcome(creature, success, None, stakes, rolled_at=first.moment)
    rolls.ROLL_OVERRULED.announce(act, outcome)


@step(Phase.CONSEQUENCES)
def call_rolls_beyond_grit(act: Act) -> None:
    for prompt in prompts_of_kind(act, Waiting.PENDING):
        creature = subject(prompt)
        if not creature.is_dead and not usable_grit(act, creature):
            rolls.call_pending(act, prompt)
            return


def own_prompt(act: Act, key: str, kind: str) -> Prompt:
    prompt = still_open(act, key, kind)
    own_creature(act, act.by, subject(prompt).key)
    return prompt


def _answer(
    act: Act, prompt: Prompt, adjustment: Adjustment | None = None, ability: str | None = None
) -> None:
    """No ability helps a death save, whichever is chosen."""
    ask = rolls.asked(prompt)
    if ability is not None and not ask.stakes.lethal:
        ask = replace(ask, ability=ability)
    prompt.delete()
    _roll(act, subject(prompt), ask, adjustment or ticked_on(prompt), by_request=True)


def _roll(
    act: Act, creature: Creature, ask: Ask, adjustment: Adjustment, *, by_request: bool = False
) -> None:
    if creature.is_dead and not act.by_gm:
        raise Refusal(f"{creature} is dead.")
    was_alive = not creature.is_dead
    rolls.call_earlier_roll(act, creature)
    if was_alive and creature.is_dead:
        return
    if ask.is_check and not by_request:
        take_action(act, creature)
    rolls.throw(act, creature, trial_for(act, creature, ask, adjustment), ask.stakes)


rolls.ROUTINES[Waiting.ASKED] = rolls.Routine(2, _answer)
rolls.ROUTINES[Waiting.PENDING] = rolls.Routine(3, rolls.call_pending)
