"""What a class or a skill lets a character try."""

from dataclasses import replace

from campaign.characters.models import Character, Skill
from campaign.characters.party import own_belonging, own_character
from campaign.characters.sheets import sheet_for
from campaign.core.act import Act
from campaign.core.records import Records
from campaign.core.registry import action
from campaign.play import rolls
from campaign.play.nursing import take_action
from campaign.play.rolls import Ask, Stakes
from campaign.play.talents import UNDEAD_TURNED, try_thief_skill
from campaign.play.trials import UNADJUSTED, Adjustment, trial_for
from rules import talents
from rules.magic import identifies_undead
from rules.refusal import Refusal
from rules.rolls import Trial

SKILL = "skill"


@action
def use_thief_skill(act: Act, key: str, skill: str, modifier: int = 0) -> None:
    try_thief_skill(act, _acting(act, key), skill, modifier=modifier)


@action
def turn_undead(act: Act, key: str, undead: str, modifier: int = 0) -> None:
    character = _acting(act, key)
    turning = talents.turn(sheet_for(act, character, gm=True), undead, act.dice, modifier)
    act.log("play.turning", character.creature, who=str(character), turning=turning)
    if turning.hit_dice:
        UNDEAD_TURNED.announce(act, character, turning)


@action
def identify_undead(act: Act, key: str, adjustment: Adjustment = UNADJUSTED) -> None:
    character = _acting(act, key)
    rolls.throw(act, character.creature, undead_trial(act, character, adjustment), Stakes())


@action
def use_skill(act: Act, key: str, adjustment: Adjustment = UNADJUSTED) -> None:
    skill = own_belonging(act, act.by, Skill, key)
    creature = _acting(act, skill.character.creature.key).creature
    rolls.throw(act, creature, skill_trial(act, skill, adjustment), Stakes(SKILL, {"skill": key}))


def undead_trial(records: Records, cleric: Character, adjustment: Adjustment = UNADJUSTED) -> Trial:
    if not identifies_undead(sheet_for(records, cleric, gm=True)):
        raise Refusal("Identifying undead is for clerics, under house magic.")
    trial = trial_for(records, cleric.creature, Ask("wis"), adjustment)
    return replace(trial, label="identifying undead (WIS)")


def skill_trial(records: Records, skill: Skill, adjustment: Adjustment = UNADJUSTED) -> Trial:
    trial = trial_for(records, skill.character.creature, Ask(skill.ability), adjustment)
    return replace(trial, label=f"{skill.name} ({skill.ability.upper()})")


def _acting(act: Act, key: str) -> Character:
    character = own_character(act, act.by, key)
    rolls.call_earlier_roll(act, character.creature)
    take_action(act, character.creature)
    return character
