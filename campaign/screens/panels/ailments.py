"""Wounds, conditions and dangers, each with its countdown."""

from dataclasses import dataclass

from campaign.core.models import Game
from campaign.screens.scene import Scene, until_changed
from campaign.tabletop.health import Health
from campaign.tabletop.models import Condition, Creature, Timer, Wound
from campaign.tabletop.timers import Due, timers_on
from rules.effects import describe_effect
from rules.time import describe_time_left
from rules.typed import signed


@dataclass(frozen=True)
class Countdown:
    left: str
    percent_left: int


@dataclass(frozen=True)
class Ailment:
    text: str
    tone: str
    countdown: Countdown | None = None
    detail: str = ""
    # The route and key of the GM's dialog for it.
    opens: tuple[str, str] | None = None


def countdown(scene: Scene, timer: Timer | None) -> Countdown | None:
    if timer is None:
        return None
    left = timer.due - scene.game.now
    percent = 100 * left // max(timer.due - timer.started, left, 1)
    return Countdown(describe_time_left(left), percent)


def ailments(scene: Scene, creature: Creature, gm: bool) -> tuple[Ailment, ...]:
    if creature.is_dead:
        return ()
    return (*_care(scene, Health(scene, creature)), *_countdowns(scene, creature, gm))


@until_changed(Game, Wound, Condition, Timer)
def _countdowns(scene: Scene, creature: Creature, gm: bool) -> tuple[Ailment, ...]:
    health = Health(scene, creature)
    return (
        *_dangers(scene, health, gm),
        *(_wound(scene, wound, gm) for wound in health.wounds),
        *(_condition(scene, condition, gm) for condition in health.conditions),
    )


def _dangers(scene: Scene, health: Health, gm: bool) -> list[Ailment]:
    names = {Due.DEATH_SAVE: "Death save in", Due.DEADLINE: "Dies in", Due.BLEEDING: "Dies in"}
    return [
        Ailment(
            names[timer.kind],
            "secret" if timer.secret else "danger",
            countdown(scene, timer),
            opens=("timer", timer.key) if gm else None,
        )
        for timer in timers_on(scene, health.creature, *names)
        if (gm or not timer.secret) and not (timer.kind == Due.DEATH_SAVE and health.care)
    ]


def _care(scene: Scene, health: Health) -> list[Ailment]:
    care = health.care
    return (
        [Ailment(f"{care.label} by {care.helper}", "calm", countdown(scene, care))] if care else []
    )


def _wound(scene: Scene, wound: Wound, gm: bool) -> Ailment:
    text = f"{wound.name} {signed(wound.penalty)}" if wound.penalty else wound.name
    detail = "untreated" if wound.untreated else "incapacitated" if wound.incapacitates else ""
    healing = _timer(scene, gm, Due.RECOVERY, wound=wound) if not wound.untreated else None
    return Ailment(text, "wound", healing, detail, ("wound", wound.key) if gm else None)


def _condition(scene: Scene, condition: Condition, gm: bool) -> Ailment:
    cure = f" (cured by {condition.bed_rest} days in bed)" if condition.bed_rest else ""
    return Ailment(
        condition.name + cure,
        "condition",
        _timer(scene, gm, Due.CONDITION, condition=condition),
        describe_effect(condition.effect(condition.name), morale=not condition.creature.is_pc),
        ("condition", condition.key) if gm else None,
    )


def _timer(scene: Scene, gm: bool, kind: str, **parent: Wound | Condition) -> Countdown | None:
    timers = [t for t in scene.of(Timer, **parent) if t.kind == kind and (gm or not t.secret)]
    return countdown(scene, next(iter(timers), None))


def wound_toggles(scene: Scene, creature: Creature) -> tuple[tuple[str, str], ...]:
    hurts = [wound for wound in Health(scene, creature).wounds if wound.penalty]
    return tuple((wound.key, f"{wound.name} {signed(wound.penalty)}") for wound in hurts)


def health_band(hp: int, max_hp: int) -> str:
    return "healthy" if hp > max_hp / 2 else "low" if hp > max_hp / 4 else "blood"
