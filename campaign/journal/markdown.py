"""Markdown as one reader gets it: their links, their pictures, and comments for the GM alone."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any
from urllib.parse import unquote

from django.urls import reverse
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString
from django.utils.text import normalize_newlines
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline

from campaign.core.comments import Comment, pieces, without_comments
from campaign.core.folding import fold
from campaign.core.models import Record, Seat
from campaign.core.records import Records
from campaign.journal.effort import Effort, TooIntricate
from campaign.journal.links import Target, pins, targets
from campaign.journal.mentions import NOTE_FILE, Mention, without_links
from campaign.journal.models import PICTURE, Page
from campaign.journal.parsing import anchor, new_parser

__all__ = ["Reader", "as_markdown", "public_html", "without_links"]

SPECIAL = re.compile(r"([\\`*_\[\]<>|~&#%=^])")
# What stands for a comment while the text around it is parsed.
COMMENT = re.compile(r"%%(\d{1,6})%%")
AS_TYPED = (
    '<p class="notice">This has more formatting than Tenfoot lays out at once (about 20,000 '
    "table cells or marks in a full page), so it is shown as it was typed.</p><pre>{}</pre>"
)


class Reader:
    """Renders for one seat. A link to what they may not see looks like a link to nothing."""

    def __init__(self, records: Records, seat: Seat) -> None:
        self.records, self.seat = records, seat

    @cached_property
    def _targets(self) -> tuple[dict[str, Target], dict[str, Target]]:
        found = targets(self.records, self.seat)
        by_name = {fold(each.name): each for each in reversed(found)}
        return {each.key: each for each in found}, by_name

    def html(self, text: str, source: Page | Record | None = None) -> SafeString:
        """`source` holds the text, and knows what its links meant before any rename."""
        pinned = pins(source) if source and "[" in text else {}
        page = source.key if isinstance(source, Page) else ""
        return _html(text, Setting(self, page, pinned), gm=self.seat.is_gm)

    def find(self, name: str, pinned: Mapping[str, str]) -> Target | None:
        by_key, by_name = self._targets
        return by_key.get(pinned.get(name, "")) or by_name.get(name)

    def url(self, route: str, *args: str) -> str:
        return reverse(route, args=[self.records.campaign.key, *args])


@dataclass(frozen=True)
class Setting:
    """Where a text is read. With no reader, its links lead nowhere."""

    reader: Reader | None = None
    page: str = ""
    pinned: Mapping[str, str] = field(default_factory=dict)

    def follow(self, mention: Mention) -> tuple[str, str]:
        """A link's address, if it has one, and what to call it."""
        for name, heading in mention.readings.items():
            fragment = f"#{anchor(heading)}" if heading else ""
            if not name:
                return fragment, heading
            if self.reader and (target := self.reader.find(name, self.pinned)):
                title = f"{target.name} › {heading}" if heading else target.name
                return self.reader.url(target.route, target.key) + fragment, title
        return "", ""


def public_html(text: str) -> SafeString:
    """As a player would get it, outside any campaign."""
    return _html(text, Setting(), gm=False)


def as_markdown(text: str) -> str:
    return SPECIAL.sub(r"\\\1", text)


def _html(text: str, setting: Setting, *, gm: bool) -> SafeString:
    text = normalize_newlines(text)
    text = text if gm else without_comments(text)
    source, comments = _set_aside(text) if gm else (text, [])
    env = {"setting": setting, "effort": Effort(text), "comments": comments}
    try:
        return SafeString(_MARKDOWN.render(source, env))
    except TooIntricate:
        return format_html(AS_TYPED, text)


def _set_aside(text: str) -> tuple[str, list[Comment]]:
    parts, comments = [], list[Comment]()
    for shown, comment in pieces(text):
        parts.append(shown)
        if comment:
            parts.append(f"%%{len(comments)}%%" + "\n" * comment.stands_alone)
            comments.append(comment)
    return "".join(parts), comments


def _comment_at(state: StateBlock | StateInline, position: int) -> tuple[Comment, int] | None:
    found, comments = COMMENT.match(state.src, position), state.env["comments"]
    return (
        (comments[int(found[1])], found.end()) if found and int(found[1]) < len(comments) else None
    )


def _read_long_comment(state: StateBlock, line: int, last: int, silent: bool) -> bool:
    found = _comment_at(state, state.bMarks[line] + state.tShift[line])
    if not found or not found[0].stands_alone or "\n" not in found[0].text:
        return False
    if not silent:
        state.push("comment", "div", 0).content = found[0].text
        state.line = line + 1
    return True


def _read_comment(state: StateInline, silent: bool) -> bool:
    if not (found := _comment_at(state, state.pos)):
        return False
    if not silent:
        state.push("comment", "span", 0).content = found[0].text
    state.pos = found[1]
    return True


def _comment(renderer: Any, tokens: Any, index: int, options: Any, env: Any) -> str:
    token, inner = (
        tokens[index],
        {"setting": env["setting"], "effort": env["effort"], "comments": []},
    )
    render = _MARKDOWN.render if token.block else _MARKDOWN.renderInline
    words = render(token.content.strip(), inner)
    tag = '<span class="tag">GM only</span>'
    return f'<{token.tag} class="comment secret">{tag} {words}</{token.tag}>'


def _wiki_link(renderer: Any, tokens: Any, index: int, options: Any, env: Any) -> str:
    mention = tokens[index].meta["mention"]
    href, title = env["setting"].follow(mention)
    if not href:
        return escape(str(mention))
    return format_html('<a href="{}">{}</a>', href, mention.label or title)


def _link_open(renderer: Any, tokens: Any, index: int, options: Any, env: Any) -> str:
    """Obsidian can write its links as `[the docks](Saltby.md#Docks)`."""
    token = tokens[index]
    if NOTE_FILE.fullmatch(written := unquote(token.attrs["href"])):
        href, _ = env["setting"].follow(Mention(written, ""))
        token.attrs = {"href": href} if href else {}
    return str(renderer.renderToken(tokens, index, options, env))


def _image(renderer: Any, tokens: Any, index: int, options: Any, env: Any) -> str:
    """A picture from elsewhere would tell a third party who reads the page, so it is a link."""
    source, words, setting = tokens[index].attrs["src"], tokens[index].content, env["setting"]
    if not (own := PICTURE.fullmatch(source)):
        return format_html('<a href="{}">{}</a>', source, words or source)
    if not setting.page:
        return escape(words)
    address = setting.reader.url("page_picture", setting.page, own[1])
    return format_html('<img src="{}" alt="{}">', address, words or "Picture")


_MARKDOWN = new_parser()
_MARKDOWN.block.ruler.before("table", "comment", _read_long_comment, {"alt": ["paragraph"]})
_MARKDOWN.inline.ruler.push("comment", _read_comment)
_MARKDOWN.add_render_rule("comment", _comment)
_MARKDOWN.add_render_rule("wiki_link", _wiki_link)
_MARKDOWN.add_render_rule("link_open", _link_open)
_MARKDOWN.add_render_rule("image", _image)
