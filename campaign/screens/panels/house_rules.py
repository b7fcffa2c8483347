"""The table's house rules on the Rules page, and the GM's pinned tables."""

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from campaign.core.folding import in_order
from campaign.core.models import Seat
from campaign.house_rules.proofs import campaigns_rules, proof_of
from campaign.house_rules.sharing import as_shared, rules_in_order
from campaign.journeys.models import RandomTable
from campaign.screens.rendering import NOTHING, View
from campaign.screens.scene import Scene, remembered


@remembered
def house_rules(scene: Scene, seat: Seat) -> SafeString:
    """What a rule says to players owes nothing to the others, which may be secret."""
    others = campaigns_rules(scene) if seat.is_gm else []
    rules = [
        (row, proof_of(scene, as_shared(row), others, warn=seat.is_gm))
        for row in rules_in_order(scene)
        if row.visible_to(seat)
    ]
    context = {"campaign": scene.campaign.key, "is_gm": seat.is_gm, "rules": rules}
    return mark_safe(render_to_string("screens/house_rules.html", context).strip())


@remembered
def pinned(scene: Scene) -> SafeString:
    tables = [table for table in scene.all(RandomTable) if table.pinned]
    tables.sort(key=lambda table: in_order(table.name))
    view = tuple(View(key=table.key, name=table.name) for table in tables)
    return scene.html("pinned", view) if view else NOTHING
