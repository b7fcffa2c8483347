"""Logging about creatures, some of which the players know by another name or not at all."""

from collections.abc import Sequence
from typing import Any

from campaign.core.act import Act
from campaign.tabletop.models import Creature


def tell_of(
    act: Act, kind: str, creature: Creature, /, *, public: bool = True, **data: Any
) -> None:
    """The entry's template names it with `gm.who|default:who`."""
    gm: dict[str, object] = {"who": creature.name}
    seen = public and not creature.hidden
    act.log(kind, creature, public=seen, gm=gm, who=creature.public_name, **data)


def tell_of_each(act: Act, kind: str, creatures: Sequence[Creature], /, **data: Any) -> None:
    """The entry's template lists them with `gm.names|default:names`."""
    names = [creature.public_name for creature in creatures if not creature.hidden]
    gm: dict[str, object] = {"names": [creature.name for creature in creatures]}
    act.log(kind, *creatures, public=bool(names), gm=gm, names=names, **data)
