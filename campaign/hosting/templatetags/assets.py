from functools import cache

from django import template
from django.urls import reverse

from campaign.core.build import build
from campaign.hosting.bundles import bundles
from campaign.screens.live.events import digest
from campaign.screens.rendering import Panels

register = template.Library()
register.simple_tag(build, name="build")


@register.simple_tag
@cache
def bundle(name: str) -> str:
    return reverse("bundle", args=[build(), name])


@register.simple_tag
def modules() -> list[str]:
    """Named up front, so that a browser need not fetch one to learn of the next."""
    return [name for name in bundles() if name not in ("tenfoot.css", "theme.js", "libraries.js")]


@register.filter
def digests(panels: Panels | None) -> str:
    """Tells the stream which panels it need not send again."""
    return ".".join(digest(name, html) for name, html in (panels or {}).items())
