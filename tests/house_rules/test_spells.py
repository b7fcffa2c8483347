from dataclasses import replace
from pathlib import Path

import pytest
from django.db import transaction

from campaign.characters.actions.gear import add_item
from campaign.characters.models import Item, KnownSpell
from campaign.characters.sheets import sheet_of
from campaign.fights.actions.attacks import AttackChoice, attack
from campaign.fights.actions.defense import assail
from campaign.fights.actions.ending import end_fight
from campaign.fights.actions.staging import add_foes
from campaign.fights.models import Fight, Group
from campaign.house_rules import book
from campaign.house_rules.questions import query_in
from campaign.play.actions import casting, clock
from campaign.play.actions.casting import Casting
from campaign.tabletop.actions.conditions import add_condition
from campaign.tabletop.models import Condition, Prompt, Timer
from rules.bands import Band
from rules.effects import Effect
from rules.house.readback import read_back
from rules.house.reading import read_rule
from rules.monsters import Attack
from rules.powers import read_powers
from rules.spell_effects import keeps_its_own_time, read_effects
from rules.spells import SEVERAL, shipped_spells
from rules.starter_bestiary import shipped_monsters
from rules.time import TURN
from tests.house_rules.playing import answer, question, roll_save, say_yes_to_everything
from tests.support.forms import shown_in
from tests.support.table import Table


@pytest.fixture
def table(db):
    table = Table("bx").in_session()
    table.set(table.character("bran"), class_key="magic_user", level=6)
    return table


def meet(table, name, count=1, hp=50, **band):
    table.do(add_foes, [Band(replace(shipped_monsters()[name], count=count, hp=(hp,)), **band)])
    return table.all(Group)[-1].members


def prepared(table, key):
    spell = shipped_spells("bx")[key if key in shipped_spells("bx") else f"magic_user-{key}"]
    known = KnownSpell(campaign=table.campaign, character=table.character("bran"))
    table.set(known, name=spell.name, base=spell.key, level=spell.level, prepared=1)
    return known.key


def cast(table, key, *targets, dice=None, reverse=False):
    how = Casting(targets, reverse)
    table.do(casting.cast, prepared(table, key), how, by=table.alex, dice=dice)


def having(table, name):
    return [each.creature.key for each in table.all(Condition, name=name)]


def offer(table):
    assert question(table).gm_only
    return query_in(question(table)).text


def test_every_spell_is_described_and_its_effects_are_read_with_no_warning():
    for spell in shipped_spells("bx").values():
        assert spell.description, spell.name
        assert not spell.borrowed_from
        assert spell.reversible or not spell.reversed_effects
        for text in filter(None, (spell.effects, spell.reversed_effects)):
            assert read_back(read_effects(text, spell.name)).warnings == (), spell.name


def test_every_spell_is_cast_and_only_those_that_say_so_do_damage(table):
    foes, harmful = meet(table, "ogre") + meet(table, "goblin"), set()
    for spell in shipped_spells("bx").values():
        for reverse in {False, spell.reversible}:
            with transaction.atomic():
                targets = foes if spell.aim == SEVERAL else foes[:1] if spell.aimed_at else ()
                cast(table, spell.key, *targets, reverse=reverse)
                say_yes_to_everything(table)
                if table.campaign.entries.filter(kind="play.damage"):
                    harmful.add(spell.name + " reversed" * reverse)
                assert not table.campaign.entries.filter(kind="house_rules.runaway")
                transaction.set_rollback(True)
    assert harmful == {
        "Cloudkill",
        "Cure Light Wounds reversed",
        "Cure Serious Wounds reversed",
        "Fire Ball",
        "Lightning Bolt",
        "Magic Missile",
    }


def test_sleep_takes_the_weakest_within_its_hit_dice_once_the_gm_agrees(table):
    gnolls, goblins = meet(table, "gnoll", 2), meet(table, "goblin", 2)
    spared = meet(table, "ogre") + meet(table, "skeleton")
    cast(table, "sleep", *spared, *gnolls, *goblins, dice=[1, 1, 1, 2, 2, 3])
    assert (offer(table), having(table, "Asleep")) == (
        "Put Goblin 1, Goblin 2, Gnoll 1 to sleep?",
        [],
    )
    answer(table, True)
    assert having(table, "Asleep") == [*goblins, gnolls[0]]
    table.do(clock.pass_time, 5 * TURN - 1)
    assert len(having(table, "Asleep")) == 3
    table.do(clock.pass_time, 1)
    assert having(table, "Asleep") == []


def test_sleep_takes_one_ogre_alone_and_no_more(table):
    ogres = meet(table, "ogre", 2)
    cast(table, "sleep", *ogres)
    assert table.all(Prompt, kind="rule") == []
    cast(table, "sleep", ogres[0])
    answer(table, True)
    assert having(table, "Asleep") == ogres[:1]


def test_a_fire_ball_is_rolled_once_and_each_saves_for_half(table):
    ogres, giant = meet(table, "ogre", 2), meet(table, "fire-giant")
    cast(table, "fireball", *ogres, *giant, "mira", dice=[1, 1, 1, 1, 2, 3])
    assert offer(table).startswith("9 fire damage to Ogre 1, Ogre 2, Fire Giant, Mira")
    answer(table, True, dice=[20, 1, 1])
    roll_save(table, "mira", 20)
    assert [table.creature(key).hp for key in (*ogres, *giant, "mira")] == [46, 41, 50, 6]


def test_the_gm_can_say_no_and_the_spell_is_still_spent(table):
    [ogre] = meet(table, "ogre")
    cast(table, "magic-missile", ogre, dice=[1, 2, 3])
    assert offer(table) == "9 damage to Ogre?"
    answer(table, False)
    assert (table.creature(ogre).hp, table.one(KnownSpell).left, table.all(Timer)) == (50, 0, [])


@pytest.mark.parametrize(("count", "dice", "held"), [(1, [], 1), (2, [2], 0)])
def test_one_person_alone_saves_against_a_hold_at_a_penalty(table, count, dice, held):
    orcs = meet(table, "orc", count)
    cast(table, "hold-person", *orcs, dice=dice)
    answer(table, True, dice=[17] * count)
    assert len(having(table, "Held")) == held


def test_what_helps_needs_no_leave_and_ends_with_the_spell(table):
    cast(table, "shield")
    cast(table, "cleric-bless", "mira", "odo")
    assert sheet_of(table.records, table.character("bran")).defense.total == 5
    assert [(c.attack, c.damage, c.morale) for c in table.all(Condition)[1:]] == [(1, 1, 1)] * 2
    table.do(clock.pass_time, 2 * TURN)
    assert (having(table, "Shield"), having(table, "Blessed")) == ([], ["mira", "odo"])


def test_light_is_a_light_unless_it_is_cast_at_a_foe(table):
    cast(table, "light")
    assert [(t.kind, t.due - table.game.now) for t in table.all(Timer)] == [("light", 12 * TURN)]
    cast(table, "light", *(ogre := meet(table, "ogre")))
    answer(table, True, dice=[1])
    assert (having(table, "Blinded"), len(table.all(Timer, kind="light"))) == (ogre, 1)


def test_the_dead_are_raised(table):
    table.set(table.creature("odo"), state="dead", hp=0)
    cast(table, "cleric-raise-dead")
    say_yes_to_everything(table)
    assert (table.vitals("odo"), having(table, "Weak")) == ((1, "up"), ["odo"])


def test_a_crowd_is_one_tap_and_the_hidden_are_not_offered(table):
    goblins, lurker = meet(table, "goblin", 3), meet(table, "ogre", hidden=True)
    alex, sleep = table.visitor(table.alex), prepared(table, "sleep")
    page = alex.open("cast", sleep).text
    assert f'value="{" ".join(goblins)}"' in page
    assert "2d8 HD" in page
    assert lurker[0] not in page
    assert "no longer there" in alex.send("cast", sleep, target=[goblins[0], *lurker]).text
    alex.send("cast", sleep, target=[goblins[0], " ".join(goblins)])
    assert "Bran casts Sleep on Goblin 1, Goblin 2, Goblin 3" in table.log
    assert alex.send("answer_rule", question(table).key, yes="").status_code == 403


def test_a_spell_for_one_refuses_two(table):
    alex, charm = table.visitor(table.alex), prepared(table, "charm-person")
    assert "one creature at most" in alex.send("cast", charm, target=meet(table, "orc", 2)).text
    assert table.one(KnownSpell).left == 1


def test_a_scroll_takes_several_targets(table):
    goblins = meet(table, "goblin", 2)
    table.do(add_item, "bran", {"name": "Scroll", "writing": "magical", "spells": "Web"})
    table.set(scroll := table.one(Item), identified=True)
    address = table.url("read_scroll", scroll.key) + "?spell=Web"
    table.visitor(table.alex).post(address, {"target": goblins})
    answer(table, True)
    assert (having(table, "Webbed"), table.all(Item)) == (goblins, [])


def test_another_game_shows_the_line_and_says_whose_it_is(db):
    table = Table()
    page = table.visitor(table.alex).open("cast", prepared(table, "fireball")).text
    assert "A burst 40 feet across" in page
    assert "As in B/X" in page


def test_a_gm_writes_a_line_and_effects_for_any_other_spell(db):
    table = Table().in_session()
    table.set(table.character("bran"), class_key="magic_user", level=6)
    gm, alex = table.visitor(table.gm), table.visitor(table.alex)
    address = table.url("copy_entry", "spell") + "?from=magic_user-entangle"
    values = shown_in(gm.get(address)) | {"description": "A rope leaps.", "aim": "one"}
    assert "Line 2" in gm.post(address, values | {"effects": "Knots.\n[the target is hled]"}).text
    gm.post(address, values | {"effects": "[the target is held until the spell ends]"})
    alex.send("add_spells", "bran", lines="Entangle")
    alex.send("prepare", key := table.one(KnownSpell).key)
    assert "A rope leaps." in alex.open("cast", key).text
    alex.send("cast", key, target="odo")
    assert having(table, "Held") == ["odo"]


def test_a_wand_casts_the_spell_at_its_own_level_on_several(table):
    ogres, alex = meet(table, "ogre", 2), table.visitor(table.alex)
    table.set(table.character("bran"), level=1)
    wand = table.give("bran", "Wand", magic="Wand of fire balls", charges=2).key
    assert f'value="{" ".join(ogres)}"' in alex.open("use_item", wand).text
    alex.send("use_item", wand, target=" ".join(ogres), face=[2] * 6)
    answer(table, True, dice=[11, 10])
    assert [table.creature(key).hp for key in ogres] == [44, 38]


def test_a_cure_ends_paralysis_in_place_of_healing(table):
    table.set(table.creature("mira"), hp=2)
    table.do(add_condition, ["mira"], Effect("Paralyzed"), "helpless")
    cast(table, "cleric-cure-light-wounds", "mira")
    assert (having(table, "Paralyzed"), table.creature("mira").hp) == ([], 2)


def test_a_choice_among_the_hidden_is_the_gms(table):
    orcs = meet(table, "orc", 2, hidden=True)
    table.do(casting.cast, prepared(table, "hold-person"), Casting(tuple(orcs)), dice=[1])
    assert question(table).gm_only
    assert "rutish" not in table.visitor(table.alex).open("play", "bran").text


def test_an_offer_that_outlives_the_fight_hurts_nobody(table):
    cast(table, "fireball", *meet(table, "ogre", 2))
    table.do(end_fight, table.one(Fight).key, 0)
    answer(table, True)
    assert not table.campaign.entries.filter(kind__in=["play.damage", "fights.foe_save"])


def test_striking_adds_a_die_to_each_blow(table):
    [ogre], mace = meet(table, "ogre"), table.give("bran", "Mace", base="Mace", equipped=True)
    cast(table, "cleric-striking")
    table.do(attack, "bran", AttackChoice(f"{mace.key}-melee", ogre), dice=[19, 3, 4])
    assert table.creature(ogre).hp == 43


@pytest.mark.parametrize(
    ("spell", "weapon", "d20", "hp"),
    [
        ("shield", "sword", 15, 7),
        ("shield", "sword", 14, 10),
        ("shield", "short bow", 17, 7),
        ("shield", "short bow", 16, 10),
        ("protection-from-normal-missiles", "short bow", 19, 10),
        ("protection-from-normal-missiles", "thrown rock", 19, 7),
    ],
)
def test_what_wards_off_missiles(table, spell, weapon, d20, hp):
    archer = replace(shipped_monsters()["orc"], attacks=(Attack(weapon, damage="3"),))
    table.do(add_foes, [Band(archer)])
    cast(table, spell)
    group = table.one(Group)
    table.do(assail, group.key, {group.members[0]: "bran"}, dice=[d20])
    assert table.creature("bran").hp == hp


def test_a_casters_first_visit_reads_no_rule(table):
    prepared(table, "sleep")
    for kept in (book.heard_by_items, book._lingering, read_powers, read_rule):
        kept.cache_clear()
    page = table.visitor(table.alex).open("play", "bran").text
    assert "Cast…" in page
    assert read_rule.cache_info().misses == 0


def test_the_manuals_example_is_read_with_no_warning():
    manual = (Path(__file__).parents[2] / "docs" / "spells.md").read_text("utf-8")
    rule = read_effects(manual.split("```")[1], "Frost")
    assert (read_back(rule).warnings, keeps_its_own_time(rule)) == ((), True)
