from campaign.play.actions import fates, harm, shields
from campaign.tabletop.models import Creature
from tests.properties.call import call

MOVES = {
    harm.critical_damage: lambda w: call(w.some, w.pick("2", "1d4"), 6),
    shields.sunder: lambda w: call(w.who),
    fates.set_fate: lambda w: call([w.row(Creature, is_pc=False)], w.pick(*fates.FATES)),
}
