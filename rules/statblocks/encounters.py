"""Whether a line of an encounter table names a monster beyond doubt."""

import re

from rules.nouns import singular
from rules.statblocks.names import NUMBERS

WORDS = re.compile(r"[^\W_]+(?:['-][^\W_]+)*|[,.;:(]")
COUNT = re.compile(rf"\d[\dd+x-]*|an?|the|some|lone|single|x|{'|'.join(NUMBERS)}")
GOES_ON = re.compile(r"[,.;:(]|x?\d+|x|\w{3,}(?<!l)ing|asleep|at|by|from|in|near|on|who|with")
MORE_OF_THEM = re.compile(
    r"\b(?:and|or|plus|with|led by) (?:an? |\d)|\b(?:riding|mounted)\b|[,;+&] ?\d"
)


def names_exactly(text: str, name: str) -> bool:
    """“3 goblins scouting” does. “Fungus goblins” and “2 orcs and a troll” do not."""
    words, wanted = WORDS.findall(text.casefold()), WORDS.findall(singular(name).casefold())
    while words and COUNT.fullmatch(words[0]):
        del words[0]
    named, after = words[: len(wanted)], words[len(wanted) :]
    if singular(" ".join(named)) != " ".join(wanted) or MORE_OF_THEM.search(text.casefold()):
        return False
    # A plural ends its name. A singular may only describe the word after it.
    return not after or named != wanted or bool(GOES_ON.fullmatch(after[0]))
