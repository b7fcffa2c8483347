"""Tags and filters available in every template."""

from fractions import Fraction
from functools import lru_cache
from typing import Any

import segno
from django import template
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe

from campaign.core.addresses import is_loopback, shared_origin
from campaign.core.codec import to_data
from campaign.core.keys import new_token
from campaign.core.taps import digest
from rules import coins, time, typed
from rules.defense import attack_rating

register = template.Library()

register.filter("signed", typed.signed)
register.filter("grouped", typed.grouped)
register.filter("attack_rating", attack_rating)
register.filter("span", time.describe_span)
register.filter("time_left", time.describe_time_left)
register.filter("moment", time.describe_moment)


@lru_cache(maxsize=32_768)
def _reverse(name: str, *args: str) -> str:
    return reverse(name, args=args)


@register.simple_tag(takes_context=True)
def route(context: template.Context, name: str, *args: object) -> str:
    """`url` for a route inside the campaign being shown. Live panels ask for hundreds."""
    return _reverse(name, context["campaign"], *(str(arg) for arg in args if arg != ""))


@register.simple_tag(takes_context=True)
def nav_link(
    context: template.Context, name: str, label: str, *args: object, also: str = ""
) -> SafeString:
    """`also` names the other routes that lie under this link."""
    here = context["request"].resolver_match.url_name
    current = "page" if here == name else "true" if here in also.split() else "false"
    href = route(context, name, *args)
    return format_html('<a href="{}" aria-current="{}">{}</a>', href, current, label)


@register.simple_tag
def tap_key(*about: object) -> SafeString:
    """Makes a plain form count once. Back may draw it anew, so name the data that it saves."""
    key = digest(*about) if about else new_token()
    return format_html('<input type="hidden" name="tap" value="{}">', key)


@register.filter
def price(copper: int) -> str:
    return coins.describe_price(abs(copper))


@register.filter
def die(value: Any) -> SafeString:
    """One die, from a frozen value or from the log's plain data."""
    shown = to_data(value)
    marks = [mark for mark in ("typed", "dropped", "exploded") if shown.get(mark)]
    title = ", ".join([f"d{shown['sides']}", *marks])
    face = f"{shown['face']}{'!' * ('exploded' in marks)}"
    return format_html(
        '<span class="{}" title="{}">{}</span>', " ".join(["die", *marks]), title, face
    )


@register.filter
def dice(values: Any) -> SafeString:
    return format_html_join(" ", "{}", ((die(each),) for each in values))


@register.filter
def modifiers(values: Any) -> str:
    return ", ".join(f"{typed.signed(m['value'])} {m['name']}" for m in to_data(list(values or ())))


@register.filter
def qr_code(url: str) -> str:
    return segno.make(url).svg_data_uri(scale=6, border=3, light="#fff")


@register.simple_tag(takes_context=True)
def phones_can_reach(context: template.Context) -> bool:
    return not is_loopback(shared_origin(context["request"]))


@register.simple_tag(takes_context=True)
def absolute(context: template.Context, path: str) -> str:
    """A link for another device, where the GM's own "localhost" would lead nowhere."""
    return shared_origin(context["request"]) + path


@register.filter
def percent(chance: Fraction) -> str:
    return f"{float(chance) * 100:.2f}".rstrip("0").removesuffix(".") + "%"


@register.simple_tag
def ruling() -> SafeString:
    return mark_safe('<span class="tag ruled">Ruling</span>')


@register.simple_tag
def ours() -> SafeString:
    return mark_safe('<span class="tag low">Ours</span>')
