"""What Obsidian adds to Markdown, where markdown-it has no plugin for it."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from campaign.journal.mentions import LINK, Mention

CALLOUT = re.compile(r"\[!([\w-]{1,30})(?:\|[^\]\n]{0,60})?\][+-]?[ \t]*(.*)\n?")
HIGHLIGHT = re.compile(r"==(?=\S)[^=]{1,2000}(?<=\S)==")
BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
BLOCK_NAME = re.compile(r"(?:^|\s)\^[A-Za-z0-9-]{1,40}\Z")
# No text holds this: the parser has already replaced it.
HIDDEN_BAR = "\0"


def obsidian_plugin(md: MarkdownIt) -> None:
    md.core.ruler.before("block", "hide_bars", _hide_bars)
    md.core.ruler.before("inline", "restore_bars", _restore_bars)
    md.core.ruler.before("inline", "callouts", _callouts)
    md.core.ruler.before("inline", "drop_block_names", _drop_block_names)
    md.inline.ruler.before("link", "wiki_link", _wiki_link)
    md.inline.ruler.push("highlight", _highlight)
    md.inline.ruler.push("line_break", _line_break)


def _hide_bars(state: StateCore) -> None:
    """The bar in `[[Inn|the inn]]` does not end a table's cell."""
    state.src = LINK.sub(lambda link: link[0].replace("|", HIDDEN_BAR), state.src)


def _restore_bars(state: StateCore) -> None:
    for token in state.tokens:
        token.content = token.content.replace(HIDDEN_BAR, "|")


def _callouts(state: StateCore) -> None:
    """`> [!warning] Loose stones` is a quotation with a title."""
    tokens: list[Token] = []
    for token in state.tokens:
        is_quoted = (
            token.type == "inline" and tokens[-2:-1] and tokens[-2].type == "blockquote_open"
        )
        if is_quoted and (found := CALLOUT.match(token.content)):
            tokens[-2].attrSet("class", "callout")
            title = Token("inline", "", 0, content=found[2].strip() or found[1].capitalize())
            tokens[-1:-1] = [
                Token("title_open", "strong", 1),
                title,
                Token("title_close", "strong", -1),
            ]
            token.content = token.content[found.end() :]
        tokens.append(token)
    state.tokens = tokens


def _drop_block_names(state: StateCore) -> None:
    """Obsidian ends a paragraph with `^a1b2c3` once something links to it."""
    for paragraph, text in zip(state.tokens, state.tokens[1:], strict=False):
        if paragraph.type == "paragraph_open":
            text.content = BLOCK_NAME.sub("", text.content)


def _wiki_link(state: StateInline, silent: bool) -> bool:
    if not (found := LINK.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        token, mention = state.push("wiki_link", "", 0), Mention.of(found)
        token.content, token.meta = str(mention), {"mention": mention}
    state.pos = found.end()
    return True


def _highlight(state: StateInline, silent: bool) -> bool:
    if silent or not (found := HIGHLIGHT.match(state.src, state.pos, state.posMax)):
        return False
    limit = state.posMax
    state.push("mark_open", "mark", 1)
    state.pos, state.posMax = found.start() + 2, found.end() - 2
    state.md.inline.tokenize(state)
    state.push("mark_close", "mark", -1)
    state.pos, state.posMax = found.end(), limit
    return True


def _line_break(state: StateInline, silent: bool) -> bool:
    """The one tag that is read, since a table's cell has no other way to break a line."""
    if not (found := BREAK.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.push("hardbreak", "br", 0)
    state.pos = found.end()
    return True
