"""Morale, for groups and for retainers. Either is a subject, named by its key."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from campaign.characters.models import Character
from campaign.core.act import Act
from campaign.core.records import Records
from campaign.core.registry import Phase, action, step
from campaign.fights.models import Fight, Group
from campaign.fights.sides import groups_of, members_of, party_in, running_fights, still_fighting
from campaign.play.actions.fates import set_fate
from campaign.tabletop.health import Health
from campaign.tabletop.models import Creature
from campaign.tabletop.prompts import Waiting, open_prompt, prompts_of_kind, still_open
from rules import morale
from rules.refusal import Refusal

REASONS = {morale.FIRST_LOSS: "A first loss", morale.HALF: "Half are down"}


@dataclass(frozen=True)
class Subject:
    name: str
    score: int
    creatures: list[Creature]


@action
def check_morale(act: Act, keys: Sequence[str], modifier: int = 0) -> None:
    for prompt in prompts_of_kind(act, Waiting.MORALE):
        if set(prompt.data["subjects"]) <= set(keys):
            prompt.delete()
    if not (subjects := subjects_of(act, keys)):
        raise Refusal("None of them is still fighting.")
    for each in subjects:
        # A condition counts when it is on all who are left.
        mood = min(sum(e.morale for e in Health(act, c).effects) for c in each.creatures)
        check = morale.check(each.score, modifier + mood, act.dice, each.name)
        act.log("fights.morale", *each.creatures, public=False, name=each.name, check=check)
        if not check.holds:
            broken = [creature.key for creature in each.creatures]
            open_prompt(Waiting.BROKEN, None, gm_only=True, name=each.name, creatures=broken)


@action
def decide_fate(act: Act, key: str, fate: str) -> None:
    prompt = still_open(act, key, Waiting.BROKEN)
    prompt.delete()
    set_fate(act, [creature.key for creature in _left(act, prompt.data["creatures"])], fate)


@step(Phase.CONSEQUENCES)
def watch_morale(act: Act) -> None:
    for fight in running_fights(act):
        for group in groups_of(act, fight):
            _count_losses(act, group, members_of(act, group), [group.key])
        party = party_in(act, fight)
        retainers = [each.creature.key for each in party if each.employer_id]
        _count_losses(act, fight, [each.creature for each in party], retainers)
    for prompt in prompts_of_kind(act, Waiting.MORALE, Waiting.BROKEN):
        if not (
            subjects_of(act, prompt.data.get("subjects", ()))
            or _left(act, prompt.data.get("creatures", ()))
        ):
            prompt.delete()


def subjects_of(records: Records, keys: Collection[str]) -> list[Subject]:
    """Only those with someone still fighting."""
    groups = [
        Subject(
            g.band.monster.name, g.band.monster.morale or morale.USUAL, _left(records, g.members)
        )
        for g in records.all(Group)
        if g.key in keys
    ]
    retainers = [
        Subject(str(each), each.morale, _left(records, [each.creature.key]))
        for each in records.all(Character)
        if each.employer_id and each.creature.key in keys
    ]
    return [subject for subject in (*groups, *retainers) if subject.creatures]


def _left(records: Records, keys: Collection[str]) -> list[Creature]:
    return still_fighting(records, (each for each in records.all(Creature) if each.key in keys))


def _count_losses(act: Act, side: Fight | Group, members: list[Creature], keys: list[str]) -> None:
    losses = len(members) - len(still_fighting(act, members))
    if losses == side.losses:
        return
    mark = morale.mark_reached(losses, len(members))
    if mark > side.mark and (subjects := subjects_of(act, keys)):
        for earlier in prompts_of_kind(act, Waiting.MORALE):
            if earlier.data["subjects"] == keys:
                earlier.delete()
        name = ", ".join(subject.name for subject in subjects)
        open_prompt(Waiting.MORALE, None, gm_only=True, subjects=keys, name=name, why=REASONS[mark])
    side.losses, side.mark = losses, max(mark, side.mark)
    side.save()
