"""The house rules that Tenfoot ships, for a GM to take and change."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from rules.house.readback import Reading, read_back
from rules.house.reading import read_rule
from rules.house.sharing import split_title
from rules.house.table_of_wounds import table_of_wounds
from rules.options import Ruleset
from rules.refusal import Refusal

# Each is a file in the `shelves` folder.
SHELVES = ("death", "blows", "fighters", "healing", "luck", "supplies", "magic", "town")


@dataclass(frozen=True)
class Entry:
    family: str
    summary: str
    # Whose idea it is. The words are Tenfoot's.
    credit: str
    text: str
    # The editor offers it as something to start from.
    example: bool = False

    @property
    def title(self) -> str:
        return split_title(self.text)[0]

    @property
    def slug(self) -> str:
        return "-".join(re.findall(r"[a-z0-9]+", self.title.lower().replace("'", "")))

    @property
    def credited(self) -> str:
        return f"{self.text.strip()}\n<!-- {self.credit} -->"

    @property
    def reading(self) -> Reading:
        return read_back(read_rule(self.text))


@cache
def _shelved() -> tuple[Entry, ...]:
    folder = files("rules.house") / "shelves"
    shelves = (tomllib.loads((folder / f"{name}.toml").read_text("utf-8")) for name in SHELVES)
    return tuple(Entry(shelf["family"], **rule) for shelf in shelves for rule in shelf["rules"])


def entries(rules: Ruleset) -> tuple[Entry, ...]:
    """The Table of Wounds comes as this campaign's options have it."""
    wounds = Entry(
        _shelved()[0].family,
        "The built-in table, as a copy that you can change. It takes the built-in one's place.",
        "From the blog Dorms and Dragons (2012).",
        table_of_wounds(rules),
    )
    return (wounds, *_shelved())


def examples(rules: Ruleset) -> list[Entry]:
    return [entry for entry in entries(rules) if entry.example]


def find(slug: str, rules: Ruleset) -> Entry:
    if entry := next((entry for entry in entries(rules) if entry.slug == slug), None):
        return entry
    raise Refusal("The library has no such rule.")
