from campaign.core.codec import to_data
from campaign.npcs.actions import monsters, named
from campaign.npcs.models import Npc
from rules.monsters import Monster
from tests.properties.call import call


def change(w):
    figures = to_data(Monster("", hp=(w.pick(3, 30),)))
    return w.pick({"revealed": w.maybe}, {"dead": w.maybe}, {"statistics": figures})


MOVES = {
    monsters.save_monster: lambda w: call(Monster("Grub", text="Grub")),
    monsters.take_in: lambda w: call([Monster("Grub", text="Grub"), Monster("Slug")]),
    named.save_npc: lambda w: call(change(w), w.row(Npc)),
    named.invent_passer_by: lambda w: call(),
}
