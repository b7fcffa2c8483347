"""Where one thing in a list ends, when it holds other things or spells."""

import re

from rules.readers.hoards import words
from rules.readers.money import MONEY
from rules.readers.numbers import read_number
from rules.readers.phrases import COMMA, LONGEST_NAME, masked, parted
from rules.readers.preview import quoted
from rules.readers.things import WRITING, Things
from rules.valuables import head_noun

PACKS = ("backpack", "pack", "haversack", "knapsack", "saddlebag", "quiver", "case", "bandolier")
SEPARATOR = re.compile(rf"{COMMA}|;| and ")
# No scroll's name and spells run longer.
LONGEST_WRITING = 600


def is_a_holder(name: str) -> bool:
    return words.is_container(name) or head_noun(name) in PACKS


def stands_alone(part: str, things: Things) -> bool:
    return bool(MONEY.fullmatch(part)) or things.knows(part)


def is_whole(part: str, things: Things) -> bool:
    """Whether it is complete, and would be listed without a price."""
    return stands_alone(part, things) or head_noun(part) in words.MAGIC


def is_one_name(before: str, lead: str, part: str, things: Things) -> bool:
    """The list has a sword shield, but "sword, shield" is two things."""
    both = f"{before}{lead.rstrip()} {part}"
    if len(both) > LONGEST_NAME or not things.names.find(things.counted(both).name):
        return False
    return not (stands_alone(before, things) and stands_alone(part, things))


def by_name(parts: list[tuple[str, str]], things: Things) -> list[tuple[str, str]]:
    """With the halves of a name such as "flint and steel" put together again."""
    named = parts[:1]
    for lead, part in parts[1:]:
        first, before = named[-1]
        if is_one_name(before, lead, part, things):
            named[-1] = (first, f"{before}{lead.rstrip()} {part}")
        else:
            named.append((lead, part))
    return named


def contents_of(text: str, things: Things) -> tuple[str, str] | None:
    """Both halves of "Quiver (20 arrows)". In "Helm (leather)" the bracket only describes."""
    start = len(masked(text).rstrip("\0"))
    holder, inside = text[:start].strip(), text[start + 1 : -1]
    if not holder or not inside or things.names.find(text) or WRITING.fullmatch(text):
        return None
    holds = is_a_holder(holder)
    for _, part in parted(words.EACH.sub("", inside), SEPARATOR):
        counted = things.counted(part)
        gear = things.find(counted.name)
        if gear and gear != things.find(holder) and counted.count is not None:
            return holder, inside
        is_a_thing = (gear and gear.kind != "armor") or head_noun(part) in words.MAGIC
        if holds and (is_a_thing or MONEY.fullmatch(part)):
            return holder, inside
    return None


def is_written_in(before: str, lead: str, part: str, things: Things) -> bool:
    """Whether `part` is one more of the spells in the scroll or book before it."""
    name = things.counted(before).name if len(before) < LONGEST_WRITING else ""
    if not (found := WRITING.fullmatch(name)) or "(" in found["mark"] or re.search("[;.]", lead):
        return False
    if found["count"]:
        listed = len(parted(found["spells"], SEPARATOR))
        return listed < read_number(found["count"]) and not MONEY.search(part)
    is_a_list = found["mark"] != " of"
    if not things.spells.find(part):
        return is_a_list and not (stands_alone(part, things) or _starts_anew(part))
    if is_a_list or not things.knows(part):
        return True
    with things.preview.about(part):
        choices = {"spell": f"A spell in {quoted(found['name'])}", "thing": "A thing"}
        return things.preview.ask("Which is it?", choices) == "spell"


def _starts_anew(part: str) -> bool:
    is_a_thing = head_noun(part) in words.MAGIC or words.is_valuable(part)
    return is_a_thing or bool(words.STARTS_A_THING.match(part) or MONEY.search(part))
