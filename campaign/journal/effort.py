"""A limit on the work that one text may cause.

Markdown can say much in few characters: a table fills in the cells that its rows leave out, and
a reference repeats its address. So the parser's steps are counted, whatever their cause.
"""

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

# Prose takes a step for every ten characters or so, and a table of numbers about one for each.
STEPS_TO_BEGIN = 3000
STEPS_A_CHARACTER = 3
MOST_STEPS = 120_000
# What costs as much to send as a step does to take.
CHARACTERS_A_STEP = 20
# At each bracket, the parser looks ahead for a link; and a link is looked up and written out.
STEPS_A_LINK = 6


class TooIntricate(Exception):
    pass


class Effort:
    def __init__(self, text: str) -> None:
        self.left = min(STEPS_TO_BEGIN + STEPS_A_CHARACTER * len(text), MOST_STEPS)

    def spend(self, steps: int = 1) -> None:
        self.left -= steps
        if self.left < 0:
            raise TooIntricate


class _Tokens(list[Token]):
    """A table makes all of its cells in one step, so each is counted as it is added."""

    def __init__(self, effort: Effort) -> None:
        self.effort = effort

    def append(self, token: Token) -> None:
        self.effort.spend()
        super().append(token)


def effort_plugin(md: MarkdownIt) -> None:
    """Spends from `env["effort"]`. Use it last, so that its rules are tried first."""
    everywhere = ["paragraph", "reference", "blockquote", "list"]
    md.core.ruler.before("block", "count_tokens", _count_tokens)
    md.block.ruler.before(md.block.ruler.get_all_rules()[0], "step", _step, {"alt": everywhere})
    md.inline.ruler.before(md.inline.ruler.get_all_rules()[0], "step", _inline_step)
    md.core.ruler.after("inline", "count_addresses", _count_addresses)


def _count_tokens(state: StateCore) -> None:
    state.tokens = _Tokens(state.env["effort"])


def _step(state: StateBlock, *_: object) -> bool:
    # Each quotation reads again all that it holds.
    state.env["effort"].spend(1 + state.level // 4)
    return False


def _inline_step(state: StateInline, silent: bool) -> bool:
    state.env["effort"].spend(STEPS_A_LINK if state.src[state.pos] in "![" else 1)
    return False


def _count_addresses(state: StateCore) -> None:
    parts = (part for token in state.tokens for part in token.children or ())
    length = sum(len(str(value)) for part in parts for value in part.attrs.values())
    state.env["effort"].spend(length // CHARACTERS_A_STEP)
