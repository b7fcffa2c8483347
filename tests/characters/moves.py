from campaign.characters.actions import coins, levels, paper
from tests.properties.call import call


def holder(w):
    return w.pick(w.who, w.who, "stash")


MOVES = {
    paper.make_up: lambda w: call(w.pick("", "cleric", "elf"), w.pick(1, 3)),
    coins.deal: lambda w: call(holder(w), {"gp": 30}, "luck", paying=w.pick(True, False, False)),
    coins.give_coins: lambda w: call(holder(w), holder(w), {"sp": 5}),
    levels.add_xp: lambda w: call(w.who, w.pick(-100, 2500)),
    levels.gain_level: lambda w: call(w.who),
    levels.take_level: lambda w: call(w.who),
}
