"""One line of the log. An entry is never reworded, so it is loaded and drawn once."""

from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import QuerySet

from campaign.core.log import entry_html, entry_summary
from campaign.core.models import Entry
from campaign.core.models.selecting import select
from campaign.screens.rendering import Partial, View, render
from campaign.screens.scene import Scene
from campaign.screens.topics import RULE_FOR
from rules.time import describe_moment

NOBODY = "-"
UNDOINGS = ("core.undo", "core.redo")
LINES_KEPT = 400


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


def stubs_of(entries: QuerySet[Entry], most: int) -> list[Stub]:
    undo_data = ("undo_record__changed", "undo_record__timeless")
    columns = ("pk", "key", "deed", "kind", "undone", "withdrawn", *undo_data, "public", "seats")
    return [Stub(*row) for row in entries.order_by("-pk").values_list(*columns)[:most]]


class Line:
    def __init__(self, campaign: str, stub: Stub, entry: Entry) -> None:
        self.campaign, self.stub, self.entry = campaign, stub, entry
        self._drawn: dict[tuple[bool, str], Partial] = {}

    @property
    def summary(self) -> str:
        return entry_summary(self.entry)

    def html(self, gm: bool, classes: str) -> Partial:
        if (gm, classes) not in self._drawn:
            view = self._view(gm, classes)
            self._drawn[gm, classes] = render(self.campaign, "log/line", view, None, is_part=True)
        return self._drawn[gm, classes]

    def _view(self, gm: bool, classes: str) -> View:
        stub, entry = self.stub, self.entry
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


def lines_for(scene: Scene, stubs: Sequence[Stub]) -> dict[Stub, Line]:
    kept = scene.log_lines
    if len(kept) > LINES_KEPT:
        kept.clear()
    if missing := {stub.pk: stub for stub in stubs if stub not in kept}:
        for entry in select(Entry, f"id IN ({', '.join(['%s'] * len(missing))})", *missing):
            kept[missing[entry.pk]] = Line(scene.campaign.key, missing[entry.pk], entry)
    return {stub: kept[stub] for stub in stubs}
