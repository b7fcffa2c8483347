"""Morale, for groups and for retainers. Either is a subject, named by its key."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from campaign.characters.models import Character
from campaign.core.act import Act
from campaign.core.records import Records
from campaign.core.registry import Phase, action, step
from campaign.fights.models import Fight, Group
from campaign.fights.sides import (
    group_of,
    groups_of,
    losses_among,
    members_of,
    party_in,
    party_in_the_line,
    running_fights,
    side_of,
    still_fighting,
)
from campaign.play.actions.fates import set_fate
from campaign.tabletop.health import Health
from campaign.tabletop.models import Creature, Prompt
from campaign.tabletop.prompts import Waiting, open_prompt, prompts_of_kind, still_open
from rules import morale
from rules.refusal import Refusal

REASONS = {morale.FIRST_LOSS: "A first loss", morale.HALF: "Half are down"}


@dataclass(frozen=True)
class Subject:
    key: str
    name: str
    score: int
    creatures: list[Creature]


@action
def check_morale(act: Act, keys: Sequence[str], modifier: int = 0) -> None:
    _excuse(act, keys)
    if not (subjects := subjects_of(act, keys)):
        raise Refusal("None of them is still fighting.")
    for each in subjects:
        if not holds(act, each, modifier):
            _break(act, each)


def holds(act: Act, subject: Subject, modifier: int = 0) -> bool:
    # A condition counts when it is on all who are left.
    mood = min(sum(e.morale for e in Health(act, c).all_effects()) for c in subject.creatures)
    check = morale.check(subject.score, modifier + mood, act.dice, subject.name)
    act.log("fights.morale", *subject.creatures, public=False, name=subject.name, check=check)
    return check.holds


@action
def decide_fate(act: Act, key: str, fate: str) -> None:
    prompt = still_open(act, key, Waiting.BROKEN)
    prompt.delete()
    set_fate(act, [creature.key for creature in _left(act, prompt.data["creatures"])], fate)


@step(Phase.CONSEQUENCES)
def watch_morale(act: Act) -> None:
    for fight in running_fights(act):
        for ally in (False, True):
            _count_losses(act, fight, ally=ally)
    for prompt in prompts_of_kind(act, Waiting.MORALE):
        left = subjects_of(act, prompt.data["subjects"])
        _keep_to(act, prompt, [each.key for each in left if _is_engaged(act, each)])
    for prompt in prompts_of_kind(act, Waiting.BROKEN):
        if not _left(act, prompt.data["creatures"]):
            prompt.delete()


def enter(act: Act, groups: Sequence[Group]) -> None:
    """Newcomers owe no check for the losses before they came."""
    for group in groups:
        side = side_of(act, group.fight, ally=group.band.ally)
        group.losses = losses_among(act, members_of(act, group))
        group.mark = morale.mark_reached(losses_among(act, side), len(side))
        act.involve(*groups_of(act, group.fight))
        group.save()
    warn_of_the_timid(act, [group.key for group in groups])


def warn_of_the_timid(act: Act, keys: Collection[str]) -> None:
    for each in subjects_of(act, keys):
        if each.score <= morale.ALWAYS_FLEES:
            _break(act, each, "Morale 2 flees at the first sign of conflict.")


def subjects_of(records: Records, keys: Collection[str]) -> list[Subject]:
    """Only those with someone still fighting."""
    groups = [
        Subject(g.key, monster.name, monster.morale or morale.USUAL, _left(records, g.members))
        for g in records.all(Group)
        if g.key in keys and (monster := g.band.monster)
    ]
    retainers = [
        Subject(each.creature.key, str(each), each.morale, _left(records, [each.creature.key]))
        for each in records.all(Character)
        if each.employer_id and each.creature.key in keys
    ]
    return [subject for subject in (*groups, *retainers) if subject.creatures]


def _left(records: Records, keys: Collection[str]) -> list[Creature]:
    """A named NPC outlasts the fight, and has then left it."""
    named = (each for each in records.all(Creature) if each.key in keys)
    return still_fighting(records, (c for c in named if not c.offstage or group_of(records, c)))


def _is_engaged(records: Records, subject: Subject) -> bool:
    first = subject.creatures[0]
    return first.lost_in_fight is not None or group_of(records, first) is not None


def _count_losses(act: Act, fight: Fight, *, ally: bool) -> None:
    """Each part of a side keeps its own losses, and the worst mark at which it has checked."""
    parts: list[tuple[Fight | Group, list[Creature], list[str]]] = [
        (group, members_of(act, group), [group.key])
        for group in groups_of(act, fight)
        if group.band.ally == ally
    ]
    if ally:
        retainers = [each.creature.key for each in party_in(act, fight) if each.employer_id]
        parts.append((fight, party_in_the_line(act, fight), retainers))
    losses = [losses_among(act, members) for _, members, _ in parts]
    if losses == [row.losses for row, _, _ in parts]:
        return
    act.involve(*groups_of(act, fight))
    mark = morale.mark_reached(sum(losses), sum(len(members) for _, members, _ in parts))
    if due := subjects_of(act, [key for row, _, keys in parts if mark > row.mark for key in keys]):
        _ask(act, due, REASONS[mark])
    for (row, _, _), lost in zip(parts, losses, strict=True):
        row.losses, row.mark = lost, max(mark, row.mark)
        row.save()


def _ask(act: Act, subjects: list[Subject], why: str) -> None:
    """It takes the place of any check that they still owed."""
    keys = [subject.key for subject in subjects]
    _excuse(act, keys)
    open_prompt(Waiting.MORALE, None, gm_only=True, subjects=keys, name=_names(subjects), why=why)


def _excuse(act: Act, keys: Collection[str]) -> None:
    for prompt in prompts_of_kind(act, Waiting.MORALE):
        _keep_to(act, prompt, [key for key in prompt.data["subjects"] if key not in keys])


def _keep_to(act: Act, prompt: Prompt, keys: list[str]) -> None:
    if not keys:
        prompt.delete()
    elif set(keys) != set(prompt.data["subjects"]):
        prompt.data = prompt.data | {"subjects": keys, "name": _names(subjects_of(act, keys))}
        prompt.save()


def _break(act: Act, subject: Subject, why: str = "") -> None:
    keys = [creature.key for creature in subject.creatures]
    for earlier in prompts_of_kind(act, Waiting.BROKEN):
        if set(earlier.data["creatures"]) & set(keys):
            earlier.delete()
    open_prompt(Waiting.BROKEN, None, gm_only=True, name=subject.name, creatures=keys, why=why)


def _names(subjects: list[Subject]) -> str:
    return ", ".join(subject.name for subject in subjects)
