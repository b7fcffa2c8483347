"""The exits that rooms' texts speak of."""

from collections.abc import Iterable, Iterator, Sequence

from campaign.adventures.finding import Heading
from campaign.adventures.models import Level, Room, Way
from campaign.core.codec import to_data
from rules.adventures.references import Directory, Reference, references

OPPOSITES = (("north", "south"), ("east", "west"), ("up", "down"))
BACK = dict(OPPOSITES) | {far: near for near, far in OPPOSITES}
MOST_EXITS = 20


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
    """A door or a passage also leads back, which a mere mention does not."""
    places = {room.key: room for room in rooms if room.number}
    found = [(room, *each) for room in places.values() for each in key.spoken_of(room, room.text)]
    for room, to, said in found:
        add_ways(room, [Way(to, said.side, said.is_secret)])
    for room, to, said in found:
        if said.is_a_way:
            add_ways(places[to], [Way(room.key, BACK.get(said.side, ""), said.is_secret)])
