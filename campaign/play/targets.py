"""Whom a seat may aim at. Players must be shown each by its `public_name`."""

from campaign.characters.models import Character
from campaign.characters.party import living
from campaign.characters.split_party import in_sight, sight_of
from campaign.core.models import Seat
from campaign.core.models.seat import has_gm_rights
from campaign.core.records import Records
from campaign.tabletop.models import Creature
from campaign.tabletop.models.creature import FLED
from rules.refusal import Refusal


def visible_foes(records: Records, seat: Seat | None) -> list[Creature]:
    """Everyone in a fight who is not a character, allies included."""
    party = {character.creature_id for character in records.all(Character)}
    gm, sight = has_gm_rights(seat), sight_of(records, seat)
    return [
        each
        for each in records.all(Creature)
        if each.pk not in party
        and not (each.is_dead or each.offstage or each.quit == FLED)
        and (gm or (not each.hidden and in_sight(each, sight)))
    ]


def visible_targets(records: Records, seat: Seat | None) -> list[Creature]:
    gm, sight = has_gm_rights(seat), sight_of(records, seat)
    party = [each.creature for each in living(records) if gm or in_sight(each.creature, sight)]
    return [*party, *visible_foes(records, seat)]


def visible_target(records: Records, seat: Seat | None, key: str) -> Creature:
    """The dead, the hidden and those who never were all get the same answer."""
    for creature in visible_targets(records, seat):
        if creature.key == key:
            return creature
    raise Refusal("That target is no longer there. Pick another.")
