"""A room's text, as the GM reads it: with a button for each thing that it offers."""

import re
from collections.abc import Iterable

from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from campaign.adventures.finding import past_title
from campaign.adventures.models import Room
from campaign.adventures.phrases import Titles, spent_in, spots_of
from campaign.core.models import Seat
from campaign.core.records import Records
from campaign.core.templatetags.components import icon
from campaign.journal.markdown import Reader
from rules.adventures.live import offers
from rules.adventures.live.spotting import MOST_SPOTS, Spot

# While the Markdown is laid out, each phrase lies between two private-use characters.
FIRST, CLOSE = 0xF0001, "\U000f0000"
FENCES = re.compile(f"[{CLOSE}-{chr(FIRST + MOST_SPOTS)}]")
EMPHASIS = re.compile(r"</?(?:strong|em|mark|s)>")
INSIDE = rf"(?:[^<{FENCES.pattern[1:-1]}]|{EMPHASIS.pattern}|<br ?/?>)*"
# No button goes inside a link or a tag.
PHRASE = re.compile(rf"<a .*?</a>|<[^>]*>|(?P<which>{FENCES.pattern})(?P<inside>{INSIDE}){CLOSE}")
LOOKS = {
    offers.Roll: ("dices", "Roll"),
    offers.Chance: ("dices", "Roll the chance"),
    offers.Foes: ("swords", "Start this fight"),
    offers.Harm: ("triangle-alert", "Deal this harm"),
    offers.Test: ("dices", "Ask for this roll"),
    offers.Treasure: ("coins", "Give this treasure"),
    offers.Brackets: ("triangle-alert", "Do this"),
}
# What already has a dialog of its own.
DIALOGS = {"room": "room", "note": "room", "NPC": "npc"}


def laid_out(records: Records, gm: Seat, room: Room, pages: Titles | None = None) -> SafeString:
    spots = spots_of(records, room, pages)
    spent = spent_in(records, room, spots)

    def with_button(found: re.Match[str]) -> str:
        if not found["which"]:
            return found[0]
        spot = spots[ord(found["which"]) - FIRST]
        # Emphasis may begin or end within the phrase, so its tags are kept.
        tags = "".join(EMPHASIS.findall(found["inside"]))
        return _button(records, room, spot, spent.get(spot.mark, "")) + tags

    # A first sentence that holds a button is no longer the same as the title, and stays.
    text = past_title(_fenced(FENCES.sub("\ufffd", room.text), spots), room.title)
    html = Reader(records, gm).html(text, room if "[[" in text else None)
    return mark_safe(FENCES.sub("", PHRASE.sub(with_button, html)))


def _fenced(text: str, spots: Iterable[Spot]) -> str:
    parts, done = [], 0
    for place, spot in enumerate(spots):
        written = text[spot.start : spot.end]
        is_bracketed = written.lstrip("!").startswith("[")
        inside = re.sub(r"[\[\]|*_]", "", written) if is_bracketed else written
        parts += [text[done : spot.start], chr(FIRST + place), inside, CLOSE]
        done = spot.end
    return "".join([*parts, text[done:]])


def _button(records: Records, room: Room, spot: Spot, spent: str) -> SafeString:
    """It is a link underneath, since a button cannot break across lines."""
    campaign, offer = records.campaign.key, spot.offer
    address = reverse("phrase", args=[campaign, room.key, spot.mark])
    picture, hint = LOOKS.get(type(offer), ("", ""))
    if isinstance(offer, offers.Link):
        picture, hint = "table-2" * (offer.kind == "table"), f"Open this {offer.kind}"
        if route := DIALOGS.get(offer.kind):
            address = reverse(route, args=[campaign, offer.key])
    # An icon stays on the line of its first word.
    first, space, rest = spot.words.partition(" ")
    drawn = icon("check" if spent else picture) if picture else ""
    words = format_html("<span>{}{}</span>{}{}", drawn, first, space, rest)
    return format_html(
        '<a class="chip phrase{0}" href="{1}" hx-get="{1}" title="{2}" draggable="false">'
        "{3}{4}</a>",
        " spent" * bool(spent),
        address,
        hint,
        words,
        format_html(" <small>{}</small>", spent) if spent else "",
    )
