from collections.abc import Mapping, Sequence

from campaign.characters.actions.paper import introduce, write_up
from campaign.characters.models import Character
from campaign.core.act import Act
from campaign.core.folding import fold
from campaign.core.registry import action
from campaign.npcs.bestiary import identity, own_monsters
from campaign.npcs.models import OwnMonster
from rules.blueprint import Paper
from rules.monsters import Monster


@action
def save_monster(act: Act, monster: Monster, key: str = "") -> OwnMonster:
    row = _rewrite(act, act.get(OwnMonster, key) if key else OwnMonster(), monster)
    act.log("npcs.monster", row, public=False, name=monster.name, new=not key)
    return row


@action
def take_in(
    act: Act,
    monsters: Sequence[Monster],
    papers: Sequence[Paper] = (),
    corrections: Mapping[str, Monster] | None = None,
) -> None:
    """Add what was pasted or uploaded. What is already here changes only by `corrections`."""
    for key, monster in (corrections or {}).items():
        _rewrite(act, act.get(OwnMonster, key), monster)
    had = {identity(row.monster) for row in own_monsters(act)}
    added, corrected = 0, len(corrections or ())
    for monster in monsters:
        row = OwnMonster()
        row.monster = monster
        act.involve(*row.parents())
        if identity(monster) not in had:
            had.add(identity(monster))
            row.save()
            added += 1
    known = len(monsters) - added - corrected
    act.log("npcs.taken_in", public=False, added=added, corrected=corrected, known=known)
    for paper in papers:
        if all(fold(str(each)) != fold(paper.name) for each in act.all(Character)):
            introduce(act, write_up(act, paper))


def _rewrite(act: Act, row: OwnMonster, monster: Monster) -> OwnMonster:
    """The deed is about its old name as well as its new one."""
    act.involve(*row.parents())
    row.monster = monster
    row.save()
    return row
