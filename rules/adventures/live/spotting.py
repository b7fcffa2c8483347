"""Every phrase of a text that becomes a button."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from hashlib import sha256
from itertools import islice

from rules.adventures.live.blocks import ANY_FIGURE, UNNAMED, stat_blocks
from rules.adventures.live.dice import chances_in, rolls_in
from rules.adventures.live.foes import foes_in, without_breed
from rules.adventures.live.links import RoomFinder, names_in, rooms_in
from rules.adventures.live.monsters import Names, name_key
from rules.adventures.live.offers import (
    Brackets,
    Foes,
    Found,
    Harm,
    Link,
    Offer,
    Roll,
    Treasure,
)
from rules.adventures.live.perils import checks_in, damage_in, saves_in
from rules.adventures.live.prose import GAP, Prose
from rules.adventures.live.treasure import treasure_in
from rules.adventures.live.words import MOST_TRIES
from rules.adventures.references import references
from rules.house.brackets import BRACKET
from rules.house.reading import read_rule
from rules.notation import read_dice
from rules.refusal import Refusal

MOST_SPOTS = 500
MOST_BRACKETS = 100


@dataclass(frozen=True)
class Known:
    """What a text's words may stand for, besides themselves."""

    # For each name that a monster of the bestiary goes by, its own.
    monsters: Mapping[str, str] = field(default_factory=dict)
    # The adventure's other texts, whose stat blocks hold here too. The first to give one wins.
    texts: Sequence[str] = ()
    # Tables, NPCs and pages, by name.
    links: Mapping[str, Link] = field(default_factory=dict)
    room: RoomFinder = lambda reference: None

    @cached_property
    def blocks(self) -> dict[str, Foes]:
        found = [foes for text in self.texts for foes in _stated_in(text)]
        return {name_key(each.name): each for each in reversed(found)}


@dataclass(frozen=True)
class Spot:
    # In the text as it was written.
    start: int
    end: int
    words: str
    offer: Offer
    # Its name within the room, which outlasts an edit to the rest of the text.
    mark: str = ""


def spots_in(text: str, known: Known) -> list[Spot]:
    """In order, and none over another."""
    budget = iter(range(MOST_BRACKETS))
    prose = Prose(text, lambda bracket: _is_done(bracket, budget))
    reader = _Reader(prose, known)
    spots = [
        Spot(*prose.in_source(start, end), prose.text[start:end], offer)
        for start, end, offer in reader.found(rooms_in(text, prose, known.room))
    ]
    spots += [Spot(start, end, words, Brackets(words)) for start, end, words in prose.brackets]
    for start, end, written in prose.wiki_links[:MOST_BRACKETS]:
        name, _, label = written.replace("\\|", "|").partition("|")
        if offer := reader.outright(name.strip()):
            spots.append(Spot(start, end, label or name, offer))
    return list(_marked(sorted(spots, key=lambda spot: spot.start)[:MOST_SPOTS]))


class _Reader:
    def __init__(self, prose: Prose, known: Known) -> None:
        self.prose, self.known = prose, known
        self.stated = list(stat_blocks(prose, Names(known.monsters)))
        own = {name_key(each.foes.name): each.foes for each in reversed(self.stated)}
        self.blocks = {
            key: each for key, each in (known.blocks | own).items() if each.name != UNNAMED
        }
        names = {each.name: each.name for each in self.blocks.values()}
        names |= {name: names.get(name, proper) for name, proper in known.monsters.items()}
        # A key says "the slug" of its giant slug, and a "fire beetle" is a giant one.
        for name in [name for name in names if name.lower().startswith("giant ")]:
            if name_key(name) in self.blocks or name.count(" ") > 1:
                names.setdefault(name[len("giant ") :], names[name])
        self.names = Names(names)

    def found(self, rooms: Iterable[Found]) -> list[Found]:
        """Where two readings overlap, the one that is tried first stands."""
        prose, taken, kept = self.prose, bytearray(len(self.prose.text)), []

        def take(readings: Iterable[Found]) -> None:
            for each in (_closed(prose.text, each) for each in islice(readings, MOST_TRIES)):
                words = prose.text[each.start : each.end]
                is_whole = words.strip() and not re.search(f"[\n|{GAP}]", words)
                if (
                    is_whole
                    and 1 not in taken[each.start : each.end]
                    and _can_be_rolled(each.offer)
                ):
                    taken[each.start : each.end] = b"\1" * len(words)
                    kept.append(each)

        sighted = [each for each in foes_in(prose, self.names) if not self._in_figures(each)]
        take(self._with_counts(sighted))
        take(
            each
            for each in saves_in(prose)
            if not self._in_figures(each) or isinstance(each.offer, Harm)
        )
        for start, end in (each.figures for each in self.stated):
            taken[start:end] = b"\1" * (end - start)
        take(treasure_in(prose))
        take(self._worth_offering(sighted))
        for readings in (
            chances_in(prose),
            damage_in(prose),
            checks_in(prose),
            rooms,
            rolls_in(prose),
        ):
            take(readings)
        take(names_in(prose, self.known.links))
        return kept

    def _in_figures(self, found: Found) -> bool:
        return any(
            start <= found.start < end for start, end in (each.figures for each in self.stated)
        )

    def _with_counts(self, sighted: list[Found]) -> Iterator[Found]:
        """A block at the foot of a room is for as many as the room said."""
        said = (each.offer for each in reversed(sighted) if isinstance(each.offer, Foes))
        counts = {name_key(foes.name): foes.count for foes in said if foes.count}
        for start, end, foes, _ in self.stated:
            count = foes.count or counts.get(name_key(foes.name), "")
            yield Found(start, end, replace(foes, count=count))

    def _worth_offering(self, sighted: list[Found]) -> Iterator[Found]:
        """With no count, a monster is offered only once, and only if nothing else offers it."""
        offers = [(each, each.offer) for each in sighted if isinstance(each.offer, Foes)]
        offered = {name_key(foes.name) for _, foes in offers if foes.count}
        offered |= {name_key(each.foes.name) for each in self.stated}
        for each, foes in offers:
            if foes.count or name_key(foes.name) not in offered:
                offered.add(name_key(foes.name))
                yield each._replace(offer=self._with_block(foes))

    def _with_block(self, foes: Foes) -> Foes:
        stated = self.blocks.get(name_key(foes.name))
        if not stated and not self.names.has(foes.name):
            stated = self.blocks.get(name_key(without_breed(foes.name)))
        return replace(foes, block=stated.block) if stated else foes

    def outright(self, name: str) -> Offer | None:
        """What `[[name]]` means. With none, it may yet be a link that the journal knows."""
        folded = name.casefold()
        if links := [link for each, link in self.known.links.items() if each.casefold() == folded]:
            return links[0]
        reference = next(references(f"[[{name}]]"), None)
        if reference and not re.match(r"[0-9]+ \w", name) and (key := self.known.room(reference)):
            return Link("room", key)
        prose = Prose(f"**{name}**")
        readings = (
            saves_in(prose),
            treasure_in(prose),
            foes_in(prose, self.names),
            chances_in(prose),
            damage_in(prose),
            checks_in(prose),
            rolls_in(prose),
        )
        for found in (each for reading in readings for each in reading):
            if found.end - found.start == len(prose.text) and _can_be_rolled(found.offer):
                return (
                    self._with_block(found.offer) if isinstance(found.offer, Foes) else found.offer
                )
        return None


@lru_cache(maxsize=4096)
def _stated_in(text: str) -> tuple[Foes, ...]:
    """Every room's blocks are needed whenever any room is shown."""
    has_any = re.search(ANY_FIGURE, text, re.IGNORECASE)
    return tuple(each.foes for each in stat_blocks(Prose(text), Names(()))) if has_any else ()


def _closed(text: str, found: Found) -> Found:
    """A phrase that opens a bracket takes in its end."""
    start, end, _ = found
    is_open = text.count("(", start, end) > text.count(")", start, end)
    return found._replace(end=end + (is_open and text.startswith(")", end)))


def _is_done(bracket: str, budget: Iterator[int]) -> bool:
    """Brackets that the house rules cannot read are only text, as books use them for asides."""
    found = BRACKET.fullmatch(bracket)
    if not found or found["done"] is None or next(budget, None) is None:
        return False
    try:
        read_rule(bracket)
    except Refusal:
        return False
    return True


def _can_be_rolled(offer: Offer) -> bool:
    match offer:
        case Roll(dice) | Harm(damage=dice) | Foes(count=dice) if dice:
            try:
                return read_dice(dice).bounds[1] > 0
            except Refusal:
                return False
    return True


def _marked(spots: list[Spot]) -> Iterator[Spot]:
    """The same foes may be spoken of twice. The same coins, twice, are two heaps."""
    heaps, last = Counter[str](), None
    for spot in spots:
        match offer := spot.offer:
            case Foes(name, count):
                identity = f"{name_key(name)} {count or 1} {offer.block * (name == UNNAMED)}"
            case Treasure(lines):
                # The lines of one list share one offer.
                heaps[heap := "".join(" ".join(lines).casefold().split())] += offer is not last
                identity = f"{heap} {heaps[heap]}"
            case _:
                identity = repr(offer)
        last = offer
        yield replace(spot, mark=sha256(identity.encode(errors="replace")).hexdigest()[:12])
