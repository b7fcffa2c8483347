from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.utils.safestring import SafeString

from campaign.core.log import entry_html
from campaign.core.models import Entry, Role, Seat
from campaign.core.prepared import Prepared
from campaign.screens.scene import Scene, once, render
from campaign.screens.topics import RULE_FOR
from rules.time import describe_moment

LATEST = 25
PAGE = 100
NOBODY = "-"


class Stub(NamedTuple):
    """Enough of an entry to tell whether its line has changed."""

    pk: int
    key: str
    deed: str
    kind: str
    undone: bool
    undoable: int | None
    public: bool


@dataclass(frozen=True)
class Line:
    key: str
    words: SafeString
    when: str
    by_player: str
    private: bool
    undone: bool
    starts_deed: bool
    can_undo: bool
    # What the GM could rule this roll to be instead.
    overrule_as: str
    rule: str


@dataclass(frozen=True)
class Log:
    lines: tuple[SafeString, ...]
    older: str = ""


def _stubs(entries: QuerySet[Entry], most: int) -> QuerySet[Entry, Any]:
    columns = ("pk", "key", "deed", "kind", "undone", "undo_record", "public")
    return entries.order_by("-pk").values_list(*columns)[:most]


@lru_cache(maxsize=1024)
def _latest_for(gm: bool, seat: str) -> Prepared[Entry]:
    def query(campaign: int) -> QuerySet[Entry, Any]:
        reader = Seat(campaign_id=campaign, role=Role.GM if gm else Role.PLAYER, key=seat)
        return _stubs(Entry.objects.visible_to(reader), LATEST)

    return Prepared(query)


_ENTRY = Prepared(lambda pk: Entry.objects.filter(pk=pk))
_ASIDES = Prepared(
    lambda pk: Entry.objects.filter(campaign=pk, seats__gt="").values_list("seats").distinct()
)


@once
def _latest(scene: Scene, gm: bool, seat: str) -> list[Stub]:
    return [Stub(*row) for row in _latest_for(gm, seat).values(scene.campaign.pk)]


@once
def _in_on_secrets(scene: Scene) -> set[str]:
    return {key for (seats,) in _ASIDES.values(scene.campaign.pk) for key in seats.split()}


@once
def _latest_html(scene: Scene, gm: bool, seat: str) -> SafeString:
    return scene.html("log/log", Log(_lines(scene, _latest(scene, gm, seat), gm)))


def latest(scene: Scene, seat: Seat | None) -> SafeString:
    """Readers with nothing private to them share one query. With no seat, all is public."""
    gm = bool(seat and seat.is_gm)
    own = seat.key if seat and not gm and seat.key in _in_on_secrets(scene) else NOBODY
    return _latest_html(scene, gm, own)


def newest_entry(scene: Scene) -> Stub | None:
    return next(iter(_latest(scene, True, NOBODY)), None)


def older(scene: Scene, seat: Seat, before: str) -> SafeString:
    return scene.html("log/log", page_of(scene, Entry.objects.visible_to(seat), before, seat.is_gm))


def page_of(scene: Scene, entries: QuerySet[Entry], before: str, gm: bool, size: int = PAGE) -> Log:
    if start := before and entries.filter(key=before).first():
        entries = entries.filter(pk__lt=start.pk)
    stubs = [Stub(*row) for row in _stubs(entries, size + 1)]
    return Log(_lines(scene, stubs[:size], gm), stubs[size - 1].key if len(stubs) > size else "")


def _lines(scene: Scene, stubs: list[Stub], gm: bool) -> tuple[SafeString, ...]:
    """The newest deed comes first, and within a deed its entries run in order."""
    deeds = [list(group)[::-1] for _, group in groupby(stubs, lambda stub: stub.deed)]
    return tuple(
        _line_html(scene.campaign.key, stub, gm, position == 0)
        for deed in deeds
        for position, stub in enumerate(deed)
    )


@lru_cache(maxsize=64)
def entry_for(pk: int, key: str) -> Entry:
    """An entry's words never change, so every audience can share one reading of it."""
    return _ENTRY(pk)[0]


@lru_cache(maxsize=64)
def words_of(pk: int, key: str, gm: bool) -> SafeString:
    return entry_html(entry_for(pk, key), for_gm=gm)


@lru_cache(maxsize=8192)
def _line_html(campaign: str, stub: Stub, gm: bool, starts_deed: bool) -> SafeString:
    return render("log/line", campaign, _line(stub, gm, starts_deed))


def _line(stub: Stub, gm: bool, starts_deed: bool) -> Line:
    entry = entry_for(stub.pk, stub.key)
    live = gm and not stub.undone
    is_roll = entry.kind in ("play.roll", "play.overruled")
    own_roll = is_roll or entry.kind in ("play.pending", "play.wound_roll")
    return Line(
        key=entry.key,
        words=words_of(stub.pk, stub.key, gm and bool(entry.gm_data)),
        when=describe_moment(entry.moment),
        by_player=entry.author if entry.by_player and entry.about and not own_roll else "",
        private=not stub.public,
        undone=stub.undone,
        starts_deed=starts_deed,
        rule=RULE_FOR.get(entry.kind, ""),
        can_undo=live and bool(stub.undoable) and entry.kind not in ("core.undo", "core.redo"),
        overrule_as=("failure" if entry.data["succeeded"] else "success")
        if live and is_roll
        else "",
    )
