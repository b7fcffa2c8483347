"""The Markdown that Tenfoot reads: Obsidian's, with no raw HTML."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from django.utils.text import slugify
from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.anchors import anchors_plugin
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.tasklists import tasklists_plugin

from campaign.core.folding import fold
from campaign.journal.effort import Effort, TooIntricate, effort_plugin
from campaign.journal.obsidian import obsidian_plugin

NO_FOOTNOTE = re.compile(r"\[\^(?![^\]\s]{1,60}\])")


def anchor(heading: str) -> str:
    """With a prefix, so that a heading called "Log" is never taken for the panel."""
    return f"on-{slugify(fold(heading), allow_unicode=True)}"


def _fit_the_page(state: StateCore) -> None:
    """A page's title is its only first-level heading, and the site allows no inline styles."""
    for token in state.tokens:
        if token.tag == "h1":
            token.tag = "h2"
        if style := token.attrs.pop("style", None):
            token.attrSet("data-align", str(style).removeprefix("text-align:"))


def _no_footnote(state: StateInline, silent: bool) -> bool:
    """The plugin would search to the end of the line from every `[^`."""
    if not NO_FOOTNOTE.match(state.src, state.pos):
        return False
    if not silent:
        state.push("text", "", 0).content = "["
    state.pos += 1
    return True


def new_parser() -> MarkdownIt:
    md = MarkdownIt("commonmark", {"html": False, "breaks": True})
    md.enable(["table", "strikethrough"])
    md.use(tasklists_plugin, label=True).use(footnote_plugin, inline=False)
    md.use(anchors_plugin, max_level=6, slug_func=anchor).use(obsidian_plugin)
    md.inline.ruler.before("footnote_ref", "no_footnote", _no_footnote)
    md.core.ruler.push("fit_the_page", _fit_the_page)
    return md.use(effort_plugin)


_PARSER = new_parser()


def plain(line: str) -> str:
    """What a line says, without its marks."""
    env: dict[str, Any] = {"effort": Effort(line)}
    try:
        words = "".join(_words(_PARSER.parse(line.strip(), env)))
    except TooIntricate:
        words = line
    # Away from its table, a row is only text.
    cells = (" ".join(cell.split()) for cell in words.split("|"))
    return " · ".join(cell for cell in cells if cell.strip("-:"))


def _words(tokens: Iterable[Token]) -> Iterator[str]:
    for token in tokens:
        if token.children:
            yield from _words(token.children)
        elif token.type in ("text", "code_inline", "wiki_link"):
            yield token.content
        elif token.block or token.tag == "br":
            yield " "
