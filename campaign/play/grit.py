from campaign.characters.models import Character
from campaign.characters.party import character_of
from campaign.core.records import Records
from campaign.tabletop.models import Creature


def grit_holder(records: Records, creature: Creature) -> Character | None:
    """Grit is for PCs, during a session, in a campaign that uses it. The dead cannot use theirs."""
    live = records.game.grit_is_live and creature.is_pc and not creature.is_dead
    return character_of(records, creature) if live else None


def usable_grit(records: Records, creature: Creature) -> int:
    holder = grit_holder(records, creature)
    return holder.grit if holder else 0


def empty_all_grit(records: Records) -> bool:
    """The price of a Critical Hit. Says whether the living had any to lose."""
    holders = [c for c in records.all(Character) if c.creature.is_pc and records.game.grit_is_live]
    had_some = any(usable_grit(records, holder.creature) for holder in holders)
    for holder in holders:
        holder.grit = 0
        holder.save()
    return had_some


def change_grit(records: Records, creature: Creature, by: int) -> bool:
    if holder := grit_holder(records, creature):
        holder.grit += by
        holder.save()
    return holder is not None
