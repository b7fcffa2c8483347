"""A skill that succeeds earns XP of its own."""

from campaign.characters.models import Skill
from campaign.characters.party import find_character
from campaign.characters.sheets import sheet_for
from campaign.core.act import Act
from campaign.core.events import on
from campaign.play.actions.talents import SKILL
from campaign.play.rolls import ROLL_CALLED, ROLL_OVERRULED, Outcome
from rules import talents
from rules.level_table import MOST_XP


@on(ROLL_CALLED, SKILL)
def earn_skill_xp(act: Act, outcome: Outcome) -> None:
    if outcome.succeeded:
        _award(act, outcome, 1)


@on(ROLL_OVERRULED, SKILL)
def reverse_skill_xp(act: Act, outcome: Outcome) -> None:
    _award(act, outcome, 1 if outcome.succeeded else -1)


def _award(act: Act, outcome: Outcome, sign: int) -> None:
    character = find_character(act, outcome.creature.key)
    # The award is public, so an unidentified item's INT stays out of it.
    award = sign * talents.skill_award(sheet_for(act, character, gm=False))
    for skill in act.of(Skill, character=character):
        if award and skill.key == outcome.terms["skill"]:
            skill.xp = min(max(skill.xp + award, 0), MOST_XP)
            skill.save()
            about = outcome.creature
            act.log(
                "play.skill_xp", about, who=about.name, name=skill.name, xp=award, total=skill.xp
            )
