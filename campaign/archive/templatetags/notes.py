"""For the templates that write Markdown."""

from django import template

from campaign.core.comments import comments_in
from campaign.journal.markdown import as_markdown
from campaign.journal.mentions import LINK

register = template.Library()


@register.filter
def md(value: object) -> str:
    return as_markdown(str(value))


@register.filter
def linked(name: str) -> str:
    return f"[[{name}]]" if LINK.fullmatch(f"[[{name}]]") else as_markdown(name)


@register.filter
def indented(text: str) -> str:
    return "\n  ".join(text.splitlines())


@register.filter
def after_the_top(text: str) -> str:
    """Front matter is the GM's alone only at the top of a note, so it becomes a comment."""
    first = next(comments_in(text), None)
    if first and not text[first.start :].startswith(("%%", "<!--")):
        return f"%%\n{first.text}%%\n{text[first.end :]}"
    return text


@register.simple_block_tag
def for_the_gm(content: str) -> str:
    """A callout, since Obsidian would hide a comment from the GM too."""
    lines = ["[!secret] For the GM only", *content.strip().split("\n")]
    return "\n".join(f"> {line}" if line else ">" for line in lines)
