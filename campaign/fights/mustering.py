"""Bringing a group's creatures into being, and keeping what the players know of them true."""

from campaign.characters.party import together
from campaign.core.act import Act
from campaign.fights.models import Group, Stage
from campaign.fights.sides import group_of
from campaign.npcs.models import Npc
from campaign.tabletop.models import Creature
from rules.bands import Band, singular, stranger, with_hit_points
from rules.refusal import Refusal


def muster(act: Act, group: Group) -> None:
    band = group.band
    if band.npc:
        creatures = [_bring_on(act, act.get(Npc, band.npc), band)]
    else:
        monster = with_hit_points(band, act.dice).monster
        kin = [g for g in act.of(Group, fight=group.fight) if g.band.monster.name == monster.name]
        names = _numbered(monster.name, monster.count, 1 + sum(len(g.members) for g in kin))
        creatures = [
            Creature(name=name, hp=hp, max_hp=hp, is_pc=False)
            for name, hp in zip(names, monster.hp, strict=True)
        ]
    for creature in creatures:
        creature.save()
    group.members = [creature.key for creature in creatures]
    dress(act, group)


def dress(act: Act, group: Group) -> None:
    band, fight = group.band, group.fight
    if not band.hidden:
        _introduce(act, group)
    act.involve(fight)
    group.save()
    veiled = any(each.creature.veiled for each in together(act, fight.apart))
    aliases = _numbered(group.label, len(group.members), group.first_number)
    for key, alias in zip(group.members, aliases, strict=True):
        creature = act.get(Creature, key, even_removed=True)
        creature.offstage = fight.stage == Stage.PAUSED
        creature.hidden = band.hidden or creature.offstage
        creature.alias, creature.numbers_known = alias, band.numbers_known
        creature.apart, creature.veiled = fight.apart, veiled
        creature.save()


def _introduce(act: Act, group: Group) -> None:
    """Names and numbers count only the groups seen so far, so that no gap gives another away."""
    band = group.band
    seen = [each for each in act.of(Group, fight=group.fight) if each.label and each != group]
    named = band.monster.name if band.name_known else band.alias
    was_nameless = group.label and group.label != band.monster.name
    unknown = group.label if was_nameless else stranger({g.label for g in seen}, ally=band.ally)
    if (label := named or unknown) != group.label:
        ends = [each.first_number + len(each.members) for each in seen if each.label == label]
        group.label, group.first_number = label, max(ends, default=1)


def _numbered(name: str, count: int, first: int) -> list[str]:
    if count == first == 1:
        return [name]
    return [f"{singular(name)[:55]} {number}" for number in range(first, first + count)]


def _bring_on(act: Act, npc: Npc, band: Band) -> Creature:
    if npc.dead:
        raise Refusal(f"{npc} is dead.")
    if npc.creature and group_of(act, npc.creature):
        raise Refusal(f"{npc} is already in a fight.")
    if not npc.creature or npc.creature.is_dead or npc.creature.removed:
        (hp,) = with_hit_points(band, act.dice).monster.hp
        creature = Creature(hp=hp, max_hp=hp, is_pc=False)
        creature.save()
        npc.creature = creature
    npc.save()
    npc.creature.name = npc.name
    return npc.creature
