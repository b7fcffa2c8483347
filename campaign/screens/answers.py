"""The buttons on the GM's waiting prompts, read off their cards, so that each has a name."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from html.parser import HTMLParser

from campaign.core.commands import Command, Do, Open

Attributes = dict[str, str | None]


@dataclass
class Button:
    attributes: Attributes
    form: Attributes
    # Its form's fields, as they were drawn.
    fields: list[Attributes]
    label: str = ""


@dataclass
class Card:
    words: str = ""
    buttons: list[Button] = field(default_factory=list)


class _Cards(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.cards: list[Card] = []
        self.form: Attributes = {}
        self.fields: list[Attributes] = []
        self.inside = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(attrs)
        if "prompt" in (attributes.get("class") or "").split():
            self.cards.append(Card())
            self.form, self.fields = attributes if tag == "form" else {}, []
        elif not self.cards:
            return
        elif tag == "form":
            self.form, self.fields = attributes, []
        elif tag == "input" and ("checked" in attributes or attributes.get("type") == "hidden"):
            self.fields.append(attributes)
        elif tag == "button" and "disabled" not in attributes:
            self.cards[-1].buttons.append(Button(attributes, self.form, self.fields))
            self.inside = tag
        elif tag == "p":
            self.inside = tag

    def handle_endtag(self, tag: str) -> None:
        if tag == self.inside:
            self.inside = ""

    def handle_data(self, data: str) -> None:
        if self.inside == "button":
            self.cards[-1].buttons[-1].label += data
        elif self.inside == "p":
            self.cards[-1].words += data


def answers_in(html: str) -> Iterator[Command]:
    parser = _Cards()
    parser.feed(html)
    for card in parser.cards:
        for button in card.buttons:
            own, values = button.attributes, dict[str, list[str]]()
            for each in (*button.fields, own):
                if name := each.get("name"):
                    values.setdefault(name, []).append(each.get("value") or "")
            way = Open if "hx-get" in own else Do
            label = (own.get("aria-label") or button.label).strip(" …")
            if address := own.get("hx-get") or own.get("hx-post") or button.form.get("hx-post"):
                yield way(label, address, values=values, hint=" ".join(card.words.split()))
