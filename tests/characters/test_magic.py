import pytest

from campaign.characters.actions.gear import add_item
from campaign.characters.models import Item, KnownSpell, Skill
from campaign.play.actions.clock import pass_time
from campaign.play.actions.options import change_options
from campaign.play.actions.rest import rest
from campaign.tabletop.models import Timer
from rules.time import DAY, TURN
from tests.support.table import Table


def become(table, kind, level=1, **scores):
    table.set(table.character("bran"), class_key=kind, level=level, **scores)


def learn(table, alex, name):
    alex.send("add_spells", "bran", lines=name)
    key = table.one(KnownSpell, name__iexact=name).key
    alex.send("prepare", key)
    return key


def writing(table, kind, spells):
    table.do(add_item, "bran", {"name": kind, "writing": kind, "spells": spells})
    return table.one(Item, name=kind).key


def test_slots_are_filled_spent_and_regained(table, alex):
    become(table, "magic_user")
    shield = learn(table, alex, "shield")
    assert "no free slot" in alex.send("prepare", shield).text
    alex.send("cast", shield, drain=2)
    assert (table.one(Timer).due - table.game.now, table.vitals("bran")) == (2 * TURN, (8, "up"))
    assert "no Shield prepared" in alex.send("cast", shield).text
    table.do(rest)
    assert table.one(KnownSpell).left == 1


@pytest.mark.parametrize("house_magic", [True, False])
def test_spell_drain_is_asked_for_only_under_house_magic(table, alex, house_magic):
    become(table, "magic_user")
    table.do(change_options, {"house_magic": house_magic})
    assert ("Spell drain" in alex.open("cast", learn(table, alex, "shield")).text) == house_magic


def test_a_false_potion_is_drunk_and_only_the_gm_reads_what_it_was(table, gm, alex):
    table.do(add_item, "bran", {"name": "Potion", "true_name": "Hemlock", "identified": False})
    alex.send("use_item", table.one(Item, name="Potion").key)
    assert "Really Hemlock" in gm.open("gm").text
    assert "Hemlock" not in alex.open("play").text


def test_a_healing_spell_heals_the_chosen_target(table, alex):
    become(table, "cleric", 2)
    table.set(table.creature("mira"), hp=2)
    alex.send("add_spells", "bran", prayer="cleric-cure-light-wounds")
    alex.send("cast", table.one(KnownSpell).key, target="mira", face=4)
    assert table.creature("mira").hp == 7


def test_magic_missiles_are_held_for_a_turn_and_each_fires_once(table, alex):
    become(table, "magic_user", 6)
    alex.send("cast", learn(table, alex, "magic missile"))
    table.do(pass_time, TURN - 1)
    alex.send("fire_missile", "bran", target="odo", face=3)
    table.do(pass_time, 1)
    assert (table.creature("odo").hp, table.log[-1]) == (6, "Bran's 2 magic missiles fade")


def test_a_magical_scroll_takes_read_magic_and_copying_uses_it_up(table, alex):
    become(table, "elf")
    scroll = writing(table, "magical", "Web")
    assert "Web" not in alex.open("item", scroll).text
    assert "takes read magic" in alex.send("decipher", scroll).text
    learn(table, alex, "read magic")
    alex.send("decipher", scroll)
    alex.send("copy_spell", scroll, spell="Web")
    assert (table.one(KnownSpell, name="Web").level, table.all(Item)) == (2, [])


def test_copying_stops_at_the_daily_limit_and_spares_a_book(table, gm, alex):
    become(table, "magic_user", intelligence=5)
    learn(table, alex, "read magic")
    names = ["Web", "Knock", "Sleep", "Fly", "Haste"]
    gm.send("identify", book := writing(table, "book", "\n".join(names)))
    statuses = [alex.send("copy_spell", book, spell=name).status_code for name in names]
    assert statuses == [204, 204, 204, 204, 409]
    table.do(pass_time, DAY)
    assert alex.send("copy_spell", book, spell="Haste").status_code == 204
    assert table.one(Item).spell_names == names


@pytest.mark.parametrize(
    ("kind", "level", "scroll", "die", "result"),
    [
        ("cleric", 1, "clerical", [], "Bran casts Light"),
        ("fighter", 1, "protection", [], "Bran casts Light"),
        ("thief", 10, "magical", [11], "Bran casts Light"),
        ("thief", 10, "magical", [10], "backfires"),
        ("thief", 9, "magical", [], "cannot use"),
        ("cleric", 1, "druidic", [], "cannot use"),
    ],
)
def test_who_may_read_a_scroll(table, gm, alex, kind, level, scroll, die, result):
    become(table, kind, level)
    gm.send("identify", key := writing(table, scroll, "Light"))
    response = alex.post(table.url("read_scroll", key) + "?spell=Light", {"face": die})
    assert result in response.text + " ".join(table.log[-2:])


def test_talents_are_rolled_from_the_sheet(table, alex):
    become(table, "thief")
    alex.send("thief_skill", "bran", choice="open_locks", face=15)
    assert table.log[-1] == "Bran succeeds at open locks"
    become(table, "cleric")
    alex.send("turn_undead", "bran", choice="Zombie", face=[4, 5, 2, 3])
    assert "turns 5 HD" in table.log[-1]
    alex.send("identify_undead", "bran", face=11)
    assert "fails at identifying undead (WIS)" in table.log[-1]


def test_a_skill_earns_xp_changed_by_int(db):
    table = Table("dorms")
    alex = table.visitor(table.alex)
    become(table, "thief", intelligence=14)
    alex.send("add_skill", "bran", name="Juggling", ability="dex", xp=0)
    for face in (10, 11):
        alex.send("use_skill", table.one(Skill).key, face=face)
    assert table.one(Skill).xp == 7
