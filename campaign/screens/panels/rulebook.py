"""The Rules page: the table's own rulings, and the game as its options stand."""

from django.template.loader import render_to_string
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

from campaign.core.models import Seat
from campaign.core.models.ruling import Ruling
from campaign.journal.links import targets
from campaign.journal.markdown import Reader
from campaign.journeys.models import Expedition
from campaign.screens.memos import once, until_changed
from campaign.screens.scene import Scene
from rules import reference
from rules.options import PRESETS
from rules.travel import TERRAINS


def edition(scene: Scene) -> SafeString:
    preset = PRESETS[scene.game.preset]
    return escape(preset.name + ("" if preset.rules == scene.rules else ", with changes"))


@until_changed(Expedition)
def rulebook(scene: Scene) -> SafeString:
    expedition = scene.only(Expedition)
    context = {
        "rules": scene.rules,
        "tables": reference.tables_for(scene.rules),
        "terrains": {name: expedition.figures(name) for name in TERRAINS},
    }
    return mark_safe(render_to_string("chronicle/rulebook.html", context))


@once
def rulings(scene: Scene, seat: Seat) -> SafeString:
    own = [each for each in scene.all(Ruling) if each.visible_to(seat)]

    def draw() -> SafeString:
        reader = Reader(scene, seat)
        context = {
            "campaign": scene.campaign.key,
            "is_gm": seat.is_gm,
            "rulings": [(each, reader.html(each.text, each)) for each in own],
        }
        return mark_safe(render_to_string("chronicle/rulings.html", context))

    state = scene.backdrop, seat.role, tuple(targets(scene, seat))
    return scene.keep((rulings, seat.key), state, draw)
