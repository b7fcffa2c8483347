"""Every shipped monster makes each of its rounds of attacks, on a dummy of its own."""

from dataclasses import replace
from random import Random

import pytest

from campaign.core import perform as performing
from campaign.core.act import Tap
from campaign.fights.actions.defense import assail
from campaign.fights.actions.staging import add_foes
from campaign.fights.models import Group
from campaign.tabletop.models import Creature
from rules.bands import Band, routines_of
from rules.monsters import Monster
from rules.notation import read_dice
from rules.starter_bestiary import shipped_monsters
from tests.support.table import Table

HP, PLENTY, AT_A_TIME = 40, 9000, 20
# The most damage that is not among an attack's own figures.
BEYOND_ITS_DICE = {
    **{(f"{c} Dragon", "breath"): HP for c in ("Black", "Blue", "Gold", "Green", "Red", "White")},
    ("Dragon Turtle", "breath"): HP,
    ("Dragon Turtle", "bite"): 60,
    ("Storm Giant", "lightning"): HP,
    ("Rock Python", "bite"): 8,
}
MONSTERS = dict.fromkeys([*shipped_monsters("bx").values(), *shipped_monsters().values()])
ROUNDS = [(monster, at) for monster in MONSTERS for at in range(len(routines_of(monster)))]


def most_damage(monster, routine):
    return sum(
        attack.count * read_dice(attack.damage or "0").bounds[1]
        + BEYOND_ITS_DICE.get((monster.name, attack.name), 0)
        for attack in routines_of(monster)[routine]
    )


def all_attack(act, attackers, dummies, routines):
    for group, dummy, routine in zip(attackers, dummies, routines, strict=True):
        assail(act, group.key, {group.members[0]: dummy}, routine)


@pytest.mark.parametrize("first", range(0, len(ROUNDS), AT_A_TIME))
def test_none_fails_or_does_more_than_its_figures(db, monkeypatch, first):
    monkeypatch.setattr(performing, "ACTIONS", [*performing.ACTIONS, all_attack])
    table, rounds = Table("bx"), ROUNDS[first : first + AT_A_TIME]
    dummy = Monster("Dummy", defense=-20, hp=(PLENTY,), count=len(rounds), morale=12)
    foes = [Band(replace(monster, hp=(HP,))) for monster, _ in rounds]
    table.do(add_foes, [*foes, Band(dummy, ally=True)])
    *attackers, dummies = table.all(Group)
    tap = Tap(table.campaign, table.gm, chance=Random(first))
    performing.perform(tap, all_attack, attackers, dummies.members, [at for _, at in rounds])

    after = {each.key: each for each in table.all(Creature)}
    for (monster, routine), key in zip(rounds, dummies.members, strict=True):
        if after[key].is_dead:
            drains = any(attack.drain for attack in monster.attacks)
            cause = "Drained of life" if drains else "Poisoned"
            assert after[key].cause_of_death == cause, monster.name
        else:
            assert PLENTY - after[key].hp <= most_damage(monster, routine), monster.name
    assert sum(after[key].hp < PLENTY for key in dummies.members) >= len(rounds) // 2
    assert not [line for line in table.log if "ran away" in line]
