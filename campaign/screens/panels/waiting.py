"""Whom the table is waiting for, and the buttons that answer."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from django.utils.safestring import SafeString

from campaign.characters.models import Character
from campaign.play import rolls
from campaign.play.grit import usable_grit
from campaign.play.trials import trial_for
from campaign.screens.scene import NOTHING, Scene, once
from campaign.tabletop.health import Health
from campaign.tabletop.models import Prompt
from campaign.tabletop.prompts import Waiting, subject
from rules.rolls import Roll, Trial
from rules.time import describe_span
from rules.typed import signed


@dataclass(frozen=True)
class Card:
    key: str
    who: str
    creature: str
    gm: bool
    can_answer: bool
    about: Hashable


@dataclass(frozen=True)
class Asked:
    trial: Trial
    wounds: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Pending:
    roll: Roll
    grit: int
    # Only the GM is told.
    would: str


@dataclass(frozen=True)
class WoundRoll:
    earlier_rolls: int
    modifier: int


@dataclass(frozen=True)
class Queue:
    cards: tuple[SafeString, ...]
    time_left: str = ""
    gm: bool = False
    several_rolls: bool = False


def _asked(scene: Scene, prompt: Prompt, gm: bool) -> Asked:
    creature = subject(prompt)
    trial = trial_for(scene, creature, rolls.asked(prompt))
    hurts = [wound for wound in Health(scene, creature).wounds if wound.penalty]
    toggles = tuple((wound.key, f"{wound.name} {signed(wound.penalty)}") for wound in hurts)
    return Asked(trial if gm else trial.as_players_know_it(), toggles)


def _pending(scene: Scene, prompt: Prompt, gm: bool) -> Pending:
    roll, grit = rolls.pending(prompt)[0], usable_grit(scene, subject(prompt))
    if gm:
        return Pending(roll, grit, "would succeed" if roll.succeeds else "would fail")
    return Pending(roll.as_players_know_it(), grit, "")


def _wound_roll(scene: Scene, prompt: Prompt, gm: bool) -> WoundRoll:
    return WoundRoll(-subject(prompt).wound_rolls, prompt.data["modifier"])


ABOUT: dict[str, Callable[[Scene, Prompt, bool], Hashable]] = {
    Waiting.ASKED: _asked,
    Waiting.PENDING: _pending,
    Waiting.WOUND_ROLL: _wound_roll,
    Waiting.LAST_MOMENT: lambda scene, prompt, gm: str(prompt.data["cause"]),
}


@once
def card(scene: Scene, prompt: Prompt, gm: bool, can_answer: bool) -> SafeString:
    creature = subject(prompt)
    about = ABOUT[prompt.kind](scene, prompt, gm)
    view = Card(prompt.key, creature.name, creature.key, gm, can_answer, about)
    return scene.html(f"prompts/{prompt.kind}", view)


@once
def waiting(scene: Scene, gm: bool) -> SafeString:
    game = scene.game
    cards = [
        card(scene, prompt, gm, gm) for prompt in scene.all(Prompt) if gm or not prompt.gm_only
    ]
    left = describe_span(game.heading_for - game.now) if game.heading_for is not None else ""
    several = gm and sum(not prompt.holds_clock for prompt in scene.all(Prompt)) > 1
    return scene.html("prompts/waiting", Queue(tuple(cards), left, gm, several))


def dock(scene: Scene, characters: list[Character], gm: bool) -> SafeString:
    """The prompts that these characters' player can answer."""
    theirs = {character.creature for character in characters}
    prompts = [p for p in scene.all(Prompt) if p.creature in theirs and (gm or not p.gm_only)]
    cards = tuple(card(scene, prompt, gm, True) for prompt in prompts)
    return scene.html("prompts/dock", Queue(cards)) if cards else NOTHING
