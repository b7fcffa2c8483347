"""Which lines of the log each reader gets."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from django.db.models import QuerySet
from django.utils.safestring import SafeString

from campaign.core.models import Entry, Role, Seat
from campaign.core.undo import next_redo, standing
from campaign.screens.panels.log_lines import NOBODY, UNDOINGS, Line, Stub, lines_for, stubs_of
from campaign.screens.rendering import View
from campaign.screens.scene import Scene, remembered

LATEST = 20
# As many as a phone and the display have room for.
FEW = 8
RECENT = 60
PAGE = 100


@remembered
def _recent(scene: Scene) -> list[Stub]:
    # Given an equality, Postgres may walk back through all campaigns' entries, and not the index.
    entries = Entry.objects.filter(campaign__gte=scene.campaign.pk, campaign__lte=scene.campaign.pk)
    return stubs_of(entries, RECENT, "campaign")


def _newest(stubs: Sequence[Stub], most: int) -> tuple[Stub, ...]:
    """A deed that does not fit keeps its head, which says what happened, and its last lines."""
    kept, rest = tuple(stubs[:most]), stubs[most:]
    head = next((stub for stub in rest if stub.key == kept[-1].deed), None)
    return (*kept[:-1], head) if head else kept


@remembered
def _head_of(scene: Scene, deed: str) -> list[Stub]:
    return stubs_of(scene.campaign.entries.filter(key=deed), 1)


@remembered
def latest(scene: Scene, seat: Seat | None) -> SafeString:
    """One query serves every reader, unless most of it is secret. With no seat, all is public."""
    gm, key, recent = bool(seat and seat.is_gm), seat.key if seat else NOBODY, _recent(scene)
    stubs = [stub for stub in recent if gm or stub.is_shown_to(key)]
    if len(stubs) < LATEST and len(recent) == RECENT:
        reader = Seat(campaign=scene.campaign, role=Role.PLAYER, key=key)
        stubs = stubs_of(Entry.objects.visible_to(reader), LATEST)
    if len(stubs) >= LATEST:
        deed = stubs[LATEST - 1].deed
        if all(stub.key != deed for stub in (*stubs, *recent)):
            stubs += [head for head in _head_of(scene, deed) if gm or head.is_shown_to(key)]
    shown = _newest(stubs, LATEST)
    few = _newest(shown, FEW)
    marks = {stub: "early" for stub in shown if stub not in few}
    if shown != tuple(stubs[:LATEST]):
        marks[shown[-1]] = f"{marks.get(shown[-1], '')} cut"
    return scene.html("log/log", View(lines=_listed(scene, shown, gm, marks)))


def last_undo(scene: Scene) -> Entry | None:
    """What the Redo button names. After a hit there is none, and that takes no query."""
    for stub in _recent(scene):
        if stub.kind in UNDOINGS:
            break
        if stub.changed and stub.can_undo and not stub.timeless:
            return None
    deed = next_redo(scene.campaign)
    return deed.entry if deed else None


def last_change(scene: Scene) -> Line | None:
    """What the Undo button names."""
    stubs = [stub for stub in _recent(scene) if stub.changed and stub.can_undo][:1]
    if not stubs:
        deeds = standing(scene.campaign).filter(changed=True).order_by("-version")
        stubs = stubs_of(Entry.objects.filter(pk__in=deeds.values("entry")[:1]), 1)
    return next(iter(lines_for(scene, stubs).values()), None)


@remembered
def older(scene: Scene, seat: Seat, before: str) -> SafeString:
    return scene.html("log/log", page_of(scene, Entry.objects.visible_to(seat), before, seat.is_gm))


def page_of(
    scene: Scene, entries: QuerySet[Entry], before: str, gm: bool, size: int = PAGE
) -> View:
    if start := before and entries.filter(key=before).first():
        entries = entries.filter(pk__lt=start.pk)
    stubs = stubs_of(entries, size + 1)
    last = stubs[size - 1].key if len(stubs) > size else ""
    return View(lines=_listed(scene, stubs[:size], gm, {}), older=last)


def _listed(
    scene: Scene, stubs: Sequence[Stub], gm: bool, marks: Mapping[Stub, str]
) -> tuple[SafeString, ...]:
    """The newest deed comes first, and within a deed its entries run in order."""
    deeds = [list(group)[::-1] for _, group in groupby(stubs, lambda stub: stub.deed)]
    lines = lines_for(scene, stubs)
    return tuple(
        lines[stub].html(gm, f"{'follows' * bool(position)} {marks.get(stub, '')}")
        for deed in deeds
        for position, stub in enumerate(deed)
    )
