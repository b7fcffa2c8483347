"""What the GM shows the players of a room: words to be read aloud, and its title."""

from campaign.adventures.actions.moving import ENTERED, unseen
from campaign.adventures.finding import audience_of, exploration_of
from campaign.adventures.models import Passage, Room
from campaign.core.access import GM
from campaign.core.act import Act
from campaign.core.actions.withdrawals import WITHDRAWN
from campaign.core.buttons import button
from campaign.core.codec import to_data
from campaign.core.events import on
from campaign.core.models import Entry
from campaign.core.registry import action
from campaign.core.withdrawing import lines_about, withdraw
from campaign.tabletop.models import Creature
from rules.refusal import Refusal

NAMED = "adventures.named"
MOST_PASSAGES = 6


@action
def read_aloud(act: Act, key: str, text: str) -> None:
    """It stays on their screens until they move on."""
    room = act.get(Room, key)
    line = act.log("adventures.read", room, *_kept_to(act, room), text=text)
    for here in audience_of(act, room):
        earlier = [each for each in here.passages if each.text != text]
        here.shown = to_data([*earlier, Passage(text, line.key)][-MOST_PASSAGES:])
        here.save()


@button(GM)
def show_title(act: Act, key: str) -> None:
    """Or, if it is shown, take it back, with each line that gave it."""
    memory = exploration_of(act, room := act.get(Room, key))
    if not room.title and not memory.named:
        raise Refusal(f"{room} has no title to show. Edit it to give it one.")
    memory.named = not memory.named
    memory.save()
    if memory.named:
        act.log(NAMED, room, *_kept_to(act, room), title=room.title)
        return
    lines = lines_about(act, room).filter(kind__in=(NAMED, ENTERED))
    withdraw(act, [line for line in lines if line.data["title"]])
    act.log("adventures.unnamed", room, public=False, room=str(room))


@on(WITHDRAWN, NAMED)
def keep_a_title_to_its_line(act: Act, line: Entry, withdrawn: bool) -> None:
    memory = exploration_of(act, act.get(Room, line.about.split()[0], even_removed=True))
    memory.named = not withdrawn
    memory.save()


def _kept_to(act: Act, room: Room) -> list[Creature]:
    """Nobody, unless all who hear it are hidden."""
    act.involve(*(audience := audience_of(act, room)))
    groups = [unseen(act, here.apart) for here in audience]
    return [creature for group in groups for creature in group] if all(groups) else []
