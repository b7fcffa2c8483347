"""What a panel's template is given, and what comes of it."""

from collections.abc import Hashable
from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from rules.options import Ruleset

Panels = dict[str, SafeString]
NOTHING = mark_safe("")


class View(dict[str, Any]):
    """All that one template may see: `View(name=..., hp=...)`. It is never changed once made."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(tuple(self.values()))


def render(
    template: str, campaign: str, view: Hashable, rules: Ruleset | None = None
) -> SafeString:
    context = {"campaign": campaign, "view": view, "rules": rules}
    html = render_to_string(f"screens/{template}.html", context)
    return mark_safe(" ".join(html.split()))
