"""The Rules page as plain lines, for search."""

from dataclasses import dataclass, field
from html.parser import HTMLParser

LINES = ("li", "p", "tr", "caption", "h2", "h3", "summary")


@dataclass
class Section:
    anchor: str
    lines: list[str] = field(default_factory=lambda: [""])


class _Sections(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.found = [Section("")]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "section" and (anchor := dict(attrs).get("id")):
            self.found.append(Section(anchor))
        elif tag in LINES:
            self.found[-1].lines.append("")
        elif tag in ("td", "th"):
            self.handle_data(" | ")

    def handle_data(self, data: str) -> None:
        self.found[-1].lines[-1] += data


def sections(html: str) -> dict[str, list[str]]:
    """By anchor, each section's heading and then its lines."""
    parser = _Sections()
    parser.feed(html)
    return {
        section.anchor: [" ".join(line.split()) for line in section.lines if line.strip()]
        for section in parser.found[1:]
    }
