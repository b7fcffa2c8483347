"""Whom the table is waiting for, and the buttons that answer."""

from django.utils.safestring import SafeString

from campaign.characters.models import Character
from campaign.characters.party import plays_aloud
from campaign.characters.split_party import Sight, in_sight
from campaign.fights.foe_attack import holds_a_hit
from campaign.screens.panels.prompts import about
from campaign.screens.rendering import NOTHING, View
from campaign.screens.scene import Scene, remembered
from campaign.tabletop.models import Prompt
from campaign.tabletop.prompts import Waiting, subject

MOST_AWAITED = 2


@remembered
def card(scene: Scene, prompt: Prompt, gm: bool, can_answer: bool) -> SafeString:
    creature = prompt.creature
    view = View(
        key=prompt.key,
        who=creature.name if creature else "",
        creature=creature.key if creature else "",
        gm=gm,
        can_answer=can_answer,
        about=about(scene, prompt, gm),
    )
    return scene.html(f"prompts/{prompt.kind}", view)


@remembered
def awaited(scene: Scene, sight: Sight, own: tuple[Character, ...] = ()) -> SafeString:
    """For onlookers: the first few of the others' questions, and who else has one."""
    docked = [each.creature for each in own if not plays_aloud(scene, each)]
    prompts = [
        prompt
        for prompt in scene.all(Prompt)
        if not prompt.gm_only and in_sight(subject(prompt), sight) and prompt.creature not in docked
    ]
    first, rest = prompts[:MOST_AWAITED], prompts[MOST_AWAITED:]
    view = View(
        cards=tuple(card(scene, prompt, False, False) for prompt in first),
        others=tuple(dict.fromkeys(subject(prompt).name for prompt in rest)),
        stopped=scene.game.heading_for is not None,
    )
    return scene.html("prompts/awaited", view) if any(view.values()) else NOTHING


def dock(scene: Scene, characters: list[Character], gm: bool) -> SafeString:
    """The questions for these characters' player, one in front and the rest in a queue."""
    ready: list[Prompt] = []
    held_back = 0
    for character in characters if scene.all(Prompt) else ():
        if not gm and plays_aloud(scene, character):
            continue
        theirs = [p for p in scene.of(Prompt, creature=character.creature) if gm or not p.gm_only]
        attacks = [prompt for prompt in theirs if prompt.kind == Waiting.ATTACKED]
        later = attacks if any(map(_is_under_way, theirs)) else attacks[1:]
        ready += [prompt for prompt in theirs if prompt not in later]
        held_back += len(later)
    if not ready:
        return NOTHING
    # A new question joins the back, so that none changes under a finger.
    ready.sort(key=lambda prompt: (not _is_under_way(prompt), prompt.pk))
    first, *rest = (card(scene, prompt, gm, True) for prompt in ready)
    view = View(first=first, rest=tuple(rest), more=len(rest) + held_back)
    return scene.html("prompts/dock", view)


def _is_under_way(prompt: Prompt) -> bool:
    """What a roll has led to comes before any new one, and attacks come one at a time."""
    return prompt.kind == Waiting.PENDING or holds_a_hit(prompt)
