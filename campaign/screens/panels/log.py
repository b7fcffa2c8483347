"""Which lines of the log each reader gets."""

from itertools import islice

from django.db.models import QuerySet
from django.utils.safestring import SafeString

from campaign.core.models import Entry, Role, Seat
from campaign.core.models.selecting import ask
from campaign.core.undo import next_redo, standing
from campaign.screens.panels.log_folds import Row, by_deed, folded, unfolded
from campaign.screens.panels.log_lines import (
    IS_PREPARATION,
    NOBODY,
    UNDOINGS,
    Line,
    Stub,
    lines_for,
    merged,
    stubs_of,
)
from campaign.screens.rendering import View
from campaign.screens.scene import Scene, remembered

LATEST = 20
# As many as a phone and the display have room for.
FEW = 8
RECENT = 80
# How many entries are read for each row that is wanted, and how many in all if most of them fold.
PER_ROW = 3
WIDEST = 400
PAGE = 100


def newest_entries(count: int) -> str:
    """SQL for a table `e`. It takes a campaign's id, and its user must keep to that campaign.

    Postgres plans it once for all campaigns. Given an equality, it may walk back through
    everyone's entries, and given a closed range, it sorts this campaign's whole history.
    """
    return f"""(
        SELECT id, campaign_id, key, deed, kind, undone, withdrawn, public, seats, by_player
        FROM core_entry WHERE campaign_id >= %s ORDER BY campaign_id, id DESC LIMIT {count}
    ) AS e"""


@remembered
def recent(scene: Scene, count: int = RECENT) -> list[Stub]:
    sql = f"""
        SELECT e.id, e.key, deed, kind, undone, withdrawn, changed, timeless, public, seats
        FROM {newest_entries(count)} LEFT JOIN core_undorecord ON entry_id = e.id
        WHERE e.campaign_id = %s ORDER BY e.id DESC
    """
    with scene.asking_the_log():
        return [Stub(*row) for row in ask(sql, scene.campaign.pk, scene.campaign.pk)]


@remembered
def _readable(scene: Scene, seat: Seat | None, count: int) -> list[Stub]:
    """Always this many, so that what is secret cannot be told from what it crowds out.

    One query serves every reader, unless most of it is secret. With no seat, all is public.
    """
    gm, key = bool(seat and seat.is_gm), seat.key if seat else NOBODY
    asked, shared = (RECENT, recent(scene)) if count < RECENT else _wide(scene)
    theirs = (s for s in shared if (gm or s.is_shown_to(key)) and not s.is_preparation)
    stubs = list(islice(theirs, count))
    if len(stubs) == count or len(shared) < asked:
        return stubs
    reader = Seat(campaign=scene.campaign, role=Role.GM if gm else Role.PLAYER, key=key)
    return stubs_of(Entry.objects.visible_to(reader).exclude(IS_PREPARATION), count)


def _wide(scene: Scene) -> tuple[int, list[Stub]]:
    return 2 * WIDEST, recent(scene, 2 * WIDEST)


@remembered
def _reader(scene: Scene, seat: Seat | None, count: int) -> Seat | None:
    """Whoever has been told nothing in private reads what the display does."""
    if seat is None or seat.is_gm:
        return seat
    return None if all(stub.public for stub in _readable(scene, seat, count)) else seat


@remembered
def _window(scene: Scene, seat: Seat | None, count: int) -> tuple[list[Line], list[Row], str]:
    """The newest lines, the rows that they fold into, and the deed that may go on past them."""
    stubs = _readable(scene, seat, count)
    lines = merged(scene, stubs)
    return lines, folded(lines), stubs[-1].deed if len(stubs) == count else ""


def newest_lines(scene: Scene, seat: Seat | None) -> list[Line]:
    """What this reader may see, unfolded. The newest deed comes first, with its lines in order."""
    return _newest_lines(scene, _reader(scene, seat, PER_ROW * FEW))


@remembered
def _newest_lines(scene: Scene, seat: Seat | None) -> list[Line]:
    lines, _, _ = _window(scene, seat, PER_ROW * FEW)
    return [line for deed in by_deed(lines) for line in deed]


def latest(scene: Scene, seat: Seat | None, most: int) -> SafeString:
    for count in (PER_ROW * most, WIDEST):
        reader = _reader(scene, seat, count)
        _, rows, unfinished = _window(scene, reader, count)
        if all(row.deed != unfinished for row in rows[:most]):
            break
    return _latest(scene, reader, count, most)


@remembered
def _latest(scene: Scene, seat: Seat | None, count: int, most: int) -> SafeString:
    gm = bool(seat and seat.is_gm)
    _, rows, _ = _window(scene, seat, count)
    shown = [row.html(scene, gm) for row in rows[:most]]
    # A deed that does not fit keeps its head, which says what happened, and its last lines.
    if len(rows) > most and rows[most].follows:
        deed = [row for row in rows if row.deed == rows[most].deed]
        start = rows.index(deed[0])
        last = deed[len(deed) - (most - start - 1) :]
        shown[start:] = [deed[0].html(scene, gm, "cut"), *(row.html(scene, gm) for row in last)]
    return scene.html("log/log", View(lines=tuple(shown)))


@remembered
def undoing(scene: Scene) -> SafeString:
    last, undone = last_change(scene), last_undo(scene)
    view = View(
        undo_key=last.stub.key if last else "",
        undo_label=last.summary if last else "",
        redo_key=undone.key if undone else "",
        redo_label=undone.data["what"] if undone else "",
    )
    return scene.html("log/undoing", view)


def last_undo(scene: Scene) -> Entry | None:
    """What the Redo button names. After a hit there is none, and that takes no query."""
    for stub in recent(scene):
        if stub.kind in UNDOINGS:
            break
        if stub.changed and stub.can_undo and not stub.timeless:
            return None
    deed = next_redo(scene.campaign)
    return deed.entry if deed else None


def last_change(scene: Scene) -> Line | None:
    """What the Undo button names."""
    stubs = [stub for stub in recent(scene) if stub.changed and stub.can_undo][:1]
    if not stubs:
        deeds = standing(scene.campaign).filter(changed=True).order_by("-version")
        stubs = stubs_of(Entry.objects.filter(pk__in=deeds.values("entry")[:1]), 1)
    return next(iter(lines_for(scene, stubs).values()), None)


@remembered
def older(scene: Scene, seat: Seat, before: str) -> SafeString:
    entries = Entry.objects.visible_to(seat).exclude(IS_PREPARATION)
    return scene.html("log/log", page_of(scene, entries, before, seat.is_gm, fold=True))


def page_of(
    scene: Scene,
    entries: QuerySet[Entry],
    before: str,
    gm: bool,
    size: int = PAGE,
    *,
    fold: bool = False,
) -> View:
    newer: list[Stub] = []
    if start := before and entries.filter(key=before).first():
        # A roll that began on this page may have been called on the one before.
        just_after = entries.filter(pk__gte=start.pk).order_by("pk").values("pk")[:RECENT]
        newer = stubs_of(Entry.objects.filter(pk__in=just_after), RECENT)
        entries = entries.filter(pk__lt=start.pk)
    stubs = stubs_of(entries, size + 1)
    last = stubs[size - 1].key if len(stubs) > size else ""
    own = set(stubs[:size])
    lines = [line for line in merged(scene, [*newer, *stubs[:size]]) if line.first in own]
    rows = folded(lines) if fold else unfolded(lines)
    return View(lines=tuple(row.html(scene, gm) for row in rows), older=last)
