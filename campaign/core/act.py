"""What an action is given: the campaign's rows, the dice, who is acting, and the log."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from random import Random, SystemRandom

from campaign.core.capture import Capture
from campaign.core.codec import to_data
from campaign.core.events import LOGGING
from campaign.core.keys import new_key
from campaign.core.models import Campaign, Entry, Record, Seat
from campaign.core.models.seat import has_gm_rights
from campaign.core.records import Records
from rules.dice import Dice, RandomDice, TypedDice


@dataclass(frozen=True)
class Tap:
    """One request to change a campaign."""

    campaign: Campaign
    # With no seat, the site's owner is acting from Django's admin.
    seat: Seat | None
    # Repeating a key does nothing, so the browser can safely retry.
    key: str = ""
    # The real dice read so far, or None to let Tenfoot roll.
    faces: tuple[int, ...] | None = None
    roll_the_rest: bool = False
    chance: Random = field(default_factory=SystemRandom)


class Act(Records):
    def __init__(self, campaign: Campaign, tap: Tap) -> None:
        super().__init__(campaign)
        self.tap = tap
        self.by = tap.seat
        self.capture = Capture(self, tap.chance)
        self.entries: list[Entry] = []
        self.head: Entry | None = None
        self.undoable = True
        self.reverses: list[str] | None = None
        self.reach = 0
        self._beforehand = False

        self.random_dice = RandomDice(tap.chance)
        rest = self.random_dice if tap.roll_the_rest else None
        self.dice: Dice = self.random_dice if tap.faces is None else TypedDice(tap.faces, rest)

    @property
    def by_gm(self) -> bool:
        return has_gm_rights(self.by)

    @property
    def secret_dice(self) -> Dice:
        """For rolls whose result a player must not see, and so cannot be asked to make."""
        return self.dice if self.by_gm else self.random_dice

    @property
    def now(self) -> int:
        now: int = self.game.now
        return now

    def involve(self, *rows: Record) -> None:
        """Mark rows that this deed depends on without changing, so undo keeps them in step."""
        for row in rows:
            self.capture.involve(row)

    def log(
        self,
        kind: str,
        /,
        *about: Record,
        public: bool = True,
        seats: Iterable[Seat] = (),
        gm: dict[str, object] | None = None,
        **data: object,
    ) -> Entry:
        """`kind` names a template: "play.damage" is play/entries/damage.html."""
        self.involve(*about)
        entry = Entry(
            campaign=self.campaign,
            key=new_key(self.tap.chance),
            kind=kind,
            data=to_data(data),
            gm_data=to_data(gm or {}),
            public=public,
            seats=" ".join(seat.key for seat in seats),
            about=" ".join(row.key for row in about),
            author=self.by.name if self.by else "Site owner",
            moment=self.now,
            session_key=self.game.session_key,
        )
        LOGGING.announce(self, entry, about)
        self.entries.append(entry)
        if self.head is None and not self._beforehand:
            self.head = entry
            entry.by_player = not self.by_gm
        return entry

    @contextmanager
    def beforehand(self) -> Iterator[None]:
        """What is logged inside only clears the way, and does not give the deed its name."""
        was, self._beforehand = self._beforehand, True
        try:
            yield
        finally:
            self._beforehand = was

    @contextmanager
    def for_good(self) -> Iterator[None]:
        """What is saved inside is never undone, as with a row made only to hold someone's prose."""
        was, self.capture.for_good = self.capture.for_good, True
        try:
            yield
        finally:
            self.capture.for_good = was
