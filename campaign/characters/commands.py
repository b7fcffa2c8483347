from collections.abc import Iterator

from campaign.characters.extras import extras_of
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
        yield Open(f"{each}'s armor class", "figure", [*keys, "defense"], icon="shield")
        for extra in extras_of(records, each):
            for sign, step in (("+", "more"), ("-", "less")) if extra.is_counter else ():
                label = f"{each} {sign}1 {extra.name}"
                yield Do(label, "extra", [*keys, extra.key], values={"step": step}, icon="plus")
