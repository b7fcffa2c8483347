"""The party's rows, and all that is waiting on anyone."""

from django.utils.safestring import SafeString

from campaign.characters.models import Character
from campaign.play.rolls import routine_prompts
from campaign.screens.panels.party import at_the_table, row
from campaign.screens.panels.waiting import card
from campaign.screens.rendering import NOTHING, View
from campaign.screens.scene import Scene, remembered
from campaign.tabletop.models import Prompt
from rules.time import describe_span


@remembered
def party(scene: Scene) -> SafeString:
    return scene.html("gm/party", tuple(_row(scene, each) for each in at_the_table(scene)))


@remembered
def _row(scene: Scene, character: Character) -> SafeString:
    return scene.part("gm/row", row(scene, character, True))


@remembered
def waiting(scene: Scene) -> SafeString:
    game = scene.game
    view = View(
        cards=tuple(card(scene, prompt, True, True) for prompt in scene.all(Prompt)),
        time_left="" if game.heading_for is None else describe_span(game.heading_for - game.now),
        several_rolls=len(routine_prompts(scene)) > 1,
    )
    return scene.html("gm/waiting", view) if view["cards"] or view["time_left"] else NOTHING
