from campaign.accounts.actions import seats
from campaign.characters.actions import players
from campaign.tabletop.models import Creature
from tests.properties.call import call


def claim(w):
    return call(w.row(Creature, character__claimant__key="seatbea"), "seatbea")


MOVES = {
    players.ask_to_play: lambda w: call(
        w.row(Creature, is_pc=True, character__player=None), "seatbea"
    ),
    players.allow_claim: claim,
    players.drop_claim: claim,
}
OUTSIDE_UNDO = {seats.change_seat}
