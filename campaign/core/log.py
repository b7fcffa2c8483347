"""Turning log entries into words."""

import re
from html import unescape

from django.template.loader import render_to_string
from django.utils.html import strip_tags
from django.utils.safestring import SafeString, mark_safe

from campaign.core.models import Entry

DETAIL = re.compile(r"<small\b.*?</small>", re.DOTALL)


def entry_html(entry: Entry, *, for_gm: bool) -> SafeString:
    """The GM's part is left out of the context altogether for everyone else."""
    context = {**entry.data, "author": entry.author, "gm": entry.gm_data if for_gm else None}
    return mark_safe(" ".join(render_to_string(entry.template, context).split()))


def entry_summary(entry: Entry) -> str:
    """As the GM sees it, in plain text and without the working."""
    words = unescape(strip_tags(DETAIL.sub("", entry_html(entry, for_gm=True))))
    return " ".join(words.split()).removesuffix(".")
