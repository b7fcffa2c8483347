"""Whether a line of an encounter table names a monster beyond doubt."""

import re

from rules.bands import singular
from rules.statblocks.names import NUMBERS

WORDS = re.compile(r"[^\W_]+(?:['-][^\W_]+)*|[,.;:(]")
COUNTS = {"a", "an", "the", "some", "lone", "single", "of", "x", *NUMBERS}
GOES_ON = re.compile(r"[,.;:(]|x?\d+|x|\w+ing|at|by|from|in|near|on|who|with")
MORE_OF_THEM = re.compile(r"\b(?:and|or|with|plus|by|on|riding) (?:an? |\d)|[,;+&] ?\d")


def names_exactly(text: str, name: str) -> bool:
    """“3 goblins scouting” does. “Fungus goblins” and “2 orcs and a troll” do not."""
    words, wanted = WORDS.findall(text.casefold()), WORDS.findall(singular(name).casefold())
    for start in range(len(words)):
        run, after = words[start : start + len(wanted)], words[start + len(wanted) :]
        if singular(" ".join(run)) != " ".join(wanted):
            continue
        before = words[start - 1] if start else "a"
        starts_clean = before in COUNTS or before == ":" or before[0].isdecimal()
        # A plural ends its name. A singular may only describe the word after it.
        ends_clean = not after or run != wanted or bool(GOES_ON.fullmatch(after[0]))
        return starts_clean and ends_clean and not MORE_OF_THEM.search(text.casefold())
    return False
