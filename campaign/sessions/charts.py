"""The figures behind the two charts, and where each mark goes in its picture."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from statistics import fmean

from django.db.models import QuerySet

from campaign.characters.models import Character
from campaign.core.models import Entry
from campaign.core.records import Records
from campaign.sessions.models import PlaySession
from campaign.sessions.recaps import entries_of
from campaign.tabletop.models import Creature

# The size of the HP chart's view box, and the height of the dice chart's.
WIDTH, HEIGHT = 300, 40
ROLLS = ("play.roll", "fights.attack", "fights.defense", "core.dice")
LATEST_ROLLS = 2000


@dataclass(frozen=True)
class Course:
    """One character's HP through a session."""

    name: str
    figures: list[int]
    most: int
    path: str


@dataclass(frozen=True)
class Luck:
    """One player's d20s."""

    name: str
    counts: Counter[int]

    @property
    def rolled(self) -> int:
        return self.counts.total()

    @property
    def average(self) -> float:
        return fmean(self.counts.elements())

    @property
    def expected(self) -> float:
        return self.rolled / 20

    @property
    def bars(self) -> list[dict[str, float]]:
        return [
            {
                "face": face,
                "count": self.counts[face],
                "x": (face - 1) * 15,
                "y": self._y(self.counts[face]),
            }
            for face in range(1, 21)
        ]

    @property
    def fair(self) -> float:
        return self._y(self.expected)

    def _y(self, count: float) -> float:
        return round(HEIGHT - HEIGHT * count / max(self.counts.values()), 1)


def hit_points(records: Records, session: PlaySession) -> list[Course]:
    """Only changes take a step, so that a secret deed leaves no mark."""
    latest: dict[str, int] = {}
    steps = []
    for noted in filter(None, entries_of(session).values_list("hp", flat=True)):
        if changed := {key: pair for key, pair in noted.items() if latest.get(key) != pair[0]}:
            latest |= {key: hp for key, (hp, _) in changed.items()}
            steps.append(changed)
    party = [each.creature for each in records.all(Character) if each.creature.key in latest]
    return [_course(creature, steps) for creature in party]


def luck(records: Records, entries: QuerySet[Entry]) -> list[Luck]:
    """A character's dice count for its player, whoever tapped. Re-rolled dice count too."""
    players = {
        each.creature.key: records.seats[each.runners[-1]].name if each.runners else str(each)
        for each in records.all(Character)
    }
    counts: dict[str, Counter[int]] = defaultdict(Counter)
    rolls = entries.filter(kind__in=ROLLS, undone=False).order_by("-pk")[:LATEST_ROLLS]
    for about, author, data in rolls.values_list("about", "author", "data"):
        roll, name = data.get("roll"), players.get(about.partition(" ")[0], author)
        dice = [roll["die"], *roll["discarded"]] if roll else data.get("rolled", {}).get("dice", ())
        counts[name].update(die["face"] for die in dice if die["sides"] == 20)
    return [Luck(name, counts[name]) for name in sorted(counts) if counts[name]]


def _course(creature: Creature, steps: list[dict[str, list[int]]]) -> Course:
    own = [(at, *step[creature.key]) for at, step in enumerate(steps) if creature.key in step]
    most = max(max(pair) for _, *pair in own)
    points = [
        (round(WIDTH * at / len(steps)), round(HEIGHT - HEIGHT * max(hp, 0) / most))
        for at, hp, _ in own
    ]
    path = (
        f"M{points[0][0]} {HEIGHT}"
        + "".join(f"H{x}V{y}" for x, y in points)
        + f"H{WIDTH}V{HEIGHT}Z"
    )
    return Course(creature.name, [hp for _, hp, _ in own], most, path)
