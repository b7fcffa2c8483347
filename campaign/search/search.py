"""One search over everything that a seat may see."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from django.db.models import Q

from campaign.adventures.models import Room, RoomNote
from campaign.characters.models import Character, Item, KnownSpell
from campaign.characters.split_party import in_sight, is_on_the_roster, sight_of
from campaign.core.access import Visit
from campaign.core.comments import comments_in, without_comments
from campaign.core.folding import fold
from campaign.core.models.ruling import Ruling
from campaign.core.models.searchable import matching
from campaign.downtime.models import Event
from campaign.fights.models import Fight
from campaign.house_rules.models import HouseRule
from campaign.journal.models import pages_seen_by
from campaign.journal.parsing import plain
from campaign.journeys.models import RandomTable
from campaign.npcs.bestiary import bestiary
from campaign.npcs.models import Npc
from campaign.screens.panels.rulebook import rulebook
from campaign.screens.scene import Scene
from campaign.search.built_in import sections
from campaign.sessions.models import SessionNote, sessions_seen_by
from campaign.town.models import FactionClock, Rumor
from campaign.town.rumors import heard_by
from rules.house.sharing import split_title

MOST_TERMS = 8
MOST_HITS = 30
EXCERPT = 160
# How much of a long line is read, each side of the word, to make an excerpt.
REACH = 400


@dataclass(frozen=True)
class Hit:
    title: str
    url: str
    text: str


class Search:
    def __init__(self, visit: Visit, query: str) -> None:
        self.visit, self.records = visit, visit.records
        self.seat, self.gm = visit.seat, visit.seat.is_gm
        self.terms = fold(query).split()[:MOST_TERMS]

    def hits(self) -> dict[str, list[Hit]]:
        found = {
            "Journal": self._pages(),
            "Rooms": self._rooms() if self.gm else iter(()),
            "Characters": self._characters(),
            "Gear": self._gear(),
            "NPCs": self._npcs(),
            "Rumors": self._rumors(),
            "Factions' clocks": self._clocks() if self.gm else iter(()),
            "Sessions": self._sessions(),
            "Rulings and events": self._rulings_and_events(),
            "Rules": self._rules(),
            "Monsters, fights and tables": self._prep() if self.gm else iter(()),
        }
        return {
            kind: some for kind, hits in found.items() if (some := list(islice(hits, MOST_HITS)))
        }

    def _hit(self, url: str, title: str, *texts: str, secret: str = "") -> Iterator[Hit]:
        """What everyone can read comes first, so an excerpt is secret only when the match is."""
        readable = [without_comments(text) for text in (*texts, secret if self.gm else "")]
        if self.gm:
            readable += [each.text for text in (*texts, secret) for each in comments_in(text)]
        whole = fold(" ".join([title, *readable]))
        if all(term in whole for term in self.terms):
            yield Hit(title, url, _excerpt("\n".join(readable).splitlines(), self.terms))

    def _pages(self) -> Iterator[Hit]:
        pages = matching(pages_seen_by(self.seat), self.terms, gm=self.gm)
        for page in pages.defer("words", "gm_words").order_by("-saved_at")[:MOST_HITS]:
            yield from self._hit(
                self.visit.url("journal_page", page.key), page.title, page.body, secret=page.secret
            )

    def _rooms(self) -> Iterator[Hit]:
        gone = Q(removed=True) | Q(level__removed=True) | Q(level__adventure__removed=True)
        rooms = Room.objects.filter(campaign=self.records.campaign).exclude(gone)
        found = matching(rooms, self.terms, gm=True).select_related("level__adventure")
        for room in found.order_by("pk")[:MOST_HITS]:
            title = f"{room}, in {room.level.adventure}"
            yield from self._hit(self.visit.url("room", room.key), title, secret=room.text)
        notes = RoomNote.objects.filter(room__in=rooms, removed=False).select_related("room")
        for note in matching(notes, self.terms, gm=True).order_by("pk")[:MOST_HITS]:
            url = self.visit.url("room", note.room.key)
            yield from self._hit(url, f"A note on {note.room}", secret=note.text)

    def _characters(self) -> Iterator[Hit]:
        sight = sight_of(self.records, self.seat)
        for each in self.records.all(Character):
            own = each.is_run_by(self.seat)
            if own or (not each.is_draft and is_on_the_roster(each, sight)):
                url = self.visit.url("sheet" if own else "character_card", each.creature.key)
                spells = ", ".join(s.name for s in self.records.of(KnownSpell, character=each))
                private = (each.notes, spells) if own else ()
                epitaph = each.epitaph if in_sight(each.creature, sight) else ""
                yield from self._hit(url, str(each), each.description, epitaph, *private)

    def _gear(self) -> Iterator[Hit]:
        for item in self.records.all(Item):
            if not item.character or item.character.is_run_by(self.seat):
                url = (
                    self.visit.url("gear", item.character.creature.key)
                    if item.character
                    else self.visit.url("roster")
                )
                notes = item.notes if item.identified else ""
                yield from self._hit(
                    url, str(item), notes, secret=f"{item.true_name}\n{item.notes}"
                )

    def _npcs(self) -> Iterator[Hit]:
        for npc in self.records.all(Npc):
            if npc.visible_to(self.seat):
                url = self.visit.url("npc", npc.key)
                yield from self._hit(
                    url, npc.name, npc.known, *npc.facts(gm=self.gm).values(), secret=npc.secrets
                )

    def _rumors(self) -> Iterator[Hit]:
        if self.gm:
            for rumor in self.records.all(Rumor):
                url = self.visit.url("rumor", rumor.key)
                yield from self._hit(url, "Rumor", rumor.text, secret=rumor.secrets)
            return
        for each in self.records.all(Character):
            for heard in heard_by(self.records, each.creature) if each.is_run_by(self.seat) else ():
                yield from self._hit(self.visit.url("rumors"), f"Heard by {each}", heard.text)

    def _clocks(self) -> Iterator[Hit]:
        for clock in self.records.all(FactionClock):
            yield from self._hit(f"{self.visit.url('factions')}#clock-{clock.key}", clock.name)

    def _sessions(self) -> Iterator[Hit]:
        for each in matching(sessions_seen_by(self.seat), self.terms, gm=self.gm)[:MOST_HITS]:
            url = self.visit.url("session", each.key)
            recap = each.recap if each.published or self.gm else ""
            yield from self._hit(url, str(each), recap, each.attendees, secret=each.prep)
        notes = SessionNote.objects.filter(campaign=self.records.campaign, removed=False)
        notes = notes.filter(session__in=sessions_seen_by(self.seat))
        for note in matching(notes, self.terms, gm=self.gm).select_related("session")[:MOST_HITS]:
            yield from self._hit(
                self.visit.url("session", note.session.key), str(note.session), note.text
            )

    def _rulings_and_events(self) -> Iterator[Hit]:
        for ruling in self.records.all(Ruling):
            if ruling.visible_to(self.seat):
                yield from self._hit(self.visit.url("rules") + "#own", "Ruling", ruling.text)
        for event in self.records.all(Event):
            if event.visible_to(self.seat):
                yield from self._hit(self.visit.url("calendar", str(event.day)), event.name)

    def _rules(self) -> Iterator[Hit]:
        for rule in self.records.all(HouseRule):
            if rule.visible_to(self.seat):
                url = f"{self.visit.url('rules')}#rule-{rule.key}"
                yield from self._hit(url, rule.title, split_title(rule.text)[1])
        for anchor, (title, *lines) in sections(rulebook(Scene(self.visit.campaign))).items():
            yield from self._hit(f"{self.visit.url('rules')}#{anchor}", title, *lines)

    def _prep(self) -> Iterator[Hit]:
        for fight in self.records.all(Fight):
            yield from self._hit(self.visit.url("prepared"), str(fight), fight.notes)
        for table in self.records.all(RandomTable):
            yield from self._hit(
                f"{self.visit.url('tables')}#table-{table.key}", table.name, table.text
            )
        for key, monster in bestiary(self.records, " ".join(self.terms), MOST_HITS):
            yield Hit(monster.name, self.visit.url("monster", key), monster.special[:EXCERPT])


def _excerpt(lines: list[str], terms: list[str]) -> str:
    """From the first line that has the most of the words."""
    distinct = dict.fromkeys(filter(str.strip, lines))
    line = max(distinct, key=lambda each: _count(terms, fold(each)), default="")
    at = _place(terms, line)
    line = plain(line[max(at - REACH, 0) : at + REACH])
    start = line.rfind(" ", 0, max(_place(terms, line) - EXCERPT // 3, 0)) + 1
    is_cut = len(line) > start + EXCERPT
    return "…" * bool(start) + line[start : start + EXCERPT] + "…" * is_cut


def _count(terms: list[str], folded: str) -> int:
    return sum(term in folded for term in terms)


def _place(terms: list[str], line: str) -> int:
    folded = fold(line)
    return min((folded.find(term) for term in terms if term in folded), default=0)
