from campaign.npcs.actions import monsters, named
from campaign.npcs.models import Npc
from rules.monsters import Monster
from tests.properties.call import call

MOVES = {
    monsters.save_monster: lambda w: call(Monster("Grub", text="Grub")),
    monsters.take_in: lambda w: call([Monster("Grub", text="Grub"), Monster("Slug")]),
    named.save_npc: lambda w: call({"revealed": w.maybe}, w.row(Npc)),
    named.invent_passer_by: lambda w: call(),
}
