"""Changing a group: its figures, and what the players know of it, which can be taken back."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from campaign.core.act import Act
from campaign.core.actions.corrections import CORRECTING
from campaign.core.events import on
from campaign.core.mentions import lines_naming
from campaign.core.withdrawing import lines_about, withdraw
from campaign.fights.members import update_members
from campaign.fights.models import Group, Stage
from campaign.fights.naming import is_stock, numbered
from campaign.fights.sides import groups_of, members_of
from campaign.npcs.actions.named import set_figures
from campaign.npcs.models import Npc
from rules.bands import Band
from rules.looks import one_of

SHOWS_NUMBERS = ("play.damage", "play.healing")


def change(act: Act, group: Group, values: Mapping[str, Any], *, keep_log: bool = False) -> None:
    was, label, first = group.band, group.label, group.first_number
    band = replace(was, **values)
    if group.npc and "monster" in values:
        set_figures(act, group.npc, band.monster)
        group.npc.save()
    group.change(band)
    if not group.members:
        group.save()
        return
    for creature in members_of(act, group) if band.monster.name != was.monster.name else ():
        if is_stock(creature.name, was.monster.name):
            creature.name = group.band.monster.name
    if band.hidden and not was.hidden and not keep_log:
        group.label = ""
    update_members(act, group)
    if label and not keep_log:
        _take_back(act, group, was, label, first)


def tell_of_arrival(act: Act, groups: list[Group]) -> None:
    fight = groups[0].fight
    seen = [g for g in groups if not g.band.hidden and fight.stage == Stage.RUNNING]
    act.log(
        "fights.joined",
        fight,
        *(member for group in groups for member in members_of(act, group)),
        public=bool(seen),
        groups=[(group.label, len(group.members)) for group in seen],
        gm={"groups": [(group.band.monster.name, len(group.members)) for group in groups]},
    )


def is_unnamed(group: Group, was: Band, label: str) -> bool:
    """Whether the name that the players had for it has been taken away, and not improved on."""
    band = group.band
    if not (was.name_known or was.alias) or label == group.label:
        return False
    return not band.name_known and (was.name_known or not band.alias or not group.label)


@on(CORRECTING, Npc)
def follow_the_npc(act: Act, npc: Npc, changed: set[str]) -> None:
    for group in act.of(Group, npc=npc):
        if "revealed" in changed and not npc.revealed and group.band.name_known:
            change(act, group, {"name_known": False})
        elif "name" in changed and group.members:
            update_members(act, group)


def _take_back(act: Act, group: Group, was: Band, label: str, first: int) -> None:
    """Withdraw the lines that told what the players are no longer to know."""
    band, members = group.band, members_of(act, group)
    own = {line.pk: line for each in members for line in lines_about(act, each)}
    others = [each for each in groups_of(act, group.fight) if each != group and each.label]
    vanished = band.hidden and not was.hidden
    if own and (vanished or is_unnamed(group, was, label)):
        one = one_of(label, was.monster)
        is_shared = any(one_of(each.label, each.band.monster) == one for each in others)
        names = numbered(label, one, len(group.members), first) if is_shared else [one]
        since = act.campaign.entries.filter(pk__gte=min(own))
        withdraw(act, lines_naming(since, names if is_shared else [label, *names]))
        withdraw(act, lines_naming(since.filter(pk__in=own), [label]))
    if vanished:
        withdraw(act, [*own.values(), *([] if others else lines_about(act, group.fight))])
    elif was.numbers_known and not band.numbers_known:
        told = (line for line in own.values() if line.kind in SHOWS_NUMBERS)
        withdraw(act, [line for line in told if " hp" in line.words])
