from collections.abc import Mapping
from typing import Any

from campaign.core.act import Act
from campaign.core.actions.corrections import apply_values
from campaign.core.registry import action
from campaign.npcs.models import Npc
from rules.passers_by import passer_by


@action
def save_npc(act: Act, values: Mapping[str, Any], key: str = "") -> Npc:
    npc = act.get(Npc, key) if key else Npc()
    was_known = npc.revealed
    changed = apply_values(npc, values)
    npc.save()
    if npc.revealed and not was_known:
        act.log("npcs.met", npc, name=npc.name, place=npc.place)
    elif changed:
        act.log("npcs.noted", npc, public=False, name=npc.name, new=not key)
    return npc


@action
def invent_passer_by(act: Act) -> Npc:
    name, about = passer_by(act.random_dice)
    return save_npc(act, {"name": name, "known": about})
