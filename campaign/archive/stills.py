"""A live panel's HTML, without whatever needs a server."""

from html import escape
from html.parser import HTMLParser

from django.utils.safestring import SafeString, mark_safe

VOID = {"br", "hr", "img", "input"}
WIRING = ("hx-", "data-flash", "id", "for", "name", "value", "tabindex")


def still(html: str, picture: str = "") -> SafeString:
    """`picture` is the data address of its one image."""
    parser = _Still(picture)
    parser.feed(html)
    parser.close()
    return mark_safe("".join(parser.kept))


class _Still(HTMLParser):
    def __init__(self, picture: str) -> None:
        super().__init__()
        self.picture = picture
        self.kept: list[str] = []
        # What each open element has become, or None if it is left out.
        self.open: list[str | None] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = {name: value or "" for name, value in attrs}
        shown = None if None in self.open else self._stand_in(tag, values)
        if tag not in VOID:
            self.open.append(shown)
        if shown:
            kept = (pair for pair in values.items() if not pair[0].startswith(WIRING))
            written = "".join(f' {name}="{escape(value)}"' for name, value in kept)
            self.kept.append(f"<{shown}{written}>")

    def handle_endtag(self, tag: str) -> None:
        if tag not in VOID and (shown := self.open.pop()):
            self.kept.append(f"</{shown}>")

    def handle_data(self, data: str) -> None:
        if None not in self.open:
            self.kept.append(escape(data, quote=False))

    def _stand_in(self, tag: str, values: dict[str, str]) -> str | None:
        classes = values.get("class", "").split()
        if "controls" in classes or tag in ("form", "progress"):
            return None
        if tag == "button":
            # A plain one is a figure or a name, which a tap would explain.
            return "div" if "plain" in classes else None
        if tag == "a" and not values.get("href", "").startswith(("http:", "https:", "mailto:")):
            values.pop("href", None)
            return "span"
        if tag == "img":
            values["src"] = self.picture
            return tag if self.picture else None
        return tag
