"""What a panel's template is given, and what comes of it."""

from collections.abc import Hashable
from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

Panels = dict[str, SafeString]
NOTHING = mark_safe("")


class View(dict[str, Any]):
    """All that one template may see: `View(name=..., hp=...)`. It is never changed once made."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(tuple(self.values()))


def render(template: str, campaign: str, view: Hashable) -> SafeString:
    html = render_to_string(f"screens/{template}.html", {"campaign": campaign, "view": view})
    return mark_safe(" ".join(html.split()))
