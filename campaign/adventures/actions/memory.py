"""What a room remembers: its foes, its treasure, and whether it has been searched.

A `mark` names one phrase of a room's text, so that what it offers is not given twice.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from campaign.adventures.finding import exploration_of, room_of, whereabouts
from campaign.adventures.models import Occupants, Room, Taking
from campaign.characters.party import find_character
from campaign.core.access import GM
from campaign.core.act import Act
from campaign.core.buttons import button
from campaign.core.codec import to_data
from campaign.core.events import on
from campaign.core.registry import action
from campaign.downtime.actions.treasure import TREASURE_FOUND, find_treasure
from campaign.fights.actions.ending import FIGHT_ENDED
from campaign.fights.actions.staging import FOES_CAME, add_foes
from campaign.fights.models import Fight, Group
from campaign.fights.sides import groups_of, members_of, still_fighting
from campaign.journeys.actions.dungeon import TRIED_IN_SECRET
from campaign.npcs.models import Npc
from campaign.tabletop.models import Creature
from rules.bands import Band
from rules.refusal import Refusal


@action
def fight_in_room(
    act: Act, key: str, mark: str, bands: Sequence[Band], *, again: bool = False
) -> None:
    """They fight whoever is in the room, or else the main party."""
    act.involve(room := act.get(Room, key))
    if not again and act.where(Occupants, room=room, mark=mark):
        raise Refusal(f"Those foes have already been met in {room}.")
    for group in _call_out(act, room, bands):
        occupants = _occupants_in(act, group) or Occupants(group=group.key)
        occupants.room, occupants.mark, occupants.data = room, mark, to_data(group.band)
        occupants.save()


@button(GM)
def meet_survivors(act: Act, key: str) -> None:
    """They are as hurt as they were left."""
    occupants = act.get(Occupants, key)
    if occupants.group or not occupants.survivors:
        raise Refusal("They are in a fight already." if occupants.group else "None is left.")
    band, left = occupants.band, occupants.survivors
    monster = replace(band.monster, count=len(left), hp=tuple(hp for hp, _ in left))
    monster = act.get(Npc, band.npc).figures if band.npc else monster
    (group,) = _call_out(act, occupants.room, [replace(band, monster=monster, hidden=False)])
    for creature, (_, most) in zip(members_of(act, group), () if band.npc else left, strict=False):
        creature.max_hp = most
        creature.save()
    if as_strangers := _occupants_in(act, group):
        as_strangers.delete()
    occupants.group, occupants.survivors = group.key, []
    occupants.save()


def _call_out(act: Act, room: Room, bands: Sequence[Band]) -> list[Group]:
    inside = (apart for apart, here in whereabouts(act).items() if here.room == room)
    before = set(act.all(Group))
    add_foes(act, bands, apart=next(inside, ""))
    return [group for group in act.all(Group) if group not in before]


def _occupants_in(act: Act, group: Group) -> Occupants | None:
    return next(iter(act.where(Occupants, group=group.key)), None)


@on(FOES_CAME)
def remember_who_came(act: Act, fight: Fight, groups: list[Group]) -> None:
    if here := whereabouts(act).get(fight.apart):
        act.involve(here)
        for group in (each for each in groups if not each.band.ally):
            Occupants(room=here.room, group=group.key, data=to_data(group.band)).save()


@on(FIGHT_ENDED)
def remember_who_is_left(act: Act, fight: Fight, party: list[Creature]) -> None:
    """Those who were overcome alive have given their XP, so they are not left to give it again."""
    for group in groups_of(act, fight):
        if occupants := _occupants_in(act, group):
            members = members_of(act, group)
            alive = [each for each in members if not each.is_dead and each.hp > 0]
            left = [] if group.band.ally else still_fighting(act, alive)
            occupants.slain += len(members) - len(alive)
            occupants.gone += len(alive) - len(left)
            occupants.survivors = [[each.hp, each.max_hp] for each in left]
            occupants.group, occupants.data = "", to_data(group.band)
            occupants.save()


@action
def take_treasure(
    act: Act,
    key: str,
    mark: str,
    what: str,
    lines: Sequence[str],
    there: Sequence[str],
    answers: Mapping[str, str] | None = None,
    *,
    again: bool = False,
) -> None:
    """The players read `what`, so it must not name a room that they have not been told of."""
    act.involve(room := act.get(Room, key))
    if not again and act.where(Taking, room=room, mark=mark):
        raise Refusal(f"That treasure has already been taken from {room}.")
    before = set(act.all(Taking))
    find_treasure(act, what, lines, there, answers)
    taking = next((each for each in act.all(Taking) if each not in before), None)
    taking = taking or Taking(what=_listed(lines))
    taking.room, taking.mark = room, mark
    taking.save()


@on(TREASURE_FOUND)
def remember_what_was_taken(act: Act, there: Sequence[str], lines: Sequence[str]) -> None:
    apart = find_character(act, there[0]).creature.apart if there else ""
    if here := whereabouts(act).get(apart):
        act.involve(here)
        Taking(room=here.room, what=_listed(lines)).save()


def _listed(lines: Sequence[str]) -> str:
    return "; ".join(filter(None, map(str.strip, lines)))[:200]


@on(TRIED_IN_SECRET, "search")
def remember_a_search(act: Act, deed: str, searchers: list[Creature]) -> None:
    for apart in sorted({each.apart for each in searchers}):
        if room := room_of(act, apart):
            act.involve(whereabouts(act)[apart])
            memory = exploration_of(act, room)
            memory.searched = True
            memory.save()


@button(GM)
def mark_searched(act: Act, key: str) -> None:
    """Or, if it was, as not searched."""
    memory = exploration_of(act, room := act.get(Room, key))
    memory.searched = not memory.searched
    memory.save()
    act.log("adventures.searched", room, public=False, room=str(room), searched=memory.searched)
