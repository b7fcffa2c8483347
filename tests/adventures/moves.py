from campaign.adventures.actions import moving, writing
from campaign.adventures.models import Room
from tests.adventures.keyed import outline
from tests.properties.call import call

MOVES = {
    writing.add_adventure: lambda w: call(outline()),
    moving.enter_room: lambda w: call(w.row(Room), w.pick("", "", "Scouts"), w.pick(0, 60)),
}
