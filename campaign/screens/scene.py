"""One look at a campaign, shared by everyone who is watching it."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, wraps
from operator import attrgetter
from typing import Any, Concatenate, ParamSpec, TypeVar

from django.db import connection
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from campaign.characters.models import Character
from campaign.core.models import Campaign, Record
from campaign.core.records import Records
from campaign.tabletop.models import Creature

P = ParamSpec("P")
T = TypeVar("T")

R = TypeVar("R", bound=Record)
S = TypeVar("S", bound=Character | Creature)
_COLUMNS = attrgetter(*(field.attname for field in Creature._meta.concrete_fields))

Panels = dict[str, SafeString]
NOTHING = mark_safe("")


@dataclass(frozen=True)
class Viewer:
    seat: str
    screen: str
    # What the screen is showing, such as one character.
    subject: str = ""


class View(dict[str, Hashable]):
    """All that one template may see: `View(name=..., hp=...)`. It is never changed once made."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(tuple(self.values()))


def render(template: str, campaign: str, view: Hashable) -> SafeString:
    html = render_to_string(f"screens/{template}.html", {"campaign": campaign, "view": view})
    return mark_safe(" ".join(html.split()))


class Scene(Records):
    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        self.drawn: dict[Hashable, Any] = {}
        self.lasting: dict[Hashable, tuple[Hashable, Any]] = {}
        self._rendered: dict[Hashable, SafeString] = {}
        self._rendered_before: dict[Hashable, SafeString] = {}
        self._lists: dict[type[Record], list[Any]] = {}
        self._families: dict[tuple[type[Record], str], dict[int, list[Any]]] = {}

    def all(self, model: type[R]) -> list[R]:
        """Nothing in a scene changes, so each list is made once."""
        if model not in self._lists:
            self._lists[model] = super().all(model)
        return self._lists[model]

    def of(self, model: type[R], **parent: Record) -> list[R]:
        ((name, row),) = parent.items()
        if (model, name) not in self._families:
            families = self._families[model, name] = {}
            for each in self._table(model).values():
                families.setdefault(getattr(each, f"{name}_id"), []).append(each)
        return self._families[model, name].get(row.pk, [])

    def look_again(self, campaign: Campaign) -> None:
        """At the same version. Only who is connected, or knocking, can have changed."""
        self.campaign = campaign
        vars(self).pop("seats", None)

    @cached_property
    def backdrop(self) -> Hashable:
        """It stays the same for as long as nothing changes but creatures' numbers."""
        versions = self.campaign.table_versions | {Creature._meta.label_lower: 0}
        names = [(each.pk, each.name) for each in self.all(Creature)]
        return hash(
            (*versions.items(), *names, *((s.name, s.revoked) for s in self.seats.values()))
        )

    def follow(self, earlier: "Scene") -> None:
        self.reuse(earlier)
        earlier.drawn.clear()  # It refers back to its scene, which would wait for the collector.
        self.lasting, self._rendered_before = earlier.lasting, earlier._rendered

    def html(self, template: str, view: Hashable) -> SafeString:
        """A template sees only its frozen view, so an unchanged view needs no rendering."""
        key = template, view
        if (html := self._rendered.get(key)) is None:
            html = self._rendered_before.get(key)
            html = self._rendered[key] = (
                render(template, self.campaign.key, view) if html is None else html
            )
        return html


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
    """Like `once`, but kept from scene to scene until a table that it reads is written."""
    labels = [table._meta.label_lower for table in tables]

    def decorate(build: Callable[Concatenate[Scene, P], T]) -> Callable[Concatenate[Scene, P], T]:
        @wraps(build)
        def remembered(scene: Scene, /, *args: P.args, **kwargs: P.kwargs) -> T:
            key = (build, args, *kwargs.items())
            versions = tuple(map(scene.campaign.table_versions.get, labels))
            if key not in scene.lasting or scene.lasting[key][0] != versions:
                scene.lasting[key] = versions, build(scene, *args, **kwargs)
            result: T = scene.lasting[key][1]
            return result

        return remembered

    return decorate


def per_creature(
    build: Callable[Concatenate[Scene, S, P], T],
) -> Callable[Concatenate[Scene, S, P], T]:
    """For what reads no other creature's numbers. A hit then redraws only whoever was hit."""

    @wraps(build)
    def remembered(scene: Scene, subject: S, /, *args: P.args, **kwargs: P.kwargs) -> T:
        creature = subject.creature if isinstance(subject, Character) else subject
        key, state = (
            (build, creature.key, args, *kwargs.items()),
            (scene.backdrop, _COLUMNS(creature)),
        )
        if key not in scene.lasting or scene.lasting[key][0] != state:
            scene.lasting[key] = state, build(scene, subject, *args, **kwargs)
        result: T = scene.lasting[key][1]
        return result

    return remembered


@contextmanager
def snapshot() -> Iterator[None]:
    """Read as of one instant. `atomic()` would not do: on SQLite it takes the write lock."""
    if connection.in_atomic_block:
        yield
        return
    is_postgres = connection.vendor == "postgresql"
    with connection.cursor() as cursor:
        cursor.execute("BEGIN ISOLATION LEVEL REPEATABLE READ" if is_postgres else "BEGIN")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")
