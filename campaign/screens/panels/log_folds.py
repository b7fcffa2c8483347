"""Many like lines fold into one. A fold counts only lines that its reader is given."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from campaign.screens.kinds import FOLDS, REPEATS, TALLIED, icon_for
from campaign.screens.panels.log_lines import Line
from campaign.screens.rendering import Partial, View
from campaign.screens.scene import Scene
from campaign.screens.telling import part_of

MANY = 4


@dataclass(frozen=True)
class Row:
    """A line, or a fold. A fold's `alike` are the lines that it counts, oldest first."""

    deed: str
    alike: Sequence[Line]
    inside: Sequence["Row"] = ()
    follows: bool = False

    def html(self, scene: Scene, gm: bool, classes: str = "") -> Partial:
        classes = classes or "follows" * self.follows
        if not self.inside:
            return self.alike[0].html(gm, classes)
        key, stub = self.alike[0].key, self.alike[-1].stub
        view = View(
            key=key,
            classes=classes,
            private=not stub.public or stub.withdrawn,
            summary=scene.part("log/summary", _summary(self.alike, gm)),
            lines=tuple(row.html(scene, gm) for row in self.inside),
        )
        return scene.part("log/fold", view)


def by_deed(lines: Sequence[Line]) -> list[list[Line]]:
    """The newest deed comes first, and within a deed its lines run in order."""
    return [list(deed)[::-1] for _, deed in groupby(lines, lambda line: line.first.deed)]


def unfolded(lines: Sequence[Line]) -> list[Row]:
    return [row for deed in by_deed(lines) for row in _plain(deed)]


def folded(lines: Sequence[Line]) -> list[Row]:
    rows: list[Row] = []
    for likeness, group in groupby(by_deed(lines), _likeness_of_deed):
        run = list(group)
        # A tally tells how each roll went. Any other fold would hide what has just happened.
        in_view = 0 if run[0][0].entry.kind in TALLIED else 1
        if likeness is None or len(run) < MANY:
            in_view = len(run)
        for deed in run[:in_view]:
            rows += _folded_deed(deed)
        if rest := run[in_view:]:
            alike = [line for deed in rest[::-1] for line in deed if _likeness(line) == likeness]
            inside = [row for deed in rest for row in _plain(deed)]
            rows.append(Row(rest[-1][0].first.deed, alike, inside))
    return rows


def _plain(deed: Sequence[Line]) -> list[Row]:
    return [Row(line.first.deed, [line], follows=bool(at)) for at, line in enumerate(deed)]


def _folded_deed(deed: Sequence[Line]) -> Iterator[Row]:
    """Each fold stands where the first of its lines did."""
    if len(deed) < MANY:
        yield from _plain(deed)
        return
    sorts: defaultdict[Hashable, list[Line]] = defaultdict(list)
    for line in deed:
        sorts[_likeness(line) or line].append(line)
    for row, line in zip(_plain(deed), deed, strict=True):
        alike = sorts[_likeness(line) or line]
        if len(alike) < MANY:
            yield row
        elif line is alike[0]:
            yield Row(row.deed, alike, [Row(row.deed, [each]) for each in alike], row.follows)


def _likeness(line: Line) -> Hashable:
    stub = line.stub
    audience = stub.public, stub.seats, stub.withdrawn, stub.undone
    if stub.kind in TALLIED:
        return _label(line), stub.kind == "fights.foe_save", audience
    folds = (stub.kind in FOLDS or stub.kind in REPEATS) and not _leaves_someone_dying(line)
    return (stub.kind, audience) if folds else None


def _likeness_of_deed(deed: Sequence[Line]) -> Hashable:
    """A deed in which something else happened, such as a death, stays out of any run."""
    kind = deed[0].stub.kind
    repeats = (kind in REPEATS or kind in TALLIED) and all(map(_likeness, deed))
    return _likeness(deed[0]) if repeats else None


def _leaves_someone_dying(line: Line) -> bool:
    blows = line.entry.data.get("blows")
    return isinstance(blows, list) and any(part_of(each, "now") == "dying" for each in blows)


def _label(line: Line) -> str:
    return str(part_of(line.entry.data, "label") or part_of(line.entry.data, "roll.label"))


def _summary(alike: Sequence[Line], gm: bool) -> View:
    last = alike[-1]
    stub = last.stub
    view = View(
        key=alike[0].key,
        count=len(alike),
        icon=icon_for("play.roll" if stub.kind in TALLIED else stub.kind),
        private=not stub.public or stub.withdrawn,
        undone=stub.undone,
    )
    if stub.kind not in TALLIED:
        return View(view, what=(FOLDS | REPEATS)[stub.kind], latest=last.telling(gm).words)
    names: defaultdict[object, list[str]] = defaultdict(list)
    for entry in (line.entry for line in alike):
        who = (gm and entry.gm_data.get("who")) or entry.data.get("who")
        names[entry.data.get("succeeded")].append(str(who))
    made, failed, uncalled = (tuple(names[outcome]) for outcome in (True, False, None))
    return View(view, label=_label(last), made=made, failed=failed, uncalled=uncalled)
