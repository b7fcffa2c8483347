"""Turning log entries into words."""

import re
from html import unescape
from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from campaign.core.folding import fold
from campaign.core.models import Entry

TAG = re.compile(r"<[^>]*>")
DETAIL = re.compile(r"<small\b.*?</small>", re.DOTALL)


def entry_html(entry: Entry, *, for_gm: bool) -> SafeString:
    context = entry_context(entry, for_gm=for_gm)
    return mark_safe(" ".join(render_to_string(entry.template, context).split()))


def entry_context(entry: Entry, *, for_gm: bool) -> dict[str, Any]:
    """The GM's part is left out altogether for everyone else."""
    secrets = entry.gm_data if for_gm else None
    return {**entry.data, "author": entry.author, "gm": secrets or None}


def entry_summary(entry: Entry, *, for_gm: bool = True) -> str:
    """In plain text, and without the working."""
    return summary_of(entry_html(entry, for_gm=for_gm))


def summary_of(html: str) -> str:
    return _as_text(DETAIL.sub("", html)).removesuffix(".")


def index(entry: Entry) -> None:
    entry.words = fold(_as_text(entry_html(entry, for_gm=False)))
    whole = fold(_as_text(entry_html(entry, for_gm=True))) if entry.gm_data else ""
    entry.gm_words = "" if whole == entry.words else whole


def _as_text(html: str) -> str:
    """Users' text in it has been escaped, so every tag is one of ours."""
    return " ".join(unescape(TAG.sub("", html)).split())
