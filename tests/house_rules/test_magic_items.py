import pytest
from django.db import transaction

from campaign.characters import inventory
from campaign.characters.actions import gear
from campaign.characters.models import Item
from campaign.characters.sheets import sheet_of
from campaign.downtime.actions.treasure import find_treasure
from campaign.fights.actions.staging import add_foes
from campaign.fights.models import Group
from campaign.play.actions import clock, harm, scrolls
from campaign.tabletop.models import Condition
from rules.bands import Band
from rules.house.reading import read_rule
from rules.magic_items import shipped_magic
from rules.starter_bestiary import shipped_monsters
from rules.time import TURN
from tests.house_rules.playing import roll_save
from tests.support.table import Table


@pytest.fixture
def table(db):
    return Table("bx").in_session()


def give(table, line):
    table.do(find_treasure, "", [line], ["bran"])
    key = table.all(Item)[-1].key
    table.do(gear.move_item, key, "bran")
    table.do(gear.equip, key, on=True)
    return key


def an_ogre(table):
    table.do(add_foes, [Band(shipped_monsters()["ogre"])])
    ogre = table.creature(table.one(Group).members[0])
    table.set(ogre, hp=50, max_hp=50)
    return ogre.key


def test_every_item_is_used_and_only_those_that_say_so_do_damage(table):
    ogre, harmful = an_ogre(table), set()
    for name, magic in shipped_magic().items():
        assert not magic.powers or read_rule(magic.powers, name).steps or "Always" in magic.powers
        with transaction.atomic():
            item = table.one(Item, key=give(table, name))
            table.do(gear.identify, item.key)
            if inventory.has_a_use(table.records, item):
                table.do(scrolls.use_item, item.key, ogre)
            if table.creature(ogre).hp < 50:
                harmful.add(name)
            transaction.set_rollback(True)
    assert harmful == {
        "Horn of blasting",
        "Staff of striking",
        "Wand of cold",
        "Wand of fire balls",
        "Wand of lightning bolts",
    }


def test_a_potion_lasts_its_turns(table):
    table.do(scrolls.use_item, give(table, "Potion of invulnerability"), dice=[2])
    assert sheet_of(table.records, table.character("bran")).defense.total == 2
    table.do(clock.pass_time, 7 * TURN)
    assert [each.name for each in table.all(Condition)] == ["Invulnerable"]
    table.do(clock.pass_time, TURN)
    assert (table.all(Condition), table.all(Item)) == ([], [])


def test_poison_is_a_save_or_death(table):
    table.do(scrolls.use_item, give(table, "Potion of poison"))
    roll_save(table, "bran", 2)
    assert table.creature("bran").is_dead


def test_a_wand_spends_a_charge_and_a_save_halves_it(table):
    ogre, wand = an_ogre(table), give(table, "Wand of cold (3 charges)")
    table.do(scrolls.use_item, wand, ogre, dice=[20, *[4] * 6])
    assert (table.creature(ogre).hp, table.one(Item).charges) == (38, 2)


def test_a_ring_regenerates_each_round(table):
    give(table, "Ring of regeneration")
    an_ogre(table)
    table.do(harm.damage, ["bran"], "3")
    table.do(clock.pass_time, 1)
    assert table.creature("bran").hp == 8
