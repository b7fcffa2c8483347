"""Going on with a rule that has waited."""

from collections.abc import Sequence

from django.core.exceptions import PermissionDenied

from campaign.characters.party import own_creature
from campaign.core.act import Act
from campaign.core.events import on
from campaign.core.records import Records
from campaign.core.registry import Phase, action, step
from campaign.house_rules.actions.holding import carry_on
from campaign.house_rules.book import Listed
from campaign.house_rules.questions import (
    CHOICE,
    DUE,
    NUMBER,
    OFFER,
    PICK,
    RULE,
    Bookmark,
    Query,
    bookmark_in,
    put,
    query_in,
)
from campaign.house_rules.run import chain_of, find, tell
from campaign.house_rules.runner import go_on
from campaign.play import rolls
from campaign.tabletop.models import Creature, Prompt, Timer
from campaign.tabletop.prompts import PROMPT_SKIPPED, Waiting, prompts_of_kind, still_open
from campaign.tabletop.timers import TIMER_DUE, Due, timers_of_kind
from rules.house.questions import Answer
from rules.refusal import Refusal


@action
def answer(act: Act, key: str, value: Answer) -> None:
    prompt = still_open(act, key, Waiting.RULE)
    if not act.by_gm:
        if prompt.gm_only or not prompt.creature:
            raise PermissionDenied("The GM answers that.")
        own_creature(act, act.by, prompt.creature.key)
    _answer(act, prompt, value)


@on(rolls.ROLL_CALLED, RULE)
def go_on_from_a_roll(act: Act, outcome: rolls.Outcome) -> None:
    resume(act, bookmark_in(outcome.terms), outcome.succeeded)


@on(TIMER_DUE, Due.RULE)
def go_on_later(act: Act, timer: Timer) -> None:
    """The clock stops short of anything that could kill, as it does for a Fatal Wound."""
    bookmark = bookmark_in(timer.data)
    if bookmark.could_kill:
        put(act, bookmark, Query(DUE, bookmark.run.who, "The time has come."))
    else:
        resume(act, bookmark, None)


@on(PROMPT_SKIPPED)
def give_up(act: Act, prompt: Prompt) -> None:
    """The rule ends there, and whatever it kept waiting goes on."""
    if "place" in prompt.terms:
        run = bookmark_in(prompt.terms).run
        carry_on(act, run.held, run.who)


@step(Phase.CONSEQUENCES)
def forget_the_dead(act: Act) -> None:
    for timer in timers_of_kind(act, Due.RULE):
        if timer.creature and timer.creature.is_dead:
            timer.delete()


@step(Phase.TIMERS)
def let_rolls_stand(act: Act) -> None:
    """Time that passes calls a roll, as it does one that waits on Grit."""
    if act.game.heading_for is not None and not any(p.holds_clock for p in act.all(Prompt)):
        for prompt in prompts_of_kind(act, Waiting.RULE):
            if _is_an_offer(prompt) and (held := prompt.data["run"]["held"]) and held["roll"]:
                return _decline(act, prompt)
    return None


def resume(act: Act, bookmark: Bookmark, value: Answer) -> None:
    played = go_on(act, bookmark.run, bookmark.place, value)
    if not played.waits:
        carry_on(act, played.held, bookmark.run.who)


def let_offers_lapse(act: Act, creatures: Sequence[Creature]) -> None:
    """An offer that a blow brought is no use once the fight is over."""
    for prompt in prompts_of_kind(act, Waiting.RULE):
        is_moot = prompt.pk and prompt.creature in creatures and prompt.data["run"]["foe"]
        if is_moot and _is_an_offer(prompt) and not prompt.holds_clock:
            _decline(act, prompt)


def settle_earlier(act: Act, listed: Listed, creature: Creature | None) -> None:
    """A rule that comes round again settles what it asked last time, so that nothing piles up."""

    def is_earlier(prompt: Prompt) -> bool:
        is_its_own = prompt.terms.get("run", {}).get("name") == listed.name
        return is_its_own and prompt.creature == creature and not prompt.holds_clock

    while not chain_of(act).is_stopped and (p := next(filter(is_earlier, act.all(Prompt)), None)):
        if p.kind != Waiting.RULE:
            rolls.ROUTINES[p.kind].answer(act, p)
        else:
            p.delete()


def _answer(act: Act, prompt: Prompt, value: Answer) -> None:
    bookmark, query = bookmark_in(prompt.data), query_in(prompt)
    words = _in_words(act, query, value)
    prompt.delete()
    # With someone choosing each step, a chain of any length is no runaway.
    bookmark.run.depth = chain_of(act).depth + 1
    told = {"text": query.text, "answer": words}
    with chain_of(act).within(bookmark.run):
        tell(act, bookmark.run, "answered", query.who, secret=prompt.gm_only, **told)
    resume(act, bookmark, None if query.form == DUE else value)


def _in_words(act: Act, query: Query, value: Answer) -> str:
    """Refuses an answer that does not fit."""
    if query.form in (OFFER, DUE) and isinstance(value, bool):
        return "Yes" if value else "No"
    if query.form == CHOICE and type(value) is int and 0 <= value < len(query.options):
        return query.options[value]
    if query.form == NUMBER and type(value) is int:
        if not query.least <= value <= query.most:
            raise Refusal(f"Give a number from {query.least:,} to {query.most:,}.")
        return f"{value:,}"
    if query.form == PICK and isinstance(value, list) and set(value) <= set(query.options):
        if not 1 <= len(value) <= query.most:
            raise Refusal(f"Pick from 1 to {query.most}." if query.most > 1 else "Pick one.")
        return ", ".join(each.public_name for key in value if (each := find(act, key)))
    raise Refusal("That is not one of the answers.")


def _is_an_offer(prompt: Prompt) -> bool:
    return query_in(prompt).form == OFFER


def _decline(act: Act, prompt: Prompt) -> None:
    _answer(act, prompt, False)


def _holds_up_play(records: Records, prompt: Prompt) -> bool:
    return _is_an_offer(prompt) and bool(prompt.data["run"]["held"]) and not prompt.holds_clock


rolls.ROUTINES[Waiting.RULE] = rolls.Routine(1, _decline, _holds_up_play)
