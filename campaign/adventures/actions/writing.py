"""Making and changing an adventure. What is made is never unmade: it goes to the Trash."""

from campaign.adventures.models import Adventure
from campaign.adventures.outline import Outline
from campaign.core.act import Act
from campaign.core.registry import action


@action
def add_adventure(act: Act, outline: Outline) -> Adventure:
    adventure = outline.adventure
    with act.for_good():
        for row in (adventure, *outline.tables, *outline.levels, *outline.rooms):
            row.save()
    rooms = sum(bool(room.number) for room in outline.rooms)
    act.log("adventures.written", public=False, what=adventure.title, rooms=rooms)
    return adventure
