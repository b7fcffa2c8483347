"""What the GM can ask for by name, in the box. An app lists its own in its `commands.py`:

    @commands
    def tables(records: Records, typed: str) -> Iterator[Command]:
        yield Go("Tables", "tables")
        for table in records.all(RandomTable):
            yield Do(f"Roll on {table}", "roll_table", [table.key], also=[table.name])

A command only names a route, so it is checked, logged and undone as its button is.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import ClassVar

from campaign.core.records import Records


@dataclass(frozen=True)
class Command:
    way: ClassVar[str]

    label: str
    # A route's name, or a whole address.
    route: str
    keys: Sequence[str] = ()
    _: KW_ONLY
    # What is posted, or else the address's query.
    values: Mapping[str, str | list[str]] = field(default_factory=dict)
    # Other names that it answers to.
    also: Sequence[str] = ()
    # If it has read the rest of the line itself, the part that is left to fit one of `also`.
    said: str | None = None
    icon: str = "arrow-right"
    hint: str = ""
    # It shows the players nothing and costs them nothing, so a slip of the finger may run it.
    harmless: bool = False


class Do(Command):
    """Changes the game at once."""

    way = "post"


class Open(Command):
    """Opens a dialog."""

    way = "dialog"


class Show(Open):
    """Opens a dialog that is there to be read. An action of the same name comes first."""


class Go(Command):
    """Leads to a page."""

    way = "page"


Source = Callable[[Records, str], Iterable[Command]]
SOURCES: list[Source] = []


def commands(source: Source) -> Source:
    """A source is given what was typed, folded. Most ignore it, and list all that they have."""
    SOURCES.append(source)
    return source
