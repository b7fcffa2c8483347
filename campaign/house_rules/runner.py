"""Playing a rule: facts in, and each thing that comes of it carried out before the next."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from campaign.characters.models import Item
from campaign.core.act import Act
from campaign.core.records import Records
from campaign.house_rules.book import Listed, rules_for
from campaign.house_rules.effects import carry_out
from campaign.house_rules.facts import GameFacts
from campaign.house_rules.questions import answer_at_once, ask
from campaign.house_rules.run import (
    MOST_DEPTH,
    MOST_REPEATS,
    MOST_STEPS,
    Held,
    Run,
    chain_of,
    find,
    stop_runaway,
    tell,
)
from campaign.house_rules.tallies import count_a_use, times_used
from rules.dice import Dice
from rules.house import running
from rules.house.facts import Detail, Event, Occasion
from rules.house.happenings import Cannot, Happening, RanAway, Shown, Threw, Used, Waiting
from rules.house.questions import Answer

WAYS = ("melee", "thrown", "missile")


@dataclass
class Played:
    held: Held | None = None
    # Whether what it holds must go on waiting.
    waits: bool = False
    # The words of each row that it rolled.
    rows: list[str] = field(default_factory=list)


def hear(act: Act, occasion: Occasion, item: Item | None = None) -> None:
    for each in listening(act, occasion, item):
        play(act, each, occasion, item)


def listening(act: Act, occasion: Occasion, item: Item | None = None) -> Iterator[Listed]:
    """Each is weighed only once the one before it has been played."""
    facts = GameFacts(act, creature := find(act, occasion.who))
    for each in rules_for(act, occasion.event, creature, item):
        if not chain_of(act).is_stopped and applies(act, each, occasion, facts):
            yield each


def applies(
    records: Records, listed: Listed, occasion: Occasion, facts: GameFacts | None = None
) -> bool:
    facts, limit = facts or GameFacts(records), listed.rule.limit
    creature = facts.profile(occasion.who).creature if occasion.who else None
    used = times_used(records, creature, listed.name, limit.per) if limit else 0
    return running.applies(listed.rule, occasion, facts, used)


def play(
    act: Act,
    listed: Listed,
    occasion: Occasion,
    item: Item | None = None,
    held: Held | None = None,
    *,
    announced: bool = False,
) -> Played:
    rule, chain = listed.rule, chain_of(act)
    run = Run(
        rule.title,
        occasion.event,
        occasion.who,
        occasion.foe,
        listed.name,
        listed.key,
        listed.secret,
        per=rule.limit.per if rule.limit else None,
        item=item.key if item else "",
        way=next((way for way in WAYS if way in occasion.tags), ""),
        natural=occasion.details.get(Detail.NATURAL, 0),
        depth=chain.depth + 1,
        held=held,
    )
    chain.repeats[again := (listed.name, run.event, run.who, run.foe, act.now)] += 1
    with chain.within(run):
        if announced:
            tell(act, run, "said", run.who)
        if run.depth > MOST_DEPTH:
            stop_runaway(act, run, f"Rules had set off rules {MOST_DEPTH} deep.")
        elif chain.repeats[again] > MOST_REPEATS:
            stop_runaway(act, run, f"It came up {MOST_REPEATS} times with no time passing.")
        return _drive(act, run, running.start(rule, occasion, *_means(act, run)))


def go_on(act: Act, run: Run, place: dict[str, Any], answer: Answer) -> Played:
    with chain_of(act).within(run):
        act.involve(*filter(None, (find(act, run.who), find(act, run.foe))))
        return _drive(act, run, running.resume(place, answer, *_means(act, run)))


def _means(act: Act, run: Run) -> tuple[GameFacts, Dice, Dice]:
    facts = GameFacts(act, dropped=run.who if run.event == Event.DROPS else "")
    return facts, act.secret_dice if run.secret else act.dice, act.secret_dice


def _drive(act: Act, run: Run, happenings: Iterator[Happening]) -> Played:
    chain, played, strands = chain_of(act), Played(), [happenings]
    while strands and not chain.is_stopped:
        chain.steps += 1
        if chain.steps > MOST_STEPS:
            stop_runaway(act, run, f"One tap had set off {MOST_STEPS:,} steps.")
        elif (happening := next(strands[-1], None)) is None:
            strands.pop()
        elif not isinstance(happening, Waiting):
            _take(act, run, happening, played)
        elif (answer := answer_at_once(act, run, happening.question)) is not None:
            strands.append(running.resume(happening.place, answer, *_means(act, run)))
        else:
            ask(act, run if happening.holds else run.forked(), happening)
            played.waits |= happening.holds
    played.held = run.held
    return played


def _take(act: Act, run: Run, happening: Happening, played: Played) -> None:
    match happening:
        case Shown(who, text, secret):
            tell(act, run, "said", who, secret=secret, text=text)
        case Threw(who, label, rolled, modifiers, text, secret):
            played.rows += [text] if text else []
            kind = "fate" if run.event == Event.DROPS else "said"
            told = {"label": label, "rolled": rolled, "modifiers": modifiers, "text": text}
            tell(act, run, kind, who, secret=secret, **told)
        case Cannot(who, reason):
            tell(act, run, "cannot", who, reason=reason)
        case RanAway(reason):
            stop_runaway(act, run, reason)
        case Used(who):
            if run.per:
                count_a_use(act, find(act, who), run.name, run.per)
        case _:
            carry_out(act, run, happening)
