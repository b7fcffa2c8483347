"""Bringing a group's creatures into being, and keeping what the players know of them true."""

from campaign.characters.split_party import is_hidden, place_with
from campaign.core.act import Act
from campaign.fights.models import Group, Stage
from campaign.fights.naming import label, name_for_the_gm, numbered
from campaign.fights.sides import group_of
from campaign.npcs.models import Npc
from campaign.tabletop.health import Health
from campaign.tabletop.models import Creature, Timer
from rules.bands import Band, with_hit_points
from rules.looks import one_of
from rules.refusal import Refusal

PETRIFIED = "Petrified"


def create_members(act: Act, group: Group) -> None:
    if group.npc:
        creatures = [_bring_on(act, group.npc, group.band)]
        group.came_beaten = not Health(act, creatures[0]).is_fighting
    else:
        monster = with_hit_points(group.band, act.dice).monster
        creatures = [
            Creature(name=monster.name, hp=hp, max_hp=hp, is_pc=False) for hp in monster.hp
        ]
    for creature in creatures:
        creature.save()
    group.members = [creature.key for creature in creatures]
    update_members(act, group)


def update_members(act: Act, group: Group) -> None:
    band, fight, was = group.band, group.fight, group.label
    label(act, group)
    act.involve(fight)
    group.save()
    one = one_of(group.label, band.monster)
    aliases = numbered(group.label, one, len(group.members), group.first_number)
    for key, alias in zip(group.members, aliases, strict=True):
        creature = act.get(Creature, key, even_removed=True)
        creature.offstage = fight.stage == Stage.PAUSED
        creature.hidden = band.hidden or creature.offstage
        creature.alias, creature.numbers_known = alias if group.label else "", band.numbers_known
        place_with(act, creature, fight.apart)
        creature.save()
    name_for_the_gm(act, fight)
    if (npc := group.npc) and npc.dead and group.label != was:
        npc.withhold("dead", secret=is_hidden(act, fight.apart) or group.label != npc.name)
        npc.save()


def absence(act: Act, npc: Npc) -> str:
    """Why they cannot come to a fight, if they cannot."""
    if npc.removed or npc.is_dead:
        return f"{npc} is {'removed' if npc.removed else 'dead'}."
    return f"{npc} is already in a fight." if npc.body and group_of(act, npc.body) else ""


def come_round(act: Act, creature: Creature) -> None:
    """A sleep or a hold with no set time does not last from one fight to the next."""
    for condition in Health(act, creature).conditions:
        timed = act.of(Timer, condition=condition)
        if condition.leaves and condition.name != PETRIFIED and not timed:
            condition.discard(act)
    creature.quit = ""


def _bring_on(act: Act, npc: Npc, band: Band) -> Creature:
    if reason := absence(act, npc):
        raise Refusal(reason)
    if not (creature := npc.body):
        (hp,) = with_hit_points(band, act.dice).monster.hp
        creature = Creature(name=npc.name, hp=hp, max_hp=hp, is_pc=False)
        creature.save()
        npc.creature = creature
    # Only now, since Redo puts rows back in the order that they were first saved.
    npc.save()
    creature.name = npc.name
    come_round(act, creature)
    return creature
