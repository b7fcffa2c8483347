import pytest

from campaign.characters.models import Spoil
from campaign.fights.actions.ending import end_fight
from campaign.fights.actions.staging import add_foes
from campaign.fights.models import Fight
from campaign.play.actions.talents import turn_undead
from campaign.tabletop.models import Prompt
from rules.bands import Band
from rules.hit_dice import HitDice
from rules.monsters import Monster
from tests.support.table import Table

pytestmark = pytest.mark.django_db


def with_a_cleric(preset, level):
    table = Table(preset)
    table.set(table.character("mira"), class_key="cleric", level=level)
    return table


def offered(table):
    return [(p.data["turns"], p.data["destroys"]) for p in table.all(Prompt, kind="turned")]


@pytest.mark.parametrize(
    ("preset", "column"), [("book", "Skeleton"), ("dorms", "1 HD"), ("bx", "1 HD")]
)
def test_those_turned_are_marked_in_a_tap_and_count_as_overcome(bring, preset, column):
    table = with_a_cleric(preset, 1)
    gm, bea = table.visitor(table.gm), table.visitor(table.bea)
    skeletons = bring("skeleton", 6, on=table).members
    bring("goblin", on=table)
    bea.send("turn_undead", "mira", choice=column, face=[4, 4, 3, 1])
    assert "Mark them" in gm.open("gm").text
    assert "Mark them" not in bea.open("play", "mira").text
    gm.send("mark_turned", table.one(Prompt, kind="turned").key)
    assert [table.creature(key).quit for key in skeletons] == ["fled"] * 4 + [""] * 2
    table.do(end_fight, table.one(Fight).key)
    assert table.one(Spoil).xp == 40


def test_the_weakest_go_first_and_each_by_its_own_column(bring):
    table = with_a_cleric("bx", 4)
    for kind in ("wight", "zombie", "skeleton"):
        bring(kind, 2, on=table)
    table.do(turn_undead, "mira", "1 HD", dice=[6, 6])
    assert offered(table) == [(["Zombie 1", "Zombie 2"], ["Skeleton 1", "Skeleton 2"])]
    table.visitor(table.gm).send("mark_turned", table.one(Prompt, kind="turned").key)
    table.do(turn_undead, "mira", "3 HD", dice=[6, 6, 1, 1])
    assert offered(table) == [(["Wight 1"], [])]


def test_a_roll_that_would_turn_zombies_does_not_turn_ghouls(bring):
    table = with_a_cleric("bx", 1)
    bring("ghoul", 2, on=table)
    table.do(turn_undead, "mira", "2 HD", dice=[5, 5, 6, 6])
    assert offered(table) == []


def test_pasted_undead_are_known_by_their_names_or_their_words():
    table = with_a_cleric("book", 2)
    foes = [Monster("Crypt Skeletons"), Monster("Husk", special="Undead."), Monster("Rat")]
    foes.append(Monster("Barrow Wight", hit_dice=HitDice(3)))
    table.do(add_foes, [Band(each) for each in foes])
    table.do(turn_undead, "mira", "Skeleton", dice=[6, 6])
    assert offered(table) == [(["Crypt Skeletons", "Husk"], [])]
