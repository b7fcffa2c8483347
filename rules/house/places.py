"""Where a run has got to, and the plain JSON that it is stored as while it waits."""

from copy import deepcopy
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from rules.house.facts import Detail, Event, Occasion
from rules.house.reading import read_rule
from rules.house.rule import Rule
from rules.house.steps import Block
from rules.house.working import Memory

# A run can leave so many things waiting on the side, and each of those fewer.
MOST_ASIDE = 100
MOST_ASIDE_AGAIN = 3


@dataclass
class Frame:
    """A block that is being run."""

    # Which of the place's rules it is in, and under which of that rule's `##` headings.
    rule: int = 0
    table: str = ""
    # From there to the block: a step, one of its blocks, a step in that, and so on.
    path: list[int] = field(default_factory=list)
    # How many of its steps have been started.
    at: int = 0
    who: str = ""
    secret: bool = False
    repeats: int = 0
    # Added to its next roll on a table.
    modifier: int = 0

    def inside(self, slot: int, **changes: Any) -> "Frame":
        """A block of the step that was last started."""
        inner = replace(self, path=[*self.path, self.at - 1, slot], at=0, repeats=0, modifier=0)
        return replace(inner, **changes)


@dataclass
class Place:
    # The rule that was set off, and then any that it has called.
    rules: list[Rule]
    occasion: Occasion
    frames: list[Frame]
    memory: Memory = field(default_factory=Memory)
    steps: int = 0
    aside: int = MOST_ASIDE
    # Whether it has been counted against the rule's limit.
    used: bool = False

    def block(self, frame: Frame) -> Block:
        rule = self.rules[frame.rule]
        block = rule.tables[frame.table] if frame.table else rule.steps
        for step, slot in zip(frame.path[::2], frame.path[1::2], strict=True):
            block = block[step].blocks[slot]
        return block

    def apart(self, frame: Frame) -> "Place":
        """A run of one block by itself, which knows what this one knows."""
        return replace(self, rules=[*self.rules], frames=[frame], memory=deepcopy(self.memory))

    def stored(self) -> dict[str, Any]:
        occasion = self.occasion
        needed = sorted({0, *(frame.rule for frame in self.frames)})
        return {
            "title": self.rules[0].title,
            "rules": [
                {"title": rule.title, "text": rule.text, "table": rule.as_table}
                for rule in (self.rules[index] for index in needed)
            ],
            "occasion": {
                **asdict(replace(occasion, details={})),
                "event": occasion.event.value,
                "details": {str(key): value for key, value in occasion.details.items()},
                **{key: list(getattr(occasion, key)) for key in ("targets", "tags", "faces")},
            },
            "frames": [asdict(replace(each, rule=needed.index(each.rule))) for each in self.frames],
            "memory": asdict(self.memory),
            "steps": self.steps,
            "aside": self.aside,
            "used": self.used,
        }


def restored(stored: dict[str, Any]) -> Place:
    stored = deepcopy(stored)
    occasion = stored["occasion"] | {
        "event": Event(stored["occasion"]["event"]),
        "details": {Detail(key): value for key, value in stored["occasion"]["details"].items()},
        **{key: tuple(stored["occasion"][key]) for key in ("targets", "tags", "faces")},
    }
    return Place(
        [read_rule(each["text"], each["title"], table=each["table"]) for each in stored["rules"]],
        Occasion(**occasion),
        [Frame(**each) for each in stored["frames"]],
        Memory(**stored["memory"]),
        stored["steps"],
        stored["aside"],
        stored["used"],
    )
