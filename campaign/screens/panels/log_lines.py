"""One line of the log. An entry is never reworded, so it is loaded and drawn once."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from django.db.models import Q, QuerySet

from campaign.core.log import summary_of
from campaign.core.models import Entry
from campaign.core.models.selecting import select, slots
from campaign.house_rules.actions.tables import is_secret_result
from campaign.play.retellings import OVERRULED, PENDING, first_tellings
from campaign.screens.kinds import AMENDMENTS, DRAFTS, PREPARATION
from campaign.screens.rendering import Partial, View, render
from campaign.screens.scene import Scene
from campaign.screens.telling import Telling, tell
from campaign.screens.topics import RULE_FOR
from rules.time import describe_moment

NOBODY = "-"
UNDOINGS = ("core.undo", "core.redo")
LINES_KEPT = 800

# `Stub.is_preparation`, for the database.
IS_PREPARATION = (
    Q(kind__in=PREPARATION)
    | Q(kind__in=DRAFTS, public=False)
    | Q(kind__in=AMENDMENTS, undo_record__changed=True, undo_record__timeless=True)
)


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

    @property
    def is_preparation(self) -> bool:
        if self.kind in AMENDMENTS:
            return bool(self.changed and self.timeless)
        return self.kind in PREPARATION or (self.kind in DRAFTS and not self.public)

    def is_shown_to(self, seat: str) -> bool:
        return (self.public or seat in self.seats) and not (self.undone or self.withdrawn)


def stubs_of(entries: QuerySet[Entry], most: int) -> list[Stub]:
    undo_data = ("undo_record__changed", "undo_record__timeless")
    columns = ("pk", "key", "deed", "kind", "undone", "withdrawn", *undo_data, "public", "seats")
    return [Stub(*row) for row in entries.order_by("-pk").values_list(*columns)[:most]]


class Line:
    """One entry, or all of a roll's. It keeps the first one's place, and the last one's words."""

    def __init__(self, campaign: str, *steps: tuple[Stub, Entry]) -> None:
        self.campaign, self.steps = campaign, steps
        self.first = steps[0][0]
        self.key = self.first.key
        self.standing = [step for step in steps if not step[0].undone] or list(steps)
        self.stub, self.entry = self.standing[-1]
        self._told: dict[bool, Telling] = {}
        self._drawn: dict[tuple[bool, str], Partial] = {}
        self._sequels: dict[Stub, Line] = {}

    def followed_by(self, later: "Line") -> "Line":
        if later.stub not in self._sequels:
            self._sequels[later.stub] = Line(self.campaign, *self.steps, *later.steps)
        return self._sequels[later.stub]

    @property
    def summary(self) -> str:
        return summary_of(self.telling(True).words)

    def telling(self, gm: bool) -> Telling:
        gm = gm and any(entry.gm_data for _, entry in self.steps)
        if gm not in self._told:
            told = tell(self.entry, for_gm=gm)
            thrown = [entry for _, entry in self.standing if entry.kind != OVERRULED]
            if self.entry.kind == OVERRULED and thrown:
                die = tell(thrown[-1], for_gm=gm)
                told = replace(told, die=die.die, typed=die.typed, working=die.working)
            self._told[gm] = told
        return self._told[gm]

    def html(self, gm: bool, classes: str) -> Partial:
        if (gm, classes) not in self._drawn:
            view = self._view(gm, classes)
            self._drawn[gm, classes] = render(self.campaign, "log/line", view, None, is_part=True)
        return self._drawn[gm, classes]

    def _view(self, gm: bool, classes: str) -> View:
        stub, entry = self.stub, self.entry
        is_roll = entry.kind in ("play.roll", OVERRULED)
        own_roll = is_roll or entry.kind in (PENDING, "play.wound_roll", "fights.attack")
        opposite = "failure" if entry.data.get("succeeded") else "success"
        house_rule = (entry.data | (entry.gm_data if gm else {})).get("house_rule")
        undoable = [each.key for each, _ in self.steps if gm and each.can_undo]
        return View(
            key=self.key,
            latest=stub.key,
            told=self.telling(gm),
            when=describe_moment(self.steps[0][1].moment),
            by_player=entry.author if entry.by_player and entry.about and not own_roll else "",
            private=not stub.public,
            gm_only=not stub.public and not stub.seats,
            uncalled=entry.kind == PENDING,
            undone=stub.undone,
            withdrawn=stub.withdrawn and not stub.undone,
            can_withdraw=gm and stub.is_shown_to(stub.seats or NOBODY),
            classes=classes,
            rule=f"rule-{house_rule}" if house_rule else RULE_FOR.get(entry.kind, ""),
            can_tell=gm and is_secret_result(entry) and not stub.undone,
            undo=undoable[-1] if undoable else "",
            overrule_as=opposite if gm and is_roll and not stub.undone else "",
        )


def lines_for(scene: Scene, stubs: Sequence[Stub]) -> dict[Stub, Line]:
    """A line for each entry by itself."""
    kept = scene.log_lines
    if len(kept) > LINES_KEPT:
        kept.clear()
    if missing := {stub.pk: stub for stub in stubs if stub not in kept}:
        with scene.asking_the_log():
            entries = select(Entry, f"id IN {slots(missing)}", *missing)
        for entry in entries:
            kept[missing[entry.pk]] = Line(scene.campaign.key, (missing[entry.pk], entry))
    return {stub: kept[stub] for stub in stubs}


def merged(scene: Scene, stubs: Sequence[Stub]) -> list[Line]:
    """The lines that these entries make, when each roll is one. Both run from the newest."""
    single = list(lines_for(scene, stubs).values())[::-1]
    firsts = first_tellings(line.entry for line in single)
    lines: dict[str, Line] = {}
    for line in single:
        first = firsts.get(line.key, line.key)
        lines[first] = lines[first].followed_by(line) if first in lines else line
    return list(lines.values())[::-1]
