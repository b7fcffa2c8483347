"""The party's rows, and all that is waiting on anyone."""

from django.utils.safestring import SafeString

from campaign.characters.models import Character
from campaign.fights.foe_attack import is_next
from campaign.play.rolls import routine_prompts
from campaign.screens.panels.party import at_the_table, row
from campaign.screens.panels.waiting import card
from campaign.screens.rendering import NOTHING, View
from campaign.screens.scene import Scene, remembered
from campaign.tabletop.models import Prompt
from campaign.tabletop.prompts import Waiting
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
    # Attacks that wait their turn have no buttons, and must not push out what they wait for.
    prompts = sorted(scene.all(Prompt), key=lambda prompt: _waits_its_turn(scene, prompt))
    view = View(
        cards=tuple(card(scene, prompt, True, True) for prompt in prompts),
        time_left="" if game.heading_for is None else describe_span(game.heading_for - game.now),
        several_rolls=len(routine_prompts(scene)) > 1,
    )
    return scene.html("gm/waiting", view) if view["cards"] or view["time_left"] else NOTHING


def _waits_its_turn(scene: Scene, prompt: Prompt) -> bool:
    return prompt.kind == Waiting.ATTACKED and not is_next(scene, prompt)
