"""Every phrase of a text that becomes a button."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from hashlib import sha256
from itertools import islice

from rules.adventures.live.blocks import ANY_FIGURE, UNNAMED, Stated, stat_blocks
from rules.adventures.live.foes import foes_in
from rules.adventures.live.monsters import Names, name_key
from rules.adventures.live.offers import Brackets, Chance, Foes, Found, Harm, Link, Offer, Roll, Treasure
from rules.adventures.live.perils import checks_in, damage_in, saves_in
from rules.adventures.live.prose import GAP, Prose
from rules.adventures.live.treasure import treasure_in
from rules.adventures.live.words import DIE, WORD
from rules.adventures.references import Reference, references
from rules.house.brackets import BRACKET
from rules.house.reading import read_rule
from rules.notation import read_dice
from rules.refusal import Refusal

MOST_SPOTS = 500
MOST_BRACKETS = 100
DICE = re.compile(rf"(?<![\w.])(?![D][0-9]{{1,2}},? ?W[0-9]){DIE}(?: ?[x×] ?[0-9][0-9,]{{0,5}}(?<!,))?(?!\w)")
_SIDES = {"six": 6, "eight": 8, "ten": 10}
_CHANCES = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
CHANCE = re.compile(
    rf"(?<![\w.,-])(?:(?:1-)?(?P<n>[0-9]{{1,2}}|{'|'.join(_CHANCES)})(?: chances?)?(?:[ -]in[ -]|:(?=6 chance))"
    rf"(?P<sides>4|6|8|10|12|20|100|{'|'.join(_SIDES)})"
    r"|(?:1-(?P<upto>[0-9]{1,2})|1) on (?:an? )?1?d(?P<die>[0-9]{1,3})"
    r"|(?P<percent>[0-9]{1,2}) ?%(?= (?:chance|likely|probab|of the time)))(?![\w'-]|[.,][0-9])",
    re.IGNORECASE,
)
TABLE_BEFORE = re.compile(r"\b(?:roll(?: \w+)? on|see|consult)(?: the)? $", re.IGNORECASE)


@dataclass(frozen=True)
class Known:
    """What a text's words may stand for, besides themselves."""

    # For each name that a monster of the bestiary goes by, its own.
    monsters: Mapping[str, str] = field(default_factory=dict)
    # The adventure's other texts, whose stat blocks hold here too. The first to give one wins.
    texts: Sequence[str] = ()
    # Tables, NPCs and pages, by name.
    links: Mapping[str, Link] = field(default_factory=dict)
    # The key of the other room that a reference means, if there is one.
    room: Callable[[Reference], str | None] = lambda reference: None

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
        for start, end, offer in reader.found(_rooms(text, prose, known))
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
        self.blocks = {key: each for key, each in (known.blocks | own).items() if each.name != UNNAMED}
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
            for each in islice(readings, 4 * MOST_SPOTS):
                words = prose.text[each.start : each.end]
                is_whole = words.strip() and not re.search(f"[\n|{GAP}]", words)
                if is_whole and 1 not in taken[each.start : each.end] and _can_be_rolled(each.offer):
                    taken[each.start : each.end] = b"\1" * len(words)
                    kept.append(each)

        sighted = [each for each in foes_in(prose, self.names) if not self._in_figures(each)]
        take(self._counted(each, sighted) for each in self.stated)
        take(each for each in saves_in(prose) if not self._in_figures(each) or isinstance(each.offer, Harm))
        for start, end in (each.figures for each in self.stated):
            taken[start:end] = b"\1" * (end - start)
        take(treasure_in(prose))
        take(self._worth_offering(sighted))
        for readings in (_chances(prose), damage_in(prose), checks_in(prose), rooms, _rolls(prose)):
            take(readings)
        take(_named(prose, self.known.links))
        return kept

    def _in_figures(self, found: Found) -> bool:
        return any(start <= found.start < end for start, end in (each.figures for each in self.stated))

    def _counted(self, stated: Stated, sighted: list[Found]) -> Found:
        """A block at the foot of a room is for as many as the room said."""
        key, foes = name_key(stated.foes.name), stated.foes
        counts = (f.offer.count for f in sighted if isinstance(f.offer, Foes) and f.offer.count and name_key(f.offer.name) == key)
        return Found(stated.start, stated.end, replace(foes, count=foes.count or next(counts, "")))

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
        readings = (saves_in(prose), treasure_in(prose), foes_in(prose, self.names), _chances(prose), damage_in(prose), checks_in(prose), _rolls(prose))
        for found in (each for reading in readings for each in reading):
            if found.end - found.start == len(prose.text) and _can_be_rolled(found.offer):
                return self._with_block(found.offer) if isinstance(found.offer, Foes) else found.offer
        return None


@lru_cache(maxsize=4096)
def _stated_in(text: str) -> tuple[Foes, ...]:
    """Every room's blocks are needed whenever any room is shown."""
    has_any = re.search(ANY_FIGURE, text, re.IGNORECASE)
    return tuple(each.foes for each in stat_blocks(Prose(text), Names(()))) if has_any else ()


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


def _rooms(text: str, prose: Prose, known: Known) -> Iterator[Found]:
    for reference in references(text):
        if key := known.room(reference):
            yield Found(*prose.from_source(reference.start, reference.end), Link("room", key))


def _rolls(prose: Prose) -> Iterator[Found]:
    for found in DICE.finditer(prose.text):
        yield Found(*found.span(), Roll(found[0]))


def _chances(prose: Prose) -> Iterator[Found]:
    for found in CHANCE.finditer(prose.text):
        written = (found["n"] or found["upto"] or found["percent"] or "1").lower()
        die = (found["sides"] or found["die"] or "100").lower()
        chances, sides = _CHANCES.get(written) or int(written), _SIDES.get(die) or int(die)
        if 0 < chances < sides:
            yield Found(*found.span(), Chance(chances, sides))


def _named(prose: Prose, links: Mapping[str, Link]) -> Iterator[Found]:
    """Each once. A name must be written as a name is, and a table may be called one."""
    text, lower = prose.text, prose.text.lower()
    words = set(WORD.findall(lower))
    for name, link in sorted(links.items(), key=lambda each: -len(each[0])):
        if len(name) < 3 or not words.issuperset(WORD.findall(name.lower()) or [""]):
            continue
        for found in re.finditer(rf"(?<!\w){re.escape(name)}(?P<table> table)?(?![\w-])", text, re.I):
            before = text[prose.sentence(*found.span())[0] : found.start()]
            is_called = found["table"] or TABLE_BEFORE.search(before)
            # Any word may start a sentence with a capital.
            is_a_name = name[1:] in found[0] and not found[0].islower()
            is_a_name = is_a_name and (link.kind == "npc" or " " in name or bool(before.strip()))
            if is_a_name or (is_called and link.kind != "npc"):
                yield Found(*found.span(), link)
                break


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
    heaps = Counter[Offer]()
    for spot in spots:
        match offer := spot.offer:
            case Foes(name, count):
                identity = f"{name_key(name)} {count or 1} {offer.block * (name == UNNAMED)}"
            case Treasure(lines):
                heaps[offer] += 1
                identity = f"{''.join(''.join(lines).casefold().split())} {heaps[offer]}"
            case _:
                identity = repr(offer)
        yield replace(spot, mark=sha256(identity.encode(errors="replace")).hexdigest()[:12])
