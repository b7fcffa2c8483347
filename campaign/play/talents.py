"""Thief skills, which a player rolls from the sheet and the GM may roll in secret."""

from campaign.characters.models import Character
from campaign.characters.sheets import sheet_of
from campaign.core.act import Act
from campaign.core.events import Event
from rules.talents import Turning, thief_skill

# A cleric's turning has worked, on so many hit dice.
UNDEAD_TURNED = Event[[Character, Turning]]()


def try_thief_skill(
    act: Act, character: Character, key: str, *, secret: bool = False, modifier: int = 0
) -> bool:
    skill = thief_skill(sheet_of(act, character), key)
    die = act.dice.roll(skill.sides, f"{character}: {skill.name}")
    chance = skill.chance.total + modifier
    act.log(
        "play.thief_skill",
        character.creature,
        public=not secret,
        who=str(character),
        name=skill.name,
        die=die,
        chance=chance,
        succeeded=die.face <= chance,
    )
    return die.face <= chance
