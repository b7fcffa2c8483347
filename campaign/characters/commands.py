from collections.abc import Iterator

from campaign.characters.party import living
from campaign.core.commands import Command, Do, Go, Open, commands
from campaign.core.records import Records


@commands
def party(records: Records, typed: str) -> Iterator[Command]:
    yield Open("Add a character", "new_character", also=["new character"], icon="user-plus")
    yield Go("Homebrew", "homebrew", icon="book-open")
    for each in living(records):
        to = "away" if each.here else "here"
        also = [f"{each} {to}", f"{each} is {to}"]
        keys = [each.creature.key]
        yield Do(f"Mark {each} {to}", "here", keys, values={to: ""}, also=also, icon="user")
