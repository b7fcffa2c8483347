"""The components that take more than a class name. Their styles are in `static/css`."""

import re
from functools import cache
from html import unescape

from django import template
from django.conf import settings
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

register = template.Library()

SHAPES = re.compile(r"<svg[^>]*>(.*)</svg>", re.DOTALL)
CHAPTER = re.compile(r'<section[^>]* id="([\w-]+)">\s*<h2>([^<]+)')


@register.simple_tag
@cache
def icon(name: str) -> SafeString:
    """One of Lucide's files in `static/icons`, drawn in place in the color of the text."""
    source = (settings.ASSETS / "static" / "icons" / f"{name}.svg").read_text("utf-8")
    shapes = re.sub(r"\s*\n\s*", "", SHAPES.findall(source)[0]).replace(" />", "/>")
    return mark_safe(f'<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">{shapes}</svg>')


@register.simple_tag
def named(*words: object) -> SafeString:
    """The name and the tooltip of a control that shows only an icon."""
    return format_html('aria-label="{0}" title="{0}"', " ".join(map(str, words)))


@register.simple_block_tag
def menu(
    content: SafeString, *name: object, text: str = "", look: str = "quiet", **picture: str
) -> SafeString:
    """Rare actions, behind one button. It shows `icon`, and `text` if there is any."""
    return format_html(
        '<details class="menu"><summary class="button {} {}" {}>{}{}</summary>'
        "<div>{}</div></details>",
        look,
        "" if text else "icon-only",
        named(*name),
        icon(picture.get("icon", "ellipsis")),
        text,
        content,
    )


@register.simple_block_tag
def blank(content: SafeString, picture: str, heading: str) -> SafeString:
    """An empty page, which says what to do next."""
    return format_html('<div class="blank">{}<h2>{}</h2>{}</div>', icon(picture), heading, content)


@register.filter
def chapters(html: str) -> list[tuple[str, str]]:
    """The id and heading of each section of a long page, for its table of contents."""
    return [(name, unescape(heading)) for name, heading in CHAPTER.findall(html)]
