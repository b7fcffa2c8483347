"""Who is meant by “the targets”, “two foes at random” or “2d8 hit dice of foes”."""

from dataclasses import replace

from rules.expressions import Pool
from rules.house.facts import Event, Facts, Figure, Group
from rules.house.steps import Crowd
from rules.house.values import Whom
from rules.house.working import Working

# Here the target is the foe, and if nobody knows who that was, nobody is asked.
FOUGHT = (Event.HITS, Event.IS_HIT, Event.WILL_BE_HIT, Event.IS_HURT)


def needs_targets(crowd: Crowd, work: Working) -> bool:
    if crowd.among != Whom.TARGETS or work.occasion.event in FOUGHT:
        return False
    return not work.occasion.targets and not work.key_of(Whom.TARGETS)


def members(crowd: Crowd, work: Working) -> list[str]:
    if isinstance(crowd.among, Group):
        keys = list(work.facts.group(work.who, crowd.among))
    elif crowd.among == Whom.TARGETS and work.occasion.targets:
        keys = list(work.occasion.targets)
    else:
        keys = [key] if (key := work.key_of(crowd.among)) else []
    if crowd.where:
        return [key for key in keys if replace(work, who=key).holds(crowd.where)]
    return keys


def at_random(keys: list[str], most: int, work: Working) -> list[str]:
    left = list(keys)
    return [left.pop(_one_of(len(left), work)) for _ in range(min(most, len(keys)))]


def weakest(keys: list[str], budget: int, facts: Facts) -> list[str]:
    """As many as a budget of hit dice covers."""
    taken = []
    for key in sorted(keys, key=lambda key: facts.figure(key, Figure.HD)):
        budget -= max(facts.figure(key, Figure.HD), 1)
        if budget >= 0:
            taken.append(key)
    return taken


def _one_of(count: int, work: Working) -> int:
    return work.rolled(Pool(1, count), "who").total - 1 if count > 1 else 0
