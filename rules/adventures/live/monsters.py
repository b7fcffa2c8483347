"""Monsters by name, in the singular or the plural, however the words are spaced."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from rules.adventures.live.words import WORD
from rules.nouns import singular

MOST_WORDS = 5
PLURALS = (("", "s"), ("", "es"), ("f", "ves"), ("y", "ies"), ("man", "men"), ("us", "i"))


class Mention(NamedTuple):
    start: int
    end: int
    name: str
    is_plural: bool


def name_key(name: str) -> str:
    """The same for "Lizard Man" and "lizardmen", and for "Hydra (5 HD)" and "hydra"."""
    noun, _, kind = name.partition("(")[0].partition(", ")
    return singular(re.sub(r"[\W\d_]", "", f"{kind}{noun}".casefold()))


class Names:
    def __init__(self, names: Iterable[str] | Mapping[str, str]) -> None:
        """A mapping gives, for each way of writing one, its proper name. The first wins."""
        self._forms: dict[str, tuple[str, bool]] = {}
        for written in names:
            name = names[written] if isinstance(names, Mapping) else written
            if len(key := name_key(written)) > 2:
                self._forms.setdefault(key, (name, False))
                for one, many in PLURALS:
                    if key.endswith(one):
                        self._forms.setdefault(key.removesuffix(one) + many, (name, True))

    def has(self, name: str) -> bool:
        return name_key(name) in self._forms

    def mentions(self, text: str, start: int = 0, end: int | None = None) -> Iterator[Mention]:
        """Where names overlap, the longest of those that start first."""
        words = list(WORD.finditer(text, start, len(text) if end is None else end))
        keys = [word[0].casefold().replace("-", "") for word in words]
        after = 0
        for first, word in enumerate(words):
            if word.start() < after:
                continue
            key, longest = "", None
            for last in range(first, min(first + MOST_WORDS, len(words))):
                if last > first and text[words[last - 1].end() : words[last].start()] != " ":
                    break
                if form := self._forms.get(key := key + keys[last]):
                    longest = Mention(word.start(), words[last].end(), *form)
            if longest:
                after = longest.end
                yield longest
