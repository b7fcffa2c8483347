import re
from base64 import b64encode
from functools import cache

from django import template
from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe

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
def embedded(name: str) -> SafeString:
    """A stylesheet with its fonts inside it, for a page that is read with no server."""

    def font(found: re.Match[str]) -> str:
        return f"data:font/woff2;base64,{b64encode(bundles()[found[0]].plain).decode()}"

    return mark_safe(re.sub(r"[\w-]+\.woff2", font, bundles()[name].plain.decode()))


@register.filter
def digests(panels: Panels | None) -> str:
    """Tells the stream which panels it need not send again."""
    return ".".join(digest(name, html) for name, html in (panels or {}).items())
