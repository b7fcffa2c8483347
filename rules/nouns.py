"""English nouns, one or many."""

import re

SINGULARS = (
    (r"(?<=[ae]l|ol|ar)ves$", "f"),
    (r"(?<=thie)ves$", "f"),
    (r"(?<=kni)ves$", "fe"),
    (r"(?<=[a-z]{2})(?<!omb)(?<!ix)ies$", "y"),
    (r"men$", "man"),
    (r"(?<=ch|sh|ss|[noy]x)es$|(?<=paz|rtz)es$", ""),
    (r"(lazuli|efreeti|djinni|yeti)s$", r"\1"),
    (r"(?<![sui])(?<!clop|atop)s$", ""),
)
PLURALS = (
    (r"(?<![Hh]u)(?<![Ss]ha)([Mm])an$", r"\1en"),
    (r"(?<=[Pp]e)rson$", "ople"),
    (r"(?<=[Cc]hild)$", "ren"),
    (r"(?<=[LMlm])ouse$", "ice"),
    (r"(?<=[ae]l|ol|ar)f$", "ves"),
    (r"(?<=[^aeiou])y$", "ies"),
    (r"(fish|folk|deer|sheep|elk|dead|[^su]s)$", r"\1"),
    (r"(ch|sh|s|x)$", r"\1es"),
    (r"$", "s"),
)


def singular(name: str) -> str:
    """A module lists "Mire Goblins", and each of them is a Mire Goblin."""
    if not name.lower().endswith(("s", "men")):
        return name
    for ending, one in SINGULARS:
        if (changed := re.sub(ending, one, name, flags=re.IGNORECASE)) != name:
            return changed
    return name


def plural(noun: str) -> str:
    ending, many = next(rule for rule in PLURALS if re.search(rule[0], noun))
    return re.sub(ending, many, noun, count=1)


def is_plural(word: str) -> bool:
    return word.lower().endswith(("s", "men")) and not word.lower().endswith(("ss", "us", "is"))
