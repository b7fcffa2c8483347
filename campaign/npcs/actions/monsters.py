from collections.abc import Sequence

from campaign.characters.actions.paper import introduce, write_up
from campaign.characters.models import Character
from campaign.core.act import Act
from campaign.core.folding import fold
from campaign.core.registry import action
from campaign.npcs.bestiary import own_monsters
from campaign.npcs.models import OwnMonster
from rules.blueprint import Paper
from rules.monsters import Monster


@action
def save_monster(act: Act, monster: Monster, key: str = "") -> OwnMonster:
    row = act.get(OwnMonster, key) if key else OwnMonster()
    act.involve(*row.parents())
    row.monster = monster
    row.save()
    act.log("npcs.monster", row, public=False, name=monster.name, new=not key)
    return row


@action
def take_in(act: Act, monsters: Sequence[Monster], papers: Sequence[Paper] = ()) -> None:
    """Add what was pasted or uploaded, leaving out whatever is already here."""
    had = {_identity(row.monster) for row in own_monsters(act)}
    added = 0
    for monster in monsters:
        row = OwnMonster()
        row.monster = monster
        act.involve(*row.parents())
        if _identity(monster) not in had:
            had.add(_identity(monster))
            row.save()
            added += 1
    act.log("npcs.taken_in", public=False, added=added, known=len(monsters) - added)
    for paper in papers:
        if all(fold(str(each)) != fold(paper.name) for each in act.all(Character)):
            introduce(act, write_up(act, paper))


def _identity(monster: Monster) -> tuple[str, object]:
    """By its original text, so that a monster corrected since is still known again."""
    return fold(monster.name), fold(monster.text) or monster
