"""Older archives, brought up to date one format at a time.

A step does to an archive's lines what its migrations do to a database. It works on plain data
alone, so it goes on working however the models change. A released step is never edited.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial

from campaign.archive.format import FORMAT
from campaign.archive.unpacking import Archive, Damaged, Line
from rules.refusal import Refusal

# A file's lines, by its name. Each call reads them afresh.
Files = Callable[[str], Iterator[Line]]


@dataclass(frozen=True)
class Step:
    migrations: str
    # By file: its new fields, each with the value that older lines take.
    added: Mapping[str, Line] = field(default_factory=dict)
    # By file: its lines, worked out from any of the older files.
    rewritten: Mapping[str, Callable[[Files], Iterator[Line]]] = field(default_factory=dict)

    def lines(self, older: Files, name: str) -> Iterator[Line]:
        lines = self.rewritten[name](older) if name in self.rewritten else older(name)
        return (self.added.get(name, {}) | line for line in lines)


# By the format that each leads to.
STEPS: dict[int, Step] = {}


def upgraded(archive: Archive) -> Files:
    if archive.format > FORMAT:
        raise Refusal(
            f"That archive is in format {archive.format}, and this Tenfoot reads up to format "
            f"{FORMAT}. Upgrade Tenfoot first."
        )
    if archive.format < 1:
        raise Damaged(f"there is no format {archive.format}")
    files: Files = archive.lines
    for number in range(archive.format + 1, FORMAT + 1):
        files = partial(STEPS[number].lines, files)
    return files
