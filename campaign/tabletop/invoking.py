"""Asking for a text in the house rules' notation to be played: a spell's, an item's, a table's."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from campaign.core.events import Event
from rules.house.facts import Detail


@dataclass(frozen=True)
class Invocation:
    """Creatures go by their keys. The text is played at once, whatever it says of when."""

    title: str
    text: str
    who: str = ""
    foe: str = ""
    targets: tuple[str, ...] = ()
    details: Mapping[Detail, int] = field(default_factory=dict)
    # Its title and its words are for the GM alone. What it does to anyone shows as ever.
    secret: bool = False


INVOKED = Event[[Invocation]]()
