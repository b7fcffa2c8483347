from functools import cache

from django import template
from django.urls import reverse

from campaign.core.build import build
from campaign.screens.live.events import digest
from campaign.screens.rendering import Panels

register = template.Library()
register.simple_tag(build, name="build")


@register.simple_tag
@cache
def bundle(name: str) -> str:
    return reverse("bundle", args=[build(), name])


@register.filter
def digests(panels: Panels | None) -> str:
    """Tells the stream which panels it need not send again."""
    return ".".join(digest(name, html) for name, html in (panels or {}).items())
