from dataclasses import dataclass, field

from campaign.characters.models import Character, Item
from campaign.characters.sheets import sheet_of
from campaign.core.act import Act
from campaign.core.registry import action
from campaign.tabletop.models import Creature
from rules.harm import state_on_arrival


@dataclass(frozen=True)
class Paper:
    """What the short form takes from a paper sheet."""

    name: str
    class_key: str
    level: int
    scores: dict[str, int]
    hp: int
    max_hp: int
    xp: int = 0
    coins: dict[str, int] = field(default_factory=dict)
    worn: tuple[str, ...] = ()
    overrides: dict[str, int] = field(default_factory=dict)


@action
def type_in(act: Act, paper: Paper, player: str = "") -> Character:
    state = state_on_arrival(paper.hp, act.rules)
    creature = Creature(name=paper.name, hp=paper.hp, max_hp=paper.max_hp, state=state.value)
    creature.save()
    character = Character(
        creature=creature,
        player=(act.seat(player) if player else None) if act.by_gm else act.by,
        class_key=paper.class_key,
        level=paper.level,
        xp=paper.xp,
        overrides=paper.overrides,
    )
    character.scores, character.coins = paper.scores, paper.coins
    character.save()
    for name in paper.worn:
        Item(character=character, name=name, base=name, equipped=True).save()
    act.log("characters.joined", creature, who=paper.name, title=sheet_of(act, character).title)
    return character
