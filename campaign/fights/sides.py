"""Finding who is in which fight."""

from collections.abc import Iterable

from campaign.characters.models import Character
from campaign.characters.party import character_of
from campaign.characters.sheets import sheet_of
from campaign.core.records import Records
from campaign.fights.models import Fight, Group, Stage
from campaign.tabletop.health import Health
from campaign.tabletop.models import Creature
from rules.harm import State


def fights_under_way(records: Records) -> list[Fight]:
    return [fight for fight in records.all(Fight) if fight.stage != Stage.PREPARED]


def prepared_fights(records: Records) -> list[tuple[Fight, list[Group]]]:
    waiting = [fight for fight in records.all(Fight) if fight.stage == Stage.PREPARED]
    return [(fight, groups_of(records, fight)) for fight in waiting]


def running_fights(records: Records) -> list[Fight]:
    return [fight for fight in records.all(Fight) if fight.stage == Stage.RUNNING]


def fight_of(records: Records, apart: str) -> Fight | None:
    return next((fight for fight in running_fights(records) if fight.apart == apart), None)


def groups_of(records: Records, fight: Fight) -> list[Group]:
    return records.of(Group, fight=fight)


def is_seen(records: Records, fight: Fight) -> bool:
    """Whether the players know that there is a fight at all."""
    groups = groups_of(records, fight)
    return fight.stage == Stage.RUNNING and any(not group.band.hidden for group in groups)


def members_of(records: Records, group: Group) -> list[Creature]:
    keys = set(group.members)
    return [creature for creature in records.all(Creature) if creature.key in keys]


def still_fighting(records: Records, creatures: Iterable[Creature]) -> list[Creature]:
    return [each for each in creatures if Health(records, each).is_fighting]


def losses_among(records: Records, creatures: list[Creature]) -> int:
    return len(creatures) - len(still_fighting(records, creatures))


def party_in_the_line(records: Records, fight: Fight) -> list[Creature]:
    """Whoever was carried in, already laid up, is no loss of this fight."""

    def was_carried_in(each: Creature) -> bool:
        if each.state == State.UP:
            return any(wound.incapacitates for wound in Health(records, each).wounds)
        return not (each.lost_in_fight or each.is_dead)

    return [each.creature for each in party_in(records, fight) if not was_carried_in(each.creature)]


def side_of(records: Records, fight: Fight, *, ally: bool) -> list[Creature]:
    """Allies are on the party's side, and all foes are on one."""
    party = party_in_the_line(records, fight) if ally else []
    groups = [group for group in groups_of(records, fight) if group.band.ally == ally]
    return [*party, *(member for group in groups for member in members_of(records, group))]


def group_of(records: Records, creature: Creature) -> Group | None:
    return next((group for group in records.all(Group) if creature.key in group.members), None)


def party_in(records: Records, fight: Fight) -> list[Character]:
    """Those who died in it still count, as losses."""
    return [
        each
        for each in records.all(Character)
        if each.creature.lost_in_fight is not None and each.creature.apart == fight.apart
    ]


def defense_of(records: Records, creature: Creature) -> int:
    if character := character_of(records, creature):
        return sheet_of(records, character).defense.total
    group = group_of(records, creature)
    own = (group.band.monster.defense or 0) if group else 0
    return own + sum(effect.defense for effect in Health(records, creature).all_effects())
