from campaign.core.actions import seats

MOVES = {}
OUTSIDE_UNDO = {seats.change_seat}
