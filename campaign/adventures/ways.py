"""The exits that rooms' texts speak of."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from campaign.adventures.finding import Heading, contents, heading_of, levels_of
from campaign.adventures.models import Level, Room, Way
from campaign.core.codec import to_data
from campaign.core.records import Records
from rules.adventures.references import Directory, Reference, references

OPPOSITES = (("north", "south"), ("east", "west"), ("up", "down"))
BACK = dict(OPPOSITES) | {far: near for near, far in OPPOSITES}
MOST_EXITS = 20

# Exits to be added, by the key of the room that they lead from.
Found = Mapping[str, Sequence[Way]]


class Key:
    """An adventure's rooms, by the numbers that its text knows them by."""

    def __init__(self, levels: Sequence[Level], headings: Iterable[Heading]) -> None:
        rooms: dict[str, dict[str, str]] = {level.key: {} for level in levels}
        for each in headings:
            if each.number:
                rooms[each.level].setdefault(each.number, each.key)
        self.places = {level.key: place for place, level in enumerate(levels)}
        self.directory = Directory([(level.name, rooms[level.key]) for level in levels])

    def spoken_of(self, room: Room, text: str) -> Iterator[tuple[str, Reference]]:
        """The key of each other room that this text of a room's refers to."""
        for reference in references(text):
            found = self.directory.find(reference, self.places[room.level.key])
            if found and found != room.key:
                yield found, reference


def add_ways(room: Room, ways: Iterable[Way]) -> None:
    """One that it has already stays as it is."""
    known = {way.to: way for way in room.ways}
    for way in ways:
        if len(known) < MOST_EXITS:
            known.setdefault(way.to, way)
    room.exits = to_data(list(known.values()))


def find_ways(key: Key, rooms: Sequence[Room]) -> None:
    places = {room.key: room for room in rooms if room.number}
    said = [
        (room.key, *each) for room in places.values() for each in key.spoken_of(room, room.text)
    ]
    for place, ways in _ways(said).items():
        add_ways(places[place], ways)


def newly_spoken_of(records: Records, room: Room, was: Room | None = None) -> Found:
    """The ways that a room's writing adds, as it now stands. An exit taken away stays away."""
    if not room.number:
        return {}
    adventure = room.level.adventure
    others = [each for each in contents(records, adventure) if each.key != room.key]
    key = Key(levels_of(records, adventure), [*others, heading_of(room)])
    known = {to for to, _ in key.spoken_of(room, was.text)} if was and was.number else set()
    said = [(room.key, *e) for e in key.spoken_of(room, room.text) if e[0] not in known]
    if not was or was.number != room.number:
        lookup = {"level__adventure": adventure, "text__icontains": room.number}
        for other in records.where(Room, **lookup):
            if other.number and other.key != room.key:
                spoken_of = key.spoken_of(other, other.text)
                said += [(other.key, to, how) for to, how in spoken_of if to == room.key]
    return _ways(said)


def still_its_own(records: Records, room: Room, at: int) -> list[Way]:
    """Its exits, less those that only its text from here on speaks of."""
    adventure = room.level.adventure
    key = Key(levels_of(records, adventure), contents(records, adventure))
    kept, cut = ({to for to, _ in key.spoken_of(room, t)} for t in (room.text[:at], room.text[at:]))
    return [way for way in room.ways if way.to not in cut - kept]


def way_back(key: str, way: Way) -> Way:
    return replace(way, to=key, side=BACK.get(way.side, ""))


def _ways(said: Sequence[tuple[str, str, Reference]]) -> Found:
    """A door or a passage also leads back, which a mere mention does not."""
    found = defaultdict[str, list[Way]](list)
    ways = [(key, Way(to, how.side, how.is_secret), how.is_a_way) for key, to, how in said]
    for key, way, _ in ways:
        found[key].append(way)
    for key, way, leads_back in ways:
        if leads_back:
            found[way.to].append(way_back(key, way))
    return found
