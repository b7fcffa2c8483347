"""Named NPCs. Their figures are kept on them, and their hit points and life on their creature."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from campaign.characters.split_party import in_hidden_group
from campaign.core.act import Act
from campaign.core.actions.corrections import CORRECTING, REMOVED, apply_values
from campaign.core.actions.withdrawals import withdraw_its_lines
from campaign.core.codec import from_data, to_data
from campaign.core.events import on
from campaign.core.mentions import lines_naming
from campaign.core.registry import Phase, action, step
from campaign.core.withdrawing import lines_about, withdraw
from campaign.npcs.models import Npc
from campaign.tabletop.models import Creature
from rules.harm import State
from rules.monsters import Monster
from rules.passers_by import passer_by


@action
def save_npc(act: Act, values: Mapping[str, Any], key: str = "") -> Npc:
    npc = act.get(Npc, key) if key else Npc()
    was_known = npc.revealed
    changed = apply_values(npc, values)
    if not changed and "statistics" not in values:
        return npc
    npc.save()
    if npc.revealed and not was_known:
        act.log("npcs.met", npc, name=npc.name, place=npc.facts(gm=False).get("place", ""))
    else:
        act.log("npcs.noted", npc, public=False, name=npc.name, new=not key)
    CORRECTING.announce(
        act, npc, set(values) - ({"revealed"} if npc.revealed == was_known else set())
    )
    npc.save()
    return npc


@action
def invent_passer_by(act: Act) -> Npc:
    name, about = passer_by(act.random_dice)
    return save_npc(act, {"name": name, "known": about})


def set_figures(act: Act, npc: Npc, monster: Monster) -> None:
    """Figures typed or changed in a fight are theirs from then on. The caller saves the NPC."""
    figures = replace(monster, name=npc.name, count=1, hp=monster.hp[:1])
    if figures != npc.monster:
        npc.statistics = to_data(figures)
        CORRECTING.announce(act, npc, {"statistics"})


@step(Phase.CONSEQUENCES)
def share_the_creatures_fate(act: Act) -> None:
    """The players learn of a death only if they saw it, and knew whose it was."""
    for npc in act.all(Npc):
        if (body := npc.body) and npc.dead != body.is_dead:
            unseen = in_hidden_group(body) or body.public_name != npc.name
            npc.dead = body.is_dead
            npc.withhold("dead", secret=npc.dead and unseen)
            npc.save()


@on(CORRECTING, Npc)
def _follow(act: Act, npc: Npc, changed: set[str]) -> None:
    if body := npc.body:
        _fit_the_body(act, npc, body, changed)
    if "dead" in changed and not npc.dead:
        npc.withhold("dead", secret=False)
    if "revealed" in changed and not npc.revealed:
        _forget(act, npc)
    elif changed & {"name", "place", "withheld"}:
        # They may have moved since, but a place that is blanked or held back was a slip.
        placed = npc.facts(gm=False).get("place")
        met = lines_about(act, npc).filter(kind="npcs.met")
        withdraw(
            act, [m for m in met if m.data["name"] != npc.name or (m.data["place"] and not placed)]
        )


on(REMOVED, Npc)(withdraw_its_lines)


@on(CORRECTING, Creature)
def _rename_with_the_creature(act: Act, creature: Creature, changed: set[str]) -> None:
    for npc in act.of(Npc, creature=creature) if "name" in changed else ():
        npc.name = creature.name
        CORRECTING.announce(act, npc, {"name"})
        npc.save()


def _fit_the_body(act: Act, npc: Npc, body: Creature, changed: set[str]) -> None:
    if not changed & {"name", "statistics", "dead"}:
        return
    body.name = npc.name
    if "statistics" in changed and npc.statistics:
        monster = from_data(npc.statistics, Monster)
        most = monster.given_hp(0) or monster.roll_hp(act.dice).total
        # Their wounds stay as they were, and never drop them.
        left = max(body.hp + most - body.max_hp, 1) if body.hp > 0 else body.hp
        body.hp, body.max_hp = min(left, most), most
    if "dead" in changed and npc.dead != body.is_dead:
        body.state = (State.DEAD if npc.dead else State.UP).value
        body.hp = body.hp if npc.dead or body.hp > 0 else body.max_hp
    body.save()


def _forget(act: Act, npc: Npc) -> None:
    withdraw(act, lines_about(act, npc))
    if first := npc.creature and lines_about(act, npc.creature).order_by("pk").first():
        withdraw(act, lines_naming(act.campaign.entries.filter(pk__gte=first.pk), [npc.name]))
