"""XP, and gaining and losing levels."""

from dataclasses import replace
from typing import Any

from campaign.characters.holders import refuse_drafts, tell
from campaign.characters.models import Character
from campaign.characters.party import find_character, own_living
from campaign.characters.sheets import sheet_for, sheet_of
from campaign.core.access import GM
from campaign.core.act import Act
from campaign.core.actions.corrections import CORRECTED
from campaign.core.buttons import button
from campaign.core.events import Event, on
from campaign.core.registry import action
from rules import advancement
from rules.dice import Die
from rules.level_table import MOST_XP
from rules.refusal import Refusal
from rules.sheet import Sheet

# A character has gained or lost levels. This is the level that it had.
LEVEL_CHANGED = Event[[Character, int]]()
# A die has been rolled for a new level's hit points, and they have been added.
HIT_DIE_ROLLED = Event[[Character, Die]]()


@action
def add_xp(act: Act, key: str, xp: int, reason: str = "", *, bonus: bool = True) -> None:
    character = own_living(act, act.by, key)
    refuse_drafts(character)
    grant_xp(act, character, xp, reason, bonus=bonus)


@action
def gain_level(act: Act, key: str, *, fixed: bool = False) -> None:
    """The GM may grant a level that the XP has not earned."""
    character = own_living(act, act.by, key)
    refuse_drafts(character)
    before = sheet_for(act, character, gm=False)
    if (needed := advancement.xp_for_next_level(before)) is None:
        raise Refusal(f"{before.title} is as high as that class goes.")
    if character.xp < needed and not act.by_gm:
        raise Refusal(f"The next level takes {needed:,} XP.")
    if fixed and advancement.fixed_gain(before) is None:
        raise Refusal("That level's hit points cannot be taken in place of a roll.")
    raise_level(act, character, fixed=fixed)


def raise_level(act: Act, character: Character, *, fixed: bool = False) -> None:
    before = sheet_for(act, character, gm=False)
    needed = advancement.xp_for_next_level(before) or 0
    gain, thrown = advancement.roll_level(
        before, character.level + 1, act.dice, fixed=fixed, max_hp=character.creature.max_hp
    )
    character.level, character.xp = character.level + 1, max(character.xp, needed)
    character.hp_gains = {**character.hp_gains, str(character.level): gain}
    character.save()
    creature = character.creature
    creature.max_hp += gain
    creature.hp += gain if creature.hp > 0 else 0
    creature.save()
    tell(
        act, character, "characters.level_gained", hp=gain, dice=thrown, **_since(before, character)
    )
    for die in thrown:
        if not die.dropped:
            HIT_DIE_ROLLED.announce(act, character, die)
    LEVEL_CHANGED.announce(act, character, before.level)


@button(GM)
def take_level(act: Act, key: str) -> None:
    character = find_character(act, key)
    if not can_lose_a_level(act, character):
        raise Refusal(f"{character} has no level to lose.")
    lose_level(act, character)


@on(CORRECTED, Character)
def level_by_hand(act: Act, character: Character, before: Character) -> None:
    """A level that is taken away takes what it is known to have brought, or it would come twice."""
    if character.level < before.level:
        kept = {at: hp for at, hp in character.hp_gains.items() if int(at) <= character.level}
        _lower_maximum(character, sum(character.hp_gains.values()) - sum(kept.values()))
        character.hp_gains = kept
        character.forfeit_grants()
        character.save()
    if character.level != before.level and not character.is_draft:
        LEVEL_CHANGED.announce(act, character, before.level)


def grant_xp(act: Act, character: Character, xp: int, reason: str, *, bonus: bool = True) -> None:
    """Adds the prime requisite's bonus, and logs. The level waits for its player to roll it."""
    sheet = sheet_of(act, character)
    total = min(
        max(character.xp + (advancement.with_bonus(sheet, xp) if bonus else xp), 0), MOST_XP
    )
    most = advancement.most_xp(sheet, _levels_tonight(act, character))
    lost = max(total - most, 0) if most is not None else 0
    total -= lost
    gained, character.xp = total - character.xp, total
    character.save()
    earned = advancement.has_earned_a_level(replace(sheet, xp=total))
    tell(
        act,
        character,
        "characters.xp",
        xp=gained,
        base=xp,
        total=total,
        reason=reason,
        earned_level=earned,
        lost=lost,
    )


def _levels_tonight(act: Act, character: Character) -> int:
    if not (act.rules.one_level_a_session and act.game.session_key):
        return 0
    return act.campaign.entries.filter(
        session_key=act.game.session_key,
        kind="characters.level_gained",
        about__contains=character.creature.key,
        undone=False,
    ).count()


def can_lose_a_level(act: Act, character: Character) -> bool:
    return character.level > sheet_of(act, character).character_class.first_level


def lose_level(act: Act, character: Character) -> None:
    """It takes the hit points that it brought. A level from paper rolls for them."""
    before, gains = sheet_for(act, character, gm=False), dict(character.hp_gains)
    loss = gains.pop(str(character.level), None)
    if loss is None:
        loss, _ = advancement.roll_level(before, character.level, act.dice)
    character.level, character.hp_gains = character.level - 1, gains
    character.forfeit_grants()
    character.xp = min(character.xp, advancement.halfway(before.character_class, character.level))
    character.save()
    loss = _lower_maximum(character, loss)
    tell(act, character, "characters.level_lost", hp=loss, **_since(before, character))
    LEVEL_CHANGED.announce(act, character, before.level)


def _lower_maximum(character: Character, by: int) -> int:
    creature = character.creature
    by = min(by, creature.max_hp - 1)
    creature.max_hp -= by
    creature.hp = min(creature.hp, creature.max_hp)
    creature.save()
    return by


def _since(before: Sheet, character: Character) -> dict[str, Any]:
    granted = character.granted_mastery
    after = replace(before, level=character.level, xp=character.xp, granted_mastery=granted)
    changes = advancement.what_changed(before, after)
    return {"title": after.title, "level": after.level, "changes": changes}
