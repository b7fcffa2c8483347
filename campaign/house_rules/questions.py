"""Putting a rule's questions. Each is an ordinary prompt or timer, which holds the rule's place."""

from dataclasses import dataclass, field, replace
from typing import Any

from campaign.characters.party import character_of, has_left
from campaign.core.act import Act
from campaign.core.codec import from_data, stored_as, to_data
from campaign.fights.actions.effects import foe_saves
from campaign.fights.actions.morale import holds, subjects_of
from campaign.fights.sides import group_of
from campaign.house_rules.models import Deferral
from campaign.house_rules.run import Run, find, tell
from campaign.play import rolls
from campaign.play.rolls import Ask, Stakes
from campaign.play.trials import trial_for
from campaign.tabletop.models import Creature, Prompt
from campaign.tabletop.prompts import Waiting as Prompts
from campaign.tabletop.prompts import open_prompt
from campaign.tabletop.timers import Due, start_timer
from rules.house.facts import Event
from rules.house.happenings import Waiting
from rules.house.periods import Lasting, Period
from rules.house.questions import AskNumber, Check, Choose, Later, Offer, Pick, Question, Save
from rules.house.steps import MORALE
from rules.rolls import attempt
from rules.time import LONGEST_SPAN, ROUND, TURN, WEEK, next_morning

# The kind of a roll's stakes, when a rule has asked for it.
RULE = "rule"
NO_MORALE = "Only a foe or a retainer who is still fighting checks morale."
SPANS = {Period.ROUND: ROUND, Period.TURN: TURN, Period.WEEK: WEEK}
# These end with something other than the clock.
DEFERRED = (Period.FIGHT, Period.SESSION, Period.LEVEL)
OFFER, CHOICE, NUMBER, PICK, DUE = "offer", "choice", "number", "pick", "due"


@stored_as("run place holds_a_hit could_kill")
@dataclass(frozen=True)
class Bookmark:
    """Where a rule has got to. Its place holds its text, so editing the rule strands nothing."""

    run: Run
    place: dict[str, Any]
    # Further attacks on the same creature wait for the answer.
    holds_a_hit: bool = False
    could_kill: bool = False


@stored_as("form who text options least most")
@dataclass(frozen=True)
class Query:
    """A question that is not a roll. A pick's options are creatures' keys."""

    form: str
    who: str
    text: str
    options: tuple[str, ...] = field(default=())
    least: int = 0
    most: int = 0


def bookmark_in(terms: dict[str, Any]) -> Bookmark:
    return from_data(terms, Bookmark)


def query_in(prompt: Prompt) -> Query:
    return from_data(prompt.data["query"], Query)


def span_of(act: Act, lasting: Lasting) -> int | None:
    """None if it has no end, or ends with something other than the clock."""
    if lasting.rounds:
        return min(max(lasting.rounds.total, ROUND), LONGEST_SPAN)
    if lasting.until == Period.DAY:
        return next_morning(act.now) - act.now
    return SPANS.get(lasting.until) if lasting.until else None


def defer(creature: Creature | None, lasting: Lasting, data: dict[str, Any]) -> None:
    if lasting.until in DEFERRED:
        Deferral(creature=creature, until=str(lasting.until), data=data).save()


def answer_at_once(act: Act, run: Run, question: Question) -> bool | None:
    """Only a living character's player is asked to roll."""
    if not isinstance(question, Save | Check):
        return None
    if isinstance(question, Check) and question.ability == MORALE:
        return _keeps_nerve(act, run, question.who)
    creature, roll = find(act, question.who), _as_ask(run, question)
    if creature and creature.removed:
        return True
    if creature and character_of(act, creature):
        if not creature.is_dead:
            return None
        thrown = attempt(trial_for(act, creature, roll), act.dice, creature.name)
        rolls.call(act, creature, roll.label, thrown, Stakes())
        return thrown.succeeds
    if creature is None:
        tell(act, run, "cannot", "", reason=f"There is nobody to make the {roll.label}.")
        return True
    # A monster has no scores, so it saves as it would against a spell.
    return foe_saves(act, creature, Ask("spells", None, roll.modifier) if roll.is_check else roll)


def _keeps_nerve(act: Act, run: Run, who: str) -> bool:
    """It is their own check, at their group's score."""
    creature = act.get(Creature, who, even_removed=True)
    group = group_of(act, creature)
    for each in subjects_of(act, [group.key if group else who]):
        return holds(act, replace(each, name=creature.name, creatures=[creature]))
    tell(act, run, "cannot", who, reason=NO_MORALE)
    return True


def ask(act: Act, run: Run, waiting: Waiting) -> None:
    question = waiting.question
    holds_a_hit = bool(run.held and run.held.hit)
    bookmark = Bookmark(run, waiting.place, holds_a_hit, waiting.could_kill)
    match question:
        case Later(who, lasting):
            _put_off(act, bookmark, _in_play(act, who), lasting)
        case Save() | Check():
            _ask_to_roll(act, bookmark, question)
        case Offer(who, text):
            put(act, bookmark, Query(OFFER, who, text))
        case Choose(who, text, options):
            put(act, bookmark, Query(CHOICE, who, text, options))
        case AskNumber(who, text, least, most):
            put(act, bookmark, Query(NUMBER, who, text, least=least, most=most))
        case Pick(who, text, among, most):
            put(act, bookmark, Query(PICK, who, text, among, 1, most))


def put(act: Act, bookmark: Bookmark, query: Query) -> None:
    """The GM answers for foes, for the dead, and for nobody in particular."""
    creature = _in_play(act, query.who)
    gm_only = query.form == DUE or not (creature and character_of(act, creature))
    # Only the GM can have aimed at someone hidden.
    gm_only |= query.form == PICK and any(
        each.hidden for key in query.options if (each := find(act, key))
    )
    # A question with no words of its own goes by the rule's title.
    if bookmark.run.secret and not gm_only and query.text.rstrip("?") == bookmark.run.title:
        query = replace(query, text="Will you?" if query.form == OFFER else "Which?")
    # A skipped offer is only a chance let go by, so time need not wait for it.
    is_held = bookmark.could_kill and (query.form != OFFER or bookmark.run.event == Event.DROPS)
    open_prompt(
        Prompts.RULE,
        creature,
        holds_clock=is_held,
        gm_only=gm_only,
        query=query,
        **to_data(bookmark),
    )
    tell(act, bookmark.run, "asked", query.who, secret=gm_only, text=query.text)


def _in_play(act: Act, who: str) -> Creature | None:
    """Prompts and timers do not outlast their creature, so those for the dead have none."""
    creature = find(act, who)
    return creature if creature and not (creature.is_dead or has_left(act, creature)) else None


def _as_ask(run: Run, question: Save | Check, stakes: Stakes | None = None) -> Ask:
    what = question.threat if isinstance(question, Save) else question.ability
    return Ask(what, None, question.modifier, stakes or Stakes(), run.public_title)


def _ask_to_roll(act: Act, bookmark: Bookmark, question: Save | Check) -> None:
    creature = act.get(Creature, question.who, even_removed=True)
    roll = _as_ask(bookmark.run, question, Stakes(RULE, to_data(bookmark), bookmark.could_kill))
    rolls.ask_of(creature, roll)
    told = {"label": roll.label, "modifier": roll.modifier, "why": roll.why}
    act.log("play.asked", creature, names=[creature.name], **told)  # type: ignore[arg-type]


def _put_off(act: Act, bookmark: Bookmark, creature: Creature | None, lasting: Lasting) -> None:
    data = to_data(bookmark)
    if (span := span_of(act, lasting)) is None:
        defer(creature, lasting, data)
    else:
        label = bookmark.run.title[:80]
        start_timer(act, Due.RULE, label, span, creature=creature, secret=True, data=data)
    run = bookmark.run
    tell(act, run, "later", run.who, secret=True, span=span, until=lasting.until)
