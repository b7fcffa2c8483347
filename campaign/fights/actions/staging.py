"""Preparing a fight, starting it, and changing who is in it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from campaign.characters.models import Character
from campaign.core.act import Act
from campaign.core.actions.corrections import apply_values
from campaign.core.codec import to_data
from campaign.core.registry import Phase, action, step
from campaign.fights.actions import morale
from campaign.fights.models import Fight, Group, Stage
from campaign.fights.mustering import dress, muster
from campaign.fights.sides import fight_of, fights_under_way, groups_of, members_of, party_in
from campaign.play.rolls import call_earlier_roll
from rules.bands import Band
from rules.refusal import Refusal

MOST_FOES = 300


@action
def prepare_fight(act: Act, values: Mapping[str, str], key: str = "") -> Fight:
    fight = act.get(Fight, key) if key else Fight(stage=Stage.PREPARED.value)
    apply_values(fight, values)
    fight.save()
    act.log("fights.prepared", fight, public=False, name=str(fight), groups=[])
    return fight


@action
def add_foes(act: Act, bands: Sequence[Band], key: str = "", apart: str = "") -> None:
    """To the fight with this key. With none, to the fight under way, which this may start."""
    fight = act.get(Fight, key) if key else _under_way(act, apart)
    groups = [Group(fight=fight, data=to_data(band)) for band in bands]
    if fight.stage != Stage.PREPARED:
        _bring_in(act, fight, groups)
        return
    for group in groups:
        group.save()
    act.log("fights.prepared", fight, public=False, name=str(fight), groups=list(map(str, groups)))


@action
def start_prepared(act: Act, key: str, apart: str = "") -> None:
    """Its groups join the fight under way, if there is one."""
    prepared = act.get(Fight, key)
    groups = groups_of(act, prepared)
    if prepared.stage != Stage.PREPARED or not groups:
        raise Refusal(f"{prepared} has no foes waiting.")
    fight = _under_way(act, apart)
    fight.name, fight.notes = fight.name or prepared.name, fight.notes or prepared.notes
    fight.save()
    for group in groups:
        group.fight = fight
    _bring_in(act, fight, groups)
    prepared.delete()


@action
def change_group(act: Act, key: str, values: Mapping[str, Any]) -> None:
    group = act.get(Group, key)
    was, label = group.band, group.label
    group.change(replace(was, **values))
    if group.members:
        dress(act, group)
    else:
        group.save()
    band = group.band
    live = not band.hidden and group.fight.stage == Stage.RUNNING
    if live and was.hidden:
        _announce(act, group.fight, [group])
    elif live and (label != group.label or band.numbers_known > was.numbers_known):
        act.log("fights.revealed", group, *members_of(act, group), was=label, name=group.label)
    else:
        act.log("fights.changed", group, public=False, name=str(group))


@action
def pause_fight(act: Act, key: str, *, paused: bool) -> None:
    fight = act.get(Fight, key)
    if fight.stage != (Stage.RUNNING if paused else Stage.PAUSED):
        raise Refusal(f"{fight} is not {'running' if paused else 'paused'}.")
    if not paused and fight_of(act, fight.apart):
        raise Refusal("Another fight is under way. End or pause that one first.")
    act.involve(*fights_under_way(act))
    for character in party_in(act, fight) if paused else ():
        call_earlier_roll(act, character.creature)
    fight.stage, fight.round_began = (Stage.PAUSED if paused else Stage.RUNNING).value, act.now
    fight.save()
    for group in groups_of(act, fight):
        dress(act, group)
    act.log("fights.paused", fight, public=False, name=str(fight), paused=paused)


@step(Phase.CONSEQUENCES)
def count_who_is_fighting(act: Act) -> None:
    """What a character loses is counted from when they join a fight, for the rest after it."""
    fights = {fight.apart: fight for fight in fights_under_way(act)}
    for character in act.all(Character):
        creature = character.creature
        fight = fights.get(creature.apart) if character.is_active and character.here else None
        if fight and creature.lost_in_fight is None and not creature.is_dead:
            act.involve(fight)
            creature.lost_in_fight = 0
            creature.save()
            morale.warn_of_the_timid(act, [creature.key])
        elif not fight and creature.lost_in_fight is not None:
            creature.lost_in_fight, creature.quit, creature.aiming_at = None, "", ""
            creature.save()


def _under_way(act: Act, apart: str) -> Fight:
    act.involve(*fights_under_way(act), *(each.creature for each in act.all(Character)))
    if fight := fight_of(act, apart):
        return fight
    fight = Fight(stage=Stage.RUNNING.value, apart=apart, round_began=act.now)
    fight.save()
    return fight


def _bring_in(act: Act, fight: Fight, groups: list[Group]) -> None:
    coming = sum(group.band.monster.count for group in groups)
    if coming + sum(len(group.members) for group in groups_of(act, fight)) > MOST_FOES:
        raise Refusal(f"A fight holds at most {MOST_FOES} foes and allies.")
    for group in groups:
        muster(act, group)
    _announce(act, fight, groups)
    morale.enter(act, groups)


def _announce(act: Act, fight: Fight, groups: list[Group]) -> None:
    seen = [g for g in groups if not g.band.hidden and fight.stage == Stage.RUNNING]
    act.log(
        "fights.joined",
        fight,
        *(member for group in groups for member in members_of(act, group)),
        public=bool(seen),
        groups=[(group.label, len(group.members)) for group in seen],
        gm={"groups": [(group.band.monster.name, len(group.members)) for group in groups]},
    )
