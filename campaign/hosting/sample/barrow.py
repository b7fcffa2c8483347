"""The sample's adventure, its maps, and how far the party has come."""

from dataclasses import replace
from pathlib import Path

from campaign.adventures.actions import memory, moving, showing, writing
from campaign.adventures.outline import outline_of
from campaign.core.codec import to_data
from campaign.hosting.sample.scripted_gm import ScriptedGm
from rules.adventures.plans import Cell, Chamber, Door, Mark, Plan
from rules.adventures.text import read_text

# A digit is a square of that room, and a dot is corridor.
CHAMBERS = """
       333    5555
       333    5555...777
        .      .     777
        +      S      .
      22222  44444    .
 111  22222  44444   666
=111.+22222.+44444+..666
 111  22222  44444   666
      22222  44444
"""
COUNTING_HOUSE = """
  111    2222222   444
  111..+.2222222.+.444
  111    2222222   444
   .        S
 33333     555
 33333     555
"""
DOORS = {"+": "door", "S": "secret", "=": "stairs"}
MARKS = (
    (*(Mark((x, y), "column") for x in (14, 15, 16) for y in (6, 8)), Mark((23, 2), "stairs down")),
    (Mark((2, 1), "stairs up"), *(Mark((x, y), "water") for x in (2, 3, 4) for y in (5, 6))),
)


def plan_of(drawing: str) -> Plan:
    lines = drawing.split("\n")
    squares = {(x, y): sign for y, line in enumerate(lines) for x, sign in enumerate(line)}

    def holding(signs: str) -> tuple[Cell, ...]:
        return tuple(cell for cell, sign in squares.items() if sign in signs)

    def door(x: int, y: int) -> Door:
        return Door((x, y), DOORS[squares[x, y]], squares.get((x + 1, y), " ") != " ")

    numbers = sorted(filter(str.isdigit, set(drawing)))
    return Plan(
        width=max(map(len, lines)) + 1,
        height=len(lines),
        chambers=tuple(Chamber(number, holding(number)) for number in numbers),
        corridors=holding("." + "".join(DOORS)),
        doors=tuple(door(*cell) for cell in holding("".join(DOORS))),
    )


def explore(gm: ScriptedGm) -> None:
    outline = outline_of(read_text(Path(__file__).with_suffix(".md").read_text("utf-8")))
    for level, drawing, marks in zip(
        outline.levels, (CHAMBERS, COUNTING_HOUSE), MARKS, strict=True
    ):
        level.drawing = to_data(replace(plan_of(drawing), marks=marks))
    # So that no monster wanders into the story.
    outline.adventure.timed = False
    gm.do(writing.add_adventure, outline)
    rooms = {room.number: room for room in outline.rooms if room.level is outline.levels[0]}
    for number in "123":
        gm.do(moving.enter_room, rooms[number].key)
    gm.do(memory.mark_searched, rooms["3"].key)
    gm.do(writing.note_on_room, rooms["3"].key, "Hob fed the rats, and they let the party be.")
    for number in "24":
        gm.do(moving.enter_room, rooms[number].key)
    hall = rooms["4"]
    gm.do(moving.time_the_walks, outline.adventure.key)
    gm.do(showing.show_title, hall.key)
    gm.do(showing.read_aloud, hall.key, hall.text.splitlines()[0].removeprefix("> "))
    gm.do(writing.note_on_room, hall.key, "Mira chalked an arrow on the east door.")
