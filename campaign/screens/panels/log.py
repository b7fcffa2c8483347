from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.utils.safestring import SafeString

from campaign.core.log import entry_html
from campaign.core.models import Entry, Role, Seat
from campaign.core.undo import next_redo, standing
from campaign.screens.memos import once
from campaign.screens.rendering import View
from campaign.screens.scene import Scene
from campaign.screens.topics import RULE_FOR
from rules.time import describe_moment

LATEST = 20
# As many as a phone and the display have room for.
FEW = 8
RECENT = 60
PAGE = 100
NOBODY = "-"
UNDOINGS = ("core.undo", "core.redo")


class Stub(NamedTuple):
    """Enough of an entry to tell whether its line has changed."""

    pk: int
    key: str
    deed: str
    kind: str
    undone: bool
    withdrawn: bool
    # None if there is no undo data.
    changed: bool | None
    timeless: bool | None
    public: bool
    seats: str

    @property
    def can_undo(self) -> bool:
        return self.changed is not None and not self.undone and self.kind not in UNDOINGS

    def is_shown_to(self, seat: str) -> bool:
        return (self.public or seat in self.seats) and not (self.undone or self.withdrawn)


def _stubs(entries: QuerySet[Entry], most: int, *first: str) -> QuerySet[Entry, Any]:
    undo_data = ("undo_record__changed", "undo_record__timeless")
    columns = ("pk", "key", "deed", "kind", "undone", "withdrawn", *undo_data, "public", "seats")
    return entries.order_by(*first, "-pk").values_list(*columns)[:most]


@once
def _recent(scene: Scene) -> list[Stub]:
    # Given an equality, Postgres may walk back through all campaigns' entries, and not the index.
    entries = Entry.objects.filter(campaign__gte=scene.campaign.pk, campaign__lte=scene.campaign.pk)
    return [Stub(*row) for row in _stubs(entries, RECENT, "campaign")]


@once
def _latest_html(scene: Scene, gm: bool, stubs: tuple[Stub, ...], is_cut: bool) -> SafeString:
    few = _newest(stubs, FEW)
    marks = {stub: "early" for stub in stubs if stub not in few}
    if is_cut:
        marks[stubs[-1]] = f"{marks.get(stubs[-1], '')} cut"
    return scene.html("log/log", View(lines=_lines(scene, stubs, gm, marks)))


def _newest(stubs: Sequence[Stub], most: int) -> tuple[Stub, ...]:
    """A deed that does not fit keeps its head, which says what happened, and its last lines."""
    kept, rest = tuple(stubs[:most]), stubs[most:]
    head = next((stub for stub in rest if stub.key == kept[-1].deed), None)
    return (*kept[:-1], head) if head else kept


@once
def _head_of(scene: Scene, deed: str) -> list[Stub]:
    return [Stub(*row) for row in _stubs(scene.campaign.entries.filter(key=deed), 1)]


@once
def latest(scene: Scene, seat: Seat | None) -> SafeString:
    """One query serves every reader, unless most of it is secret. With no seat, all is public."""
    gm, key, recent = bool(seat and seat.is_gm), seat.key if seat else NOBODY, _recent(scene)
    stubs = [stub for stub in recent if gm or stub.is_shown_to(key)]
    if len(stubs) < LATEST and len(recent) == RECENT:
        reader = Seat(campaign=scene.campaign, role=Role.PLAYER, key=key)
        stubs = [Stub(*row) for row in _stubs(Entry.objects.visible_to(reader), LATEST)]
    if len(stubs) >= LATEST:
        deed = stubs[LATEST - 1].deed
        if all(stub.key != deed for stub in (*stubs, *recent)):
            stubs += [head for head in _head_of(scene, deed) if gm or head.is_shown_to(key)]
    shown = _newest(stubs, LATEST)
    return _latest_html(scene, gm, shown, shown != tuple(stubs[:LATEST]))


def last_undo(scene: Scene) -> Entry | None:
    """What the Redo button names. After a hit there is none, and that takes no query."""
    for stub in _recent(scene):
        if stub.kind in UNDOINGS:
            break
        if stub.changed and stub.can_undo and not stub.timeless:
            return None
    deed = next_redo(scene.campaign)
    return deed.entry if deed else None


def last_change(scene: Scene) -> Entry | None:
    """What the Undo button names."""
    deed = standing(scene.campaign).filter(changed=True).order_by("-version").first()
    return deed.entry if deed else None


def older(scene: Scene, seat: Seat, before: str) -> SafeString:
    return scene.html("log/log", page_of(scene, Entry.objects.visible_to(seat), before, seat.is_gm))


def page_of(
    scene: Scene, entries: QuerySet[Entry], before: str, gm: bool, size: int = PAGE
) -> View:
    if start := before and entries.filter(key=before).first():
        entries = entries.filter(pk__lt=start.pk)
    stubs = [Stub(*row) for row in _stubs(entries, size + 1)]
    last = stubs[size - 1].key if len(stubs) > size else ""
    return View(lines=_lines(scene, stubs[:size], gm, {}), older=last)


def _lines(
    scene: Scene, stubs: Sequence[Stub], gm: bool, marks: Mapping[Stub, str]
) -> tuple[SafeString, ...]:
    """The newest deed comes first, and within a deed its entries run in order."""
    deeds = [list(group)[::-1] for _, group in groupby(stubs, lambda stub: stub.deed)]
    entries = Entry.objects.in_bulk([stub.pk for stub in stubs])
    return tuple(
        scene.html(
            "log/line",
            _line(
                entries[stub.pk], stub, gm, f"{'follows' * bool(position)} {marks.get(stub, '')}"
            ),
        )
        for deed in deeds
        for position, stub in enumerate(deed)
    )


def _line(entry: Entry, stub: Stub, gm: bool, classes: str) -> View:
    is_roll = entry.kind in ("play.roll", "play.overruled")
    own_roll = is_roll or entry.kind in ("play.pending", "play.wound_roll")
    opposite = "failure" if entry.data.get("succeeded") else "success"
    return View(
        key=entry.key,
        words=entry_html(entry, for_gm=gm),
        when=describe_moment(entry.moment),
        by_player=entry.author if entry.by_player and entry.about and not own_roll else "",
        private=not stub.public,
        undone=stub.undone,
        withdrawn=stub.withdrawn and not stub.undone,
        can_withdraw=gm and stub.is_shown_to(stub.seats or NOBODY),
        classes=classes,
        rule=RULE_FOR.get(entry.kind, ""),
        can_undo=gm and stub.can_undo,
        overrule_as=opposite if gm and is_roll and not stub.undone else "",
    )
