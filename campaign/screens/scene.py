"""One look at a campaign, shared by everyone who is watching it."""

from collections.abc import Callable, Hashable
from functools import cached_property
from typing import Any, TypeVar

from django.utils.safestring import SafeString

from campaign.core.models import Campaign, Record
from campaign.core.records import Records
from campaign.screens.rendering import render
from campaign.tabletop.models import Creature

R = TypeVar("R", bound=Record)
T = TypeVar("T")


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

    def keep(self, key: Hashable, state: Hashable, build: Callable[[], T]) -> T:
        """What was built under this key, in this scene or an earlier one, if from this state."""
        kept = self.lasting.get(key)
        if kept is None or kept[0] != state:
            kept = self.lasting[key] = state, build()
        result: T = kept[1]
        return result

    def html(self, template: str, view: Hashable) -> SafeString:
        """A template sees only its view and the rules, so it is rendered when they change."""
        key = template, view, self.rules
        if (html := self._rendered.get(key)) is None:
            html = self._rendered_before.get(key)
            html = self._rendered[key] = (
                render(template, self.campaign.key, view, self.rules) if html is None else html
            )
        return html
