"""Which lines of the log each reader gets."""

from collections.abc import Sequence
from itertools import groupby

from django.db import connection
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
    """Every push asks, and as a queryset this would take three times as long."""
    with connection.cursor() as cursor:
        # Given an equality, Postgres may walk back through all campaigns' entries.
        cursor.execute(
            """
            SELECT e.id, e.key, deed, kind, undone, withdrawn, changed, timeless, public, seats
            FROM core_entry e LEFT JOIN core_undorecord ON entry_id = e.id
            WHERE e.campaign_id BETWEEN %s AND %s ORDER BY e.campaign_id, e.id DESC LIMIT %s
            """,
            [scene.campaign.pk, scene.campaign.pk, RECENT],
        )
        return [Stub(*row) for row in cursor.fetchall()]


@remembered
def _head_of(scene: Scene, deed: str) -> Stub | None:
    found = [stub for stub in _recent(scene) if stub.key == deed]
    return next(iter(found or stubs_of(scene.campaign.entries.filter(key=deed), 1)), None)


@remembered
def latest(scene: Scene, seat: Seat | None, most: int) -> SafeString:
    """One query serves every reader, unless most of it is secret. With no seat, all is public."""
    gm, key, recent = bool(seat and seat.is_gm), seat.key if seat else NOBODY, _recent(scene)
    stubs = [stub for stub in recent if gm or stub.is_shown_to(key)]
    if len(stubs) < most and len(recent) == RECENT:
        reader = Seat(campaign=scene.campaign, role=Role.PLAYER, key=key)
        stubs = stubs_of(Entry.objects.visible_to(reader), most)
    shown, cut = stubs[:most], None
    # A deed that does not fit keeps its head, which says what happened, and its last lines.
    if len(shown) == most and all(stub.key != shown[-1].deed for stub in shown):
        head = _head_of(scene, shown[-1].deed)
        if head and (gm or head.is_shown_to(key)):
            shown[-1] = cut = head
    return scene.html("log/log", View(lines=_listed(scene, shown, gm, cut)))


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
    return View(lines=_listed(scene, stubs[:size], gm), older=last)


def _listed(
    scene: Scene, stubs: Sequence[Stub], gm: bool, cut: Stub | None = None
) -> tuple[SafeString, ...]:
    """The newest deed comes first, and within a deed its entries run in order."""
    deeds = [list(group)[::-1] for _, group in groupby(stubs, lambda stub: stub.deed)]
    lines = lines_for(scene, stubs)
    return tuple(
        lines[stub].html(gm, "follows" if position else "cut" if stub is cut else "")
        for deed in deeds
        for position, stub in enumerate(deed)
    )
