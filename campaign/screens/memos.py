"""How a panel says what it depends on, so that it is worked out no more often than that changes."""

from collections.abc import Callable
from functools import wraps
from operator import attrgetter
from typing import Concatenate, ParamSpec, TypeVar

from campaign.characters.models import Character
from campaign.core.models import Game, Record
from campaign.screens.scene import Scene
from campaign.tabletop.models import Creature

P = ParamSpec("P")
T = TypeVar("T")
S = TypeVar("S", bound=Character | Creature)

_COLUMNS = attrgetter(*(field.attname for field in Creature._meta.concrete_fields))


def once(build: Callable[Concatenate[Scene, P], T]) -> Callable[Concatenate[Scene, P], T]:
    """Work something out once for all the viewers of a scene."""

    @wraps(build)
    def remembered(scene: Scene, /, *args: P.args, **kwargs: P.kwargs) -> T:
        key = (build, args, *kwargs.items())
        if key not in scene.drawn:
            scene.drawn[key] = build(scene, *args, **kwargs)
        result: T = scene.drawn[key]
        return result

    return remembered


def until_changed(
    *tables: type[Record],
) -> Callable[[Callable[Concatenate[Scene, P], T]], Callable[Concatenate[Scene, P], T]]:
    """Like `once`, but kept from scene to scene until the game or these tables are written."""
    labels = [Game._meta.label_lower, *(table._meta.label_lower for table in tables)]

    def decorate(build: Callable[Concatenate[Scene, P], T]) -> Callable[Concatenate[Scene, P], T]:
        @wraps(build)
        def remembered(scene: Scene, /, *args: P.args, **kwargs: P.kwargs) -> T:
            key = (build, args, *kwargs.items())
            versions = tuple(map(scene.campaign.table_versions.get, labels))
            return scene.keep(key, versions, lambda: build(scene, *args, **kwargs))

        return remembered

    return decorate


def per_creature(
    build: Callable[Concatenate[Scene, S, P], T],
) -> Callable[Concatenate[Scene, S, P], T]:
    """For what reads no other creature's numbers. A hit then redraws only whoever was hit."""

    @wraps(build)
    def remembered(scene: Scene, subject: S, /, *args: P.args, **kwargs: P.kwargs) -> T:
        creature = subject.creature if isinstance(subject, Character) else subject
        key = (build, creature.key, args, *kwargs.items())
        state = scene.backdrop, _COLUMNS(creature)
        return scene.keep(key, state, lambda: build(scene, subject, *args, **kwargs))

    return remembered
