"""What a panel's template is given, and what comes of it."""

import re
from collections.abc import Hashable, Iterable, Iterator
from typing import Any

from django.db.models import Model
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from rules.options import Ruleset

Panels = dict[str, SafeString]
NOTHING = mark_safe("")
OWN_ID = re.compile(r'<[^>]* id="([^"]+)"')


class View(dict[str, Any]):
    """All that one template may see: `View(name=..., hp=...)`. It is never changed once made."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(tuple(self.values()))


class Partial(SafeString):
    """HTML that knows the parts inside it, such as a panel's rows. A part has an `id`."""

    __slots__ = ("__weakref__", "frame", "id", "lists")

    id: str
    # Its parts by id, in lists of those that follow one another.
    lists: list[dict[str, "Partial"]]
    # A hash of the text around those lists.
    frame: int


def render(
    campaign: str, template: str, view: Hashable, rules: Ruleset | None, *, is_part: bool = False
) -> Partial:
    context = {"campaign": campaign, "view": view, "rules": rules}
    html = Partial(" ".join(render_to_string(f"screens/{template}.html", context).split()))
    html.id = OWN_ID.findall(html, endpos=html.index(">"))[0] if is_part else ""
    html.lists, around, at = [], [], 0
    for part in _parts_among([view]):
        if (start := html.find(part, at)) < 0:
            continue
        if start > at or not html.lists:
            around.append(html[at:start])
            html.lists.append({})
        html.lists[-1][part.id] = part
        at = start + len(part)
    html.frame = hash((*around, html[at:]))
    return html


def _parts_among(values: Iterable[object]) -> Iterator[Partial]:
    for value in values:
        if isinstance(value, Partial) and value.id:
            yield value
        elif isinstance(value, tuple | View):
            yield from _parts_among(value.values() if isinstance(value, View) else value)
        elif isinstance(value, Model):
            raise TypeError("A view cannot hold a row, which would be equal however it changed.")
