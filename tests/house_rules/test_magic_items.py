import pytest
from django.db import transaction

from campaign.characters import inventory
from campaign.characters.actions import gear
from campaign.characters.models import Item
from campaign.characters.sheets import sheet_of
from campaign.downtime.actions.treasure import find_treasure
from campaign.fights.actions.attacks import AttackChoice, attack
from campaign.fights.actions.defense import assail
from campaign.fights.actions.staging import add_foes
from campaign.fights.models import Group
from campaign.journeys.actions.light import light, put_out
from campaign.play.actions import clock, harm, rolls, scrolls
from campaign.play.rolls import Ask
from campaign.tabletop.actions.conditions import add_condition
from campaign.tabletop.models import Condition, Timer
from rules.bands import Band
from rules.effects import HELPLESS, Effect
from rules.magic_items import shipped_magic
from rules.powers import read_powers
from rules.starter_bestiary import shipped_monsters
from rules.time import TURN
from tests.house_rules.playing import answer, roll_save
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
        assert not magic.powers or read_powers(magic.powers, name), name
        with transaction.atomic():
            item = table.one(Item, key=give(table, name))
            table.do(gear.identify, item.key)
            if inventory.has_a_use(table.records, item):
                table.do(scrolls.use_item, item.key, ogre)
            if magic.casts:
                answer(table, True)
            if table.creature(ogre).hp < 50:
                harmful.add(name)
            transaction.set_rollback(True)
    assert harmful == {
        "Horn of blasting",
        "Staff of striking",
        "Sword +1, energy drain",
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
    table.do(scrolls.use_item, wand, ogre, dice=[*[4] * 6, 20])
    assert (table.creature(ogre).hp, table.one(Item).charges) == (38, 2)


def test_a_ring_regenerates_each_round(table):
    give(table, "Ring of regeneration")
    an_ogre(table)
    table.do(harm.damage, ["bran"], "3")
    table.do(clock.pass_time, 1)
    assert table.creature("bran").hp == 8


def blow(table, ogre, weapon, way="melee", d20=20):
    """The damage done by a 3 on the weapon's die."""
    before = table.creature(ogre).hp
    table.do(attack, "bran", AttackChoice(f"{weapon}-{way}", ogre), dice=[d20, 3])
    return before - table.creature(ogre).hp


@pytest.mark.parametrize(("potion", "thrown"), [("giant strength", 6), ("growth", 3)])
def test_a_potion_doubles_damage_while_it_lasts(table, potion, thrown):
    ogre, spear = an_ogre(table), give(table, "Spear")
    flask = give(table, f"Potion of {potion}")
    assert blow(table, ogre, spear) == 3
    table.do(scrolls.use_item, flask, dice=[1])
    assert (blow(table, ogre, spear), blow(table, ogre, spear, "thrown")) == (6, thrown)
    table.do(clock.pass_time, 7 * TURN)
    assert blow(table, ogre, spear) == 3


def test_the_girdle_attacks_as_eight_hit_dice_and_a_potion_adds_nothing(table):
    ogre, spear = an_ogre(table), give(table, "Spear")
    give(table, "Girdle of giant strength")
    table.do(scrolls.use_item, give(table, "Potion of giant strength"))
    # THAC0 12 needs a 7 against AC 5.
    assert blow(table, ogre, spear, d20=7) == 6
    table.do(attack, "bran", AttackChoice(f"{spear}-melee", ogre), dice=[6])
    assert table.creature(ogre).hp == 44


@pytest.mark.parametrize("source", ["Ring", "Potion"])
@pytest.mark.parametrize(("d20", "damage"), [(12, 8), (13, 4)])
def test_fire_resistance_helps_the_save_and_takes_one_from_each_die(table, source, d20, damage):
    item = give(table, f"{source} of fire resistance")
    if source == "Potion":
        table.do(scrolls.use_item, item)
    table.do(add_foes, [Band(shipped_monsters("bx")["hellhound-3-hd"])])
    hound = table.one(Group)
    table.do(assail, hound.key, {hound.members[0]: "bran"}, 1, dice=[1, 4, 5])
    roll_save(table, "bran", d20)
    assert table.creature("bran").hp == 10 - damage


@pytest.mark.parametrize(("threat", "die", "saved"), [("wands", 11, True), ("poison", 11, False)])
def test_the_displacer_cloak_helps_only_some_saves(table, threat, die, saved):
    give(table, "Displacer cloak")
    table.do(rolls.make_roll, "bran", Ask(threat), dice=[die])
    assert table.campaign.entries.latest("pk").data["succeeded"] == saved


def test_a_potion_of_healing_ends_paralysis_or_else_heals(table):
    table.do(harm.damage, ["mira"], "5")
    table.do(add_condition, ["mira"], Effect("Paralyzed"), HELPLESS, TURN)
    table.do(scrolls.use_item, give(table, "Potion of healing"), "mira")
    assert (table.all(Condition), table.creature("mira").hp) == ([], 5)
    table.do(scrolls.use_item, give(table, "Potion of healing"), "mira", dice=[2])
    assert table.creature("mira").hp == 8


def test_a_sword_drains_a_monster_of_its_hit_dice(table):
    ogre, sword = an_ogre(table), give(table, "Sword +1, energy drain (5 charges)")
    for _ in range(3):
        table.do(scrolls.use_item, sword, ogre, dice=[5])
    # From 4+1 hit dice and THAC0 15, to 1+1 and 18.
    assert (table.creature(ogre).max_hp, sum(c.attack for c in table.all(Condition))) == (35, -3)
    table.do(scrolls.use_item, sword, ogre)
    assert table.creature(ogre).cause_of_death == "Drained of life"


def test_a_sword_gives_light_once_it_is_known_and_never_burns_away(table):
    sword = give(table, "Sword +1, light")
    assert not inventory.light_in(table.records, table.one(Item))
    table.do(gear.identify, sword)
    table.do(light, sword)
    table.do(clock.pass_time, 20 * TURN)
    assert table.one(Timer, kind="light").label == "Bran's sword +1, light"
    assert "steady" in table.visitor(table.alex).open("play", "bran").text
    table.do(put_out, sword)
    assert (table.all(Timer, kind="light"), table.one(Item).fuel) == ([], 0)


def test_a_staff_asks_which_of_its_powers(table):
    ogre, staff = an_ogre(table), give(table, "Staff of power (3 charges)")
    table.do(gear.identify, staff)
    table.do(scrolls.use_item, staff, ogre)
    answer(table, 2, "bran", dice=[*[2] * 8, 1])
    assert (table.creature(ogre).hp, table.one(Item).charges) == (34, 2)


def test_a_potion_that_nobody_knows_is_at_hand_to_drink(table):
    key = give(table, "Potion of speed")
    menu = table.visitor(table.alex).open("moves", "bran", "use").text
    assert (table.url("use_item", key) in menu, "speed" in menu.lower()) == (True, False)
