"""Turning log entries into words."""

import re
from collections import deque
from html import unescape

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from campaign.core.folding import fold
from campaign.core.models import Entry
from campaign.core.prepared import Prepared

LATELY: deque[Entry] = deque(maxlen=64)
_ENTRY = Prepared(lambda pk: Entry.objects.filter(pk=pk))

TAG = re.compile(r"<[^>]*>")
DETAIL = re.compile(r"<small\b.*?</small>", re.DOTALL)


def entry_html(entry: Entry, *, for_gm: bool) -> SafeString:
    """The GM's part is left out of the context altogether for everyone else."""
    whole = for_gm and bool(entry.gm_data)
    if whole not in entry.renderings:
        context = {**entry.data, "author": entry.author, "gm": entry.gm_data if whole else None}
        entry.renderings[whole] = mark_safe(
            " ".join(render_to_string(entry.template, context).split())
        )
    return entry.renderings[whole]


def entry_for(pk: int, key: str) -> Entry:
    """An entry's words never change, so screens can use the copy that was just written."""
    for entry in tuple(LATELY):
        if entry.key == key and entry.pk == pk:
            return entry
    LATELY.append(entry := _ENTRY(pk)[0])
    return entry


def entry_summary(entry: Entry, *, for_gm: bool = True) -> str:
    """In plain text, and without the working."""
    return _as_text(DETAIL.sub("", entry_html(entry, for_gm=for_gm))).removesuffix(".")


def index(entry: Entry) -> None:
    entry.words = fold(_as_text(entry_html(entry, for_gm=False)))
    whole = fold(_as_text(entry_html(entry, for_gm=True)))
    entry.gm_words = "" if whole == entry.words else whole


def _as_text(html: str) -> str:
    """Users' text in it has been escaped, so every tag is one of ours."""
    return " ".join(unescape(TAG.sub("", html)).split())
