"""After a fight: the offer of its monsters' treasure."""

from campaign.core.act import Act
from campaign.core.events import on
from campaign.fights.actions.ending import FIGHT_ENDED, overcome
from campaign.fights.models import Fight
from campaign.fights.sides import members_of
from campaign.tabletop.models import Creature
from campaign.tabletop.models.creature import FLED
from campaign.tabletop.prompts import Waiting, open_prompt, prompts_of_kind
from rules.loot import Loot, loot_of


@on(FIGHT_ENDED)
def offer_loot(act: Act, fight: Fight, party: list[Creature]) -> None:
    """Those who ran took theirs along. An offer that was passed by lapses with the next."""
    beaten, loot = overcome(act, fight), Loot()
    for group, count in beaten:
        left = count - sum(foe.quit == FLED for foe in members_of(act, group))
        found = loot_of(group.band.monster, max(left, 1))
        loot += found if left > 0 else Loot(lair=found.lair)
    if not (loot.carried or loot.lair):
        return
    there = [each.key for each in party]
    for earlier in prompts_of_kind(act, Waiting.LOOT):
        if set(earlier.data["there"]) & set(there):
            earlier.delete()
    what = ", ".join(dict.fromkeys(group.label for group, _ in beaten if group.label))
    open_prompt(
        Waiting.LOOT,
        None,
        gm_only=True,
        what=what,
        there=there,
        carried=loot.carried,
        lair=loot.lair,
    )
