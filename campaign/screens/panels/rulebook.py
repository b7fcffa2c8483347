"""The Rules page: the table's own rulings, and the game as its options stand."""

from functools import partial

from django.template.loader import render_to_string
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

from campaign.core.models import Seat
from campaign.core.models.ruling import Ruling
from campaign.journal.markdown import Reader
from campaign.journeys.models import Expedition
from campaign.screens.panels.handout import journal_of, laid_out
from campaign.screens.scene import Scene, remembered
from rules import reference
from rules.options import PRESETS
from rules.travel import TERRAINS


def edition(scene: Scene) -> SafeString:
    preset = PRESETS[scene.game.preset]
    return escape(preset.name + ("" if preset.rules == scene.rules else ", with changes"))


@remembered
def rulebook(scene: Scene) -> SafeString:
    expedition = scene.only(Expedition)
    context = {
        "campaign": scene.campaign.key,
        "rules": scene.rules,
        "tables": reference.tables_for(scene.rules),
        "terrains": {name: expedition.figures(name) for name in TERRAINS},
    }
    return mark_safe(render_to_string("screens/rulebook.html", context))


@remembered
def rulings(scene: Scene, seat: Seat) -> SafeString:
    reader, journal = Reader(scene, seat), journal_of(scene, seat)

    def html(ruling: Ruling) -> SafeString:
        render = partial(reader.html, ruling.text, ruling)
        return laid_out(scene, (seat.key, ruling.key), (ruling.text, journal), render)

    own = [(each, html(each)) for each in scene.all(Ruling) if each.visible_to(seat)]
    context = {"campaign": scene.campaign.key, "is_gm": seat.is_gm, "rulings": own}
    return mark_safe(render_to_string("screens/rulings.html", context))
