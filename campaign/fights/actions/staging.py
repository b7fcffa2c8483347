"""Preparing a fight, starting it, and changing who is in it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from campaign.characters.models import Character
from campaign.core.act import Act
from campaign.core.actions.corrections import apply_values
from campaign.core.events import Event
from campaign.core.registry import Phase, action, step
from campaign.fights.actions import marks, morale
from campaign.fights.members import absence, create_members, update_members
from campaign.fights.models import LONGEST_NOTES, Fight, Group, Stage
from campaign.fights.sides import (
    fight_of,
    fights_under_way,
    groups_of,
    members_of,
    party_in,
    still_fighting,
)
from campaign.npcs.actions.monsters import take_in
from campaign.npcs.actions.named import set_figures, share_the_creatures_fate
from campaign.npcs.models import Npc
from campaign.npcs.previews import Intake
from campaign.play.rolls import call_earlier_roll
from campaign.tabletop.models import Creature
from campaign.tabletop.prompts import Waiting, prompts_of_kind
from rules.bands import Band
from rules.refusal import Refusal

MOST_FOES = 300
# A character has come into a fight, at its start or later.
FIGHT_JOINED = Event[[Fight, Creature]]()
# These groups have come into a fight.
FOES_CAME = Event[[Fight, list[Group]]]()
# The players have had their first sight of these groups.
FOES_SEEN = Event[[Fight, list[Group]]]()


@action
def prepare_fight(act: Act, values: Mapping[str, str], key: str = "") -> Fight:
    fight = act.get(Fight, key) if key else Fight(stage=Stage.PREPARED.value)
    apply_values(fight, values)
    fight.save()
    act.log("fights.prepared", fight, public=False, name=str(fight), groups=[])
    return fight


@action
def add_foes(
    act: Act,
    bands: Sequence[Band],
    key: str = "",
    apart: str = "",
    encounter: str = "",
    intake: Intake | None = None,
) -> None:
    """To the fight with this key. With none, to the fight under way, which this may start.

    They may answer an `encounter`, and come of a paste whose `intake` goes into the bestiary.
    """
    fight = act.get(Fight, key) if key else _under_way(act, apart)
    groups = [_group(act, fight, band) for band in bands]
    if fight.stage == Stage.PREPARED:
        for row in (*(group.npc for group in groups if group.npc), *groups):
            row.save()
        names = list(map(str, groups))
        act.log("fights.prepared", fight, public=False, name=str(fight), groups=names)
    else:
        _bring_in(act, fight, groups)
    # One that holds the clock is settled by the fight's starting.
    for prompt in prompts_of_kind(act, Waiting.ENCOUNTER):
        if prompt.key == encounter and not prompt.holds_clock:
            prompt.delete()
    if intake:
        take_in(act, intake.monsters, corrections=intake.corrections)


@action
def start_prepared(act: Act, key: str, apart: str = "") -> None:
    """Its groups join the fight under way, if there is one. An NPC who cannot come is left out."""
    prepared = act.get(Fight, key)
    groups = groups_of(act, prepared)
    if prepared.stage != Stage.PREPARED or not groups:
        raise Refusal(f"{prepared} has no foes waiting.")
    absent = {g: reason for g in groups if g.npc and (reason := absence(act, g.npc))}
    if not (coming := [group for group in groups if group not in absent]):
        raise Refusal(" ".join(absent.values()))
    fight = _under_way(act, apart)
    notes = "\n\n".join(filter(None, (fight.notes, prepared.notes)))
    if len(notes) > LONGEST_NOTES:
        raise Refusal(f"The two fights' notes come to over {LONGEST_NOTES:,} characters.")
    fight.name, fight.notes = fight.name or prepared.name, notes
    fight.save()
    for group in coming:
        group.fight = fight
    _bring_in(act, fight, coming)
    for group, reason in absent.items():
        act.log("fights.left_out", public=False, reason=reason)
        group.delete()
    prepared.delete()


@action
def change_group(act: Act, key: str, values: Mapping[str, Any], *, keep_log: bool = False) -> None:
    """What is taken back is withdrawn from the log too, unless the players did see it."""
    group = act.get(Group, key)
    was, label = group.band, group.label
    marks.change(act, group, values, keep_log=keep_log)
    band = group.band
    live = not band.hidden and group.fight.stage == Stage.RUNNING
    renamed = label != group.label and not marks.is_unnamed(group, was, label)
    if live and was.hidden:
        marks.tell_of_arrival(act, [group])
    elif live and (renamed or band.numbers_known > was.numbers_known):
        formerly, members = label if renamed else group.label, members_of(act, group)
        act.log("fights.revealed", group, *members, was=formerly, name=group.label)
    else:
        act.log("fights.changed", group, public=False, name=str(group))
    _announce_the_seen(act, group.fight, [] if label else [group])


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
    share_the_creatures_fate(act)
    fight.stage, fight.round_began = (Stage.PAUSED if paused else Stage.RUNNING).value, act.now
    fight.save()
    unseen = [group for group in groups_of(act, fight) if not group.label]
    for group in groups_of(act, fight):
        update_members(act, group)
    act.log("fights.paused", fight, public=False, name=str(fight), paused=paused)
    _announce_the_seen(act, fight, unseen)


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
            FIGHT_JOINED.announce(act, fight, creature)
        elif not fight and creature.lost_in_fight is not None:
            creature.lost_in_fight, creature.quit, creature.aiming_at = None, "", ""
            creature.save()


@step(Phase.CONSEQUENCES)
def notice_who_gets_up(act: Act) -> None:
    for group in act.all(Group) if fights_under_way(act) else ():
        if group.came_beaten and still_fighting(act, members_of(act, group)):
            group.came_beaten = False
            group.save()


def _group(act: Act, fight: Fight, band: Band) -> Group:
    band = replace(band, monster=band.monster.in_game(act.rules.base_game))
    group = Group(fight=fight, npc=act.get(Npc, band.npc) if band.npc else None)
    if group.npc:
        set_figures(act, group.npc, band.monster)
    group.change(band)
    return group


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
        create_members(act, group)
    marks.tell_of_arrival(act, groups)
    morale.enter(act, groups)
    FOES_CAME.announce(act, fight, groups)
    _announce_the_seen(act, fight, groups)


def _announce_the_seen(act: Act, fight: Fight, unseen: list[Group]) -> None:
    """A group gets its label when it is first seen."""
    if seen := [group for group in unseen if group.label]:
        FOES_SEEN.announce(act, fight, seen)
