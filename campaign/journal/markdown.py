"""Markdown with [[links]] and the campaign's own pictures, and no raw HTML."""

import re
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from django.urls import reverse
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString
from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

from campaign.core.folding import fold
from campaign.core.models import Seat
from campaign.core.records import Records
from campaign.journal.links import LINK, Target, targets
from campaign.journal.models import Page

PICTURE = re.compile(r"picture:([a-z0-9]{1,12})")
SPECIAL = re.compile(r"([\\`*_\[\]<>|~&#])")


class Reader:
    """Renders for one seat. A link to what they may not see looks like a link to nothing."""

    def __init__(self, records: Records, seat: Seat) -> None:
        self.records, self.seat = records, seat

    @cached_property
    def _targets(self) -> tuple[dict[str, Target], dict[str, Target]]:
        found = targets(self.records, self.seat)
        by_name = {fold(each.name): each for each in reversed(found)}
        return {each.key: each for each in found}, by_name

    def html(self, text: str, page: Page | None = None) -> SafeString:
        pinned = dict(page.links.values_list("name", "target")) if page and "[[" in text else {}
        return SafeString(_MARKDOWN.render(text, {"reader": self, "page": page, "pinned": pinned}))

    def find(self, name: str, pinned: Mapping[str, str]) -> Target | None:
        by_key, by_name = self._targets
        return by_key.get(pinned.get(fold(name), "")) or by_name.get(fold(name))

    def url(self, route: str, *args: str) -> str:
        return reverse(route, args=[self.records.campaign.key, *args])


def as_markdown(text: str) -> str:
    return SPECIAL.sub(r"\\\1", text)


def without_links(text: str) -> str:
    return LINK.sub(lambda link: link[2] or link[1], text)


def _read_link(state: StateInline, silent: bool) -> bool:
    if not (found := LINK.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.push("wiki_link", "", 0).meta = {"name": found[1], "label": found[2]}
    state.pos = found.end()
    return True


def _link(renderer: Any, tokens: Any, index: int, options: Any, env: Any) -> str:
    name, label = tokens[index].meta["name"], tokens[index].meta["label"]
    if not (target := env["reader"].find(name, env["pinned"])):
        return escape(label or name)
    href = env["reader"].url(target.route, target.key)
    return format_html('<a href="{}">{}</a>', href, label or target.name)


def _image(renderer: Any, tokens: Any, index: int, options: Any, env: Any) -> str:
    """A picture from elsewhere would tell a third party who reads the page, so it is a link."""
    source, words = tokens[index].attrs["src"], tokens[index].content
    if (own := PICTURE.fullmatch(source)) and env["page"]:
        address = env["reader"].url("page_picture", env["page"].key, own[1])
        return format_html('<img src="{}" alt="{}">', address, words or "Picture")
    return format_html('<a href="{}">{}</a>', source, words or source)


def _demote_headings(state: Any) -> None:
    """A page's title is its only first-level heading."""
    for token in state.tokens:
        if token.tag == "h1":
            token.tag = "h2"


_MARKDOWN = MarkdownIt("commonmark", {"html": False, "breaks": True}).enable(
    ["table", "strikethrough"]
)
_MARKDOWN.inline.ruler.before("link", "wiki_link", _read_link)
_MARKDOWN.core.ruler.push("demote_headings", _demote_headings)
_MARKDOWN.add_render_rule("wiki_link", _link)
_MARKDOWN.add_render_rule("image", _image)
