from datetime import UTC
from typing import Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from django.db import models
from django.db.models import QuerySet
from django.utils import dateformat, timezone

from campaign.core.comments import without_comments
from campaign.core.folding import fold
from campaign.core.models import Campaign, MomentField, ProseField, Record, Seat, Trashable
from campaign.core.models.searchable import Searchable
from campaign.core.records import Records

LONGEST_TEXT = 50_000
LONGEST_NOTE = 10_000


class PlaySession(Record, Searchable):
    """It may be made ahead, to hold the GM's prep. Until it starts, it has no dates."""

    number = models.PositiveIntegerField()
    played_on = models.DateField(null=True, blank=True)
    started = MomentField(null=True, editable=False)
    ended = MomentField(null=True, editable=False)
    attendees = models.TextField("who came", max_length=5000, blank=True)
    prep = ProseField("private prep", max_length=LONGEST_TEXT, blank=True)
    recap = ProseField(max_length=LONGEST_TEXT, blank=True)
    published = models.BooleanField("players can read the recap", default=False)

    removable = False
    kept_by_undo = ("published", "words", "gm_words")
    in_play = "ended IS NULL"

    def __str__(self) -> str:
        return f"Session {self.number}"

    def save(self, **kwargs: Any) -> None:
        self.index()
        super().save(**kwargs)

    def index(self) -> None:
        recap = without_comments(self.recap) if self.published else ""
        self.words = fold(f"{self} {self.attendees} {recap}")
        self.gm_words = fold(f"{self.prep} {self.recap}")

    def unmake(self) -> None:
        """With writing on it, or prep for the one after, it waits to be started again."""
        later = PlaySession.objects.filter(campaign=self.campaign_id, pk__gt=self.pk)
        if self.prep or self.recap or SessionNote.objects.filter(session=self) or later.exists():
            self.played_on, self.started, self.ended, self.attendees = None, None, None, ""
            self.save()
        else:
            self.delete()


def played(campaign: Campaign) -> QuerySet[PlaySession]:
    return PlaySession.objects.filter(campaign=campaign, ended__isnull=False)


def sessions_seen_by(seat: Seat) -> QuerySet[PlaySession]:
    sessions = PlaySession.objects.filter(campaign=seat.campaign_id).order_by("-pk")
    return sessions if seat.is_gm else sessions.filter(started__isnull=False)


def waiting_sessions(records: Records) -> list[PlaySession]:
    return [each for each in records.all(PlaySession) if each.started is None]


def next_session(records: Records) -> PlaySession:
    """Unsaved, unless the GM has prepared for it."""
    game, waiting = records.game, iter(waiting_sessions(records))
    return next(waiting, None) or PlaySession(number=game.session_number + bool(game.session_key))


class SessionNote(Trashable, Searchable):
    """What someone at the table adds to a session's page, for all to read."""

    session = models.ForeignKey(PlaySession, models.DO_NOTHING, editable=False)
    seat = models.ForeignKey(Seat, models.DO_NOTHING, editable=False, related_name="+")
    text = ProseField("note", max_length=LONGEST_NOTE)

    in_play = "FALSE"
    kept_by_undo = ("removed", "words", "gm_words")

    def __str__(self) -> str:
        return str(self.text)[:80]

    def save(self, **kwargs: Any) -> None:
        self.index()
        super().save(**kwargs)

    def index(self) -> None:
        self.words, self.gm_words = fold(without_comments(self.text)), fold(self.text)

    def writable_by(self, seat: Seat) -> bool:
        return seat.is_gm or self.seat_id == seat.pk


def zone_named(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        return ZoneInfo("UTC")


class NextGame(Record):
    """When the group next meets, by the real clock. There is one a campaign."""

    starts = models.DateTimeField(null=True, editable=False)
    # The GM's, in which the time is written for a reader whose own is not known.
    zone = models.CharField(max_length=64, blank=True, editable=False)
    hours = models.PositiveSmallIntegerField(default=4, editable=False)
    place = models.CharField(max_length=200, blank=True, editable=False)
    # It tells a calendar whether this is another game, or the last one moved.
    number = models.PositiveIntegerField(default=0, editable=False)
    # By each seat's key, whether they are coming.
    replies = models.JSONField(default=dict, editable=False)
    # The seats whose characters are marked here or away once tonight's session ends.
    unmarked = models.JSONField(default=list, editable=False)

    removable = False

    def __str__(self) -> str:
        return "The next game"

    @property
    def timeless(self) -> bool:
        """What an answer does depends on whether a session was under way."""
        return not (self.replies or self.unmarked)

    @property
    def stamp(self) -> str:
        return self.starts.astimezone(UTC).isoformat() if self.starts else ""

    @property
    def when(self) -> str:
        local = self.starts and self.starts.astimezone(zone_named(self.zone))
        return dateformat.format(local, "D j M Y, H:i T") if local else ""


def upcoming(records: Records) -> NextGame | None:
    game = records.only(NextGame)
    return game if game.starts and game.starts > timezone.now() else None
