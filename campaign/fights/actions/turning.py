"""A turning that works is offered to the GM, with the undead that it reaches."""

from campaign.characters.models import Character
from campaign.characters.sheets import sheet_of
from campaign.core.access import GM
from campaign.core.act import Act
from campaign.core.buttons import button
from campaign.core.events import on
from campaign.core.registry import Phase, step
from campaign.fights.sides import fight_of, group_of, groups_of, members_of, still_fighting
from campaign.play.actions.fates import SLAIN, set_fate
from campaign.play.talents import UNDEAD_TURNED
from campaign.tabletop.models import Creature
from campaign.tabletop.models.creature import FLED
from campaign.tabletop.prompts import Waiting, open_prompt, prompts_of_kind, still_open
from rules import undead
from rules.talents import Turning, turning_row


@on(UNDEAD_TURNED)
def offer_those_reached(act: Act, cleric: Character, turning: Turning) -> None:
    """It passes over any who are already on offer, from another cleric."""
    fight = fight_of(act, cleric.creature.apart)
    groups = [g for g in groups_of(act, fight) if not g.band.ally] if fight else []
    earlier = prompts_of_kind(act, Waiting.TURNED)
    offered = {key for prompt in earlier for key in prompt.data["creatures"]}
    members = [
        (m, g) for g in groups if undead.is_undead(g.band.monster) for m in members_of(act, g)
    ]
    act.involve(*filter(None, [fight]), *groups, *(member for member, _ in members), *earlier)
    standing = [
        (member.key, group.band.monster)
        for member, group in members
        if still_fighting(act, [member]) and not member.hidden and member.key not in offered
    ]
    turned, destroyed = undead.reached(turning, turning_row(sheet_of(act, cleric)), standing)
    names = {member.key: member.name for member, _ in members}
    if turned or destroyed:
        open_prompt(
            Waiting.TURNED,
            None,
            gm_only=True,
            cleric=str(cleric),
            creatures=[*destroyed, *turned],
            destroyed=destroyed,
            turns=[names[key] for key in turned],
            destroys=[names[key] for key in destroyed],
        )


@button(GM)
def mark_turned(act: Act, key: str) -> None:
    prompt = still_open(act, key, Waiting.TURNED)
    prompt.delete()
    left = _still_there(act, prompt.data["creatures"])
    destroyed = [each for each in left if each in prompt.data["destroyed"]]
    for keys, fate in (
        ([each for each in left if each not in destroyed], FLED),
        (destroyed, SLAIN),
    ):
        if keys:
            set_fate(act, keys, fate)


@step(Phase.CONSEQUENCES)
def forget_those_gone(act: Act) -> None:
    for prompt in prompts_of_kind(act, Waiting.TURNED):
        if not _still_there(act, prompt.data["creatures"]):
            prompt.delete()


def _still_there(act: Act, keys: list[str]) -> list[str]:
    named = (each for each in act.all(Creature) if each.key in keys and group_of(act, each))
    return [each.key for each in still_fighting(act, named)]
