"""Wounds, conditions and dangers, each with its countdown."""

from django.template.defaultfilters import pluralize

from campaign.screens.rendering import View
from campaign.screens.scene import Scene
from campaign.tabletop.health import Health
from campaign.tabletop.models import Condition, Creature, Timer, Wound
from campaign.tabletop.timers import Due, time_left, timers_on
from rules.effects import describe_effect
from rules.typed import signed


def countdown(scene: Scene, timer: Timer | None) -> View | None:
    if timer is None:
        return None
    return View(left=time_left(timer, scene.game.now))


def ailments(scene: Scene, creature: Creature, gm: bool) -> tuple[View, ...]:
    """For the GM, one that `opens` has the route and key of its dialog."""
    if creature.is_dead:
        return ()
    health = Health(scene, creature)
    return (
        *_care(scene, health),
        *_dangers(scene, health, gm),
        *(_wound(scene, wound, gm) for wound in health.wounds),
        *(_condition(scene, condition, gm) for condition in health.conditions),
    )


def _dangers(scene: Scene, health: Health, gm: bool) -> list[View]:
    names = {Due.DEATH_SAVE: "Death save in", Due.DEADLINE: "Dies in", Due.BLEEDING: "Dies in"}
    return [
        View(
            text=names[timer.kind],
            tone="secret" if timer.secret else "danger",
            countdown=countdown(scene, timer),
            opens=("timer", timer.key) if gm else None,
        )
        for timer in timers_on(scene, health.creature, *names)
        if (gm or not timer.secret) and not (timer.kind == Due.DEATH_SAVE and health.care)
    ]


def _care(scene: Scene, health: Health) -> list[View]:
    if not (care := health.care):
        return []
    text = f"{care.label} by {care.helper}"
    return [View(text=text, tone="calm", countdown=countdown(scene, care))]


def _wound(scene: Scene, wound: Wound, gm: bool) -> View:
    text = f"{wound.name} {signed(wound.penalty)}" if wound.penalty else wound.name
    detail = "untreated" if wound.untreated else "incapacitated" if wound.incapacitates else ""
    healing = _timer(scene, gm, Due.RECOVERY, wound=wound) if not wound.untreated else None
    opens = ("wound", wound.key) if gm else None
    return View(text=text, tone="wound", countdown=healing, detail=detail, opens=opens)


def _condition(scene: Scene, condition: Condition, gm: bool) -> View:
    days = condition.bed_rest
    cure = f" (cured by {days} day{pluralize(days)} in bed)" if days else ""
    return View(
        text=condition.name + cure,
        tone="condition",
        countdown=_timer(scene, gm, Due.CONDITION, condition=condition),
        detail=describe_effect(
            condition.effect(condition.name), morale=not condition.creature.is_pc
        ),
        opens=("condition", condition.key) if gm else None,
    )


def _timer(scene: Scene, gm: bool, kind: str, **parent: Wound | Condition) -> View | None:
    timers = [t for t in scene.of(Timer, **parent) if t.kind == kind and (gm or not t.secret)]
    return countdown(scene, next(iter(timers), None))


def wound_toggles(scene: Scene, creature: Creature) -> tuple[tuple[str, str], ...]:
    hurts = [wound for wound in Health(scene, creature).wounds if wound.penalty]
    return tuple((wound.key, f"{wound.name} {signed(wound.penalty)}") for wound in hurts)


def health_band(hp: int, max_hp: int) -> str:
    return "healthy" if hp > max_hp / 2 else "low" if hp > max_hp / 4 else "blood"
