from dataclasses import replace

import pytest

from campaign.characters.models import Item
from campaign.fights.actions import attacks, defense, ending, staging
from campaign.fights.actions.attacks import AttackChoice
from campaign.fights.models import Fight, Group
from campaign.play.actions import rolls
from campaign.play.actions.clock import pass_time
from campaign.play.actions.harm import damage
from campaign.play.rolls import Ask
from campaign.tabletop.actions.prompts import dismiss
from campaign.tabletop.models import Condition
from rules.bands import Band
from rules.hit_dice import HitDice
from rules.monsters import Attack, Monster
from rules.options import PRESETS
from tests.house_rules.playing import add_rule, answer, press, question, roll_save
from tests.support.partials import panels_in
from tests.support.table import Table

pytestmark = pytest.mark.django_db

BRUTE = Monster("Brute", 0, HitDice(1), (20,), attacks=(Attack("club", damage="1d6"),), morale=12)
HELMS = """
    # Helms shall be sundered
    When a PC with a helm is hit, after damage is rolled
    Offer "Give up your helm?" [lose helm, no damage, stunned 1d4 rounds]
"""
LUCK = '# Luck\nWhen a PC rolls a d20, once a day\nOffer "Try again?" [re-roll]'


def fight(table, hidden_name=False, **figures):
    table.do(staging.add_foes, [Band(replace(BRUTE, **figures), name_known=not hidden_name)])
    return table.one(Group).members


def swing(table, foe, *dice, weapon="Normal sword"):
    held = table.all(Item, name=weapon) or [table.give("bran", weapon)]
    table.do(attacks.attack, "bran", AttackChoice(f"{held[0].key}-melee", foe), dice=dice)


def club(table, *dice):
    """Every foe attacks Bran, and the first hits whichever side rolls for it."""
    group, theirs = table.one(Group), table.game.rules.defense_rolls
    targets = dict.fromkeys(group.members, "bran")
    table.do(defense.assail, group.key, targets, dice=[] if theirs else [19, *dice])
    if theirs:
        table.do(defense.defend, table.prompt("bran"), dice=[2, *dice])


@pytest.fixture
def table(db):
    return Table(mastery="none")


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize(("reply", "hp", "helms"), [("yes", 10, 0), ("no", 5, 1)])
def test_a_blow_waits_on_an_offer_that_one_tap_answers(preset, reply, hp, helms):
    table = Table(preset)
    alex, bea = table.visitor(table.alex), table.visitor(table.bea)
    add_rule(table, HELMS)
    table.give("bran", "Helm")
    fight(table)
    club(table, 5)
    assert table.creature("bran").hp == 10
    assert "Brute hits Bran for 5." in alex.open("play").text
    assert bea.send("answer_rule", question(table).key, yes="").status_code == 403
    alex.send("answer_rule", question(table).key, **{reply: ""})
    assert (table.creature("bran").hp, len(table.all(Item))) == (hp, helms)


def test_an_offer_on_a_hit_goes_in_front_of_the_attacks_that_wait_on_it(table, alex):
    add_rule(table, HELMS)
    table.give("bran", "Helm")
    fight(table, count=2)
    table.do(defense.assail, table.one(Group).key, dict.fromkeys(table.one(Group).members, "bran"))
    table.do(defense.defend, table.prompts()[0].key, dice=[2, 5])
    dock = panels_in(alex.send("live", "play"))["dock"]
    assert ("Give up your helm?" in dock, "1 more waiting" in dock) == (True, True)
    assert "Under attack" not in dock


def test_the_next_attack_waits_and_finds_the_helm_gone():
    table = Table(defense_rolls=False)
    add_rule(table, HELMS)
    table.give("bran", "Helm")
    fight(table, count=2)
    club(table, 5)
    answer(table, True, dice=[1, 19, 3])
    assert (table.creature("bran").hp, table.prompts()) == (7, [])


@pytest.mark.parametrize(
    "move_on",
    [
        lambda table: table.do(dismiss, question(table).key),
        lambda table: table.do(rolls.answer_for_everyone),
        lambda table: table.do(ending.end_fight, table.one(Fight).key),
    ],
)
def test_a_blow_lands_if_the_table_moves_on(table, move_on):
    add_rule(table, HELMS)
    table.give("bran", "Helm")
    fight(table)
    club(table, 5)
    move_on(table)
    assert (table.creature("bran").hp, len(table.all(Item))) == (5, 1)


def test_in_spoken_play_typed_damage_is_a_hit_and_the_gm_answers(table, gm, alex):
    add_rule(table, HELMS)
    table.give("bran", "Helm")
    table.campaign.spoken = True
    table.campaign.save()
    table.do(damage, ["bran"], "2")
    fight(table)
    table.do(damage, ["bran"], "4")
    assert table.url("answer_rule", question(table).key) not in alex.open("play").text
    gm.send("answer_rule", question(table).key, yes="")
    assert (table.creature("bran").hp, table.one(Condition).name) == (8, "Stunned")


def test_a_save_before_the_damage_can_stop_the_blow_and_its_poison(table):
    add_rule(
        table, "# Duck\nWhen a PC is hit, before damage is rolled\n[DEX check; pass: no damage]"
    )
    fight(table, attacks=(Attack("bite", damage="1d6", condition="Poisoned"),))
    club(table)
    roll_save(table, "bran", 4)
    assert (table.creature("bran").hp, table.all(Condition)) == (10, [])
    club(table)
    roll_save(table, "bran", 17, 6)
    assert (table.creature("bran").hp, table.one(Condition).name) == (4, "Poisoned")


def test_rules_change_a_blow_in_the_gms_order_and_show_by_name(table, gm):
    add_rule(table, "# Heavy\nWhen a PC hits\n[double damage]", position=2)
    add_rule(table, "# Keen\nWhen a PC hits\n[2 extra damage]", position=1)
    (foe,) = fight(table)
    swing(table, foe, 15, 3)
    assert table.creature(foe).hp == 10
    assert "+2 Keen, +5 Heavy" in gm.open("history").text


def test_a_rule_in_place_of_the_critical_hit_spares_the_grit(table):
    text = "# Full force\nWhen a PC rolls a natural 20 to attack, in place of the critical hit"
    add_rule(table.in_session(), f"{text}\n[maximum damage]")
    (foe,) = fight(table)
    swing(table, foe, 20)
    table.do(rolls.keep, table.prompt("bran"), dice=[1])
    assert (table.creature(foe).hp, table.character("mira").grit) == (12, 1)


def test_a_fumble_breaks_the_weapon_that_was_swung(table):
    add_rule(table, "# Fumbles\nWhen a PC rolls a natural 1 to attack\n[lose weapon]")
    table.give("bran", "Dagger")
    (foe,) = fight(table)
    swing(table, foe, 1)
    assert [item.name for item in table.all(Item)] == ["Dagger"]


def test_a_cleave_goes_on_to_the_next_foe(table):
    add_rule(table, "# Cleave\nWhen a fighter fells a foe in melee\n[attack again]")
    foes = fight(table, count=3, hp=(2,))
    swing(table, foes[1], 15, 3, 15, 3, 2)
    assert [table.creature(foe).is_dead for foe in foes] == [True, True, False]


def test_a_re_roll_is_counted_only_when_it_is_taken(table, alex):
    add_rule(table, LUCK)
    table.do(rolls.make_roll, "bran", Ask("poison"), dice=[4])
    assert "4 on the save against poison" in alex.open("play").text
    answer(table, False)
    table.do(rolls.make_roll, "bran", Ask("poison"), dice=[4])
    answer(table, True, dice=[18])
    table.do(rolls.make_roll, "bran", Ask("poison"), dice=[4])
    called = table.campaign.entries.filter(kind="play.roll").order_by("pk")
    assert [entry.data["succeeded"] for entry in called] == [False, True, False]


def test_passing_time_lets_a_roll_stand(table):
    add_rule(table, LUCK)
    table.do(rolls.make_roll, "bran", Ask("poison"), dice=[18])
    table.do(pass_time, 1)
    assert (table.prompts(), table.campaign.entries.filter(kind="play.roll").count()) == ([], 1)


def test_rolling_twice_keeps_the_lower_die_for_a_check(table):
    add_rule(table, "# Knack\nWhen a PC rolls a d20 on a check\n[roll twice and keep the better]")
    table.do(rolls.make_roll, "bran", Ask("dex"), dice=[15, 6])
    roll = table.campaign.entries.get(kind="play.roll").data["roll"]
    assert (roll["die"]["face"], [die["face"] for die in roll["discarded"]]) == (6, [15])


def test_a_rule_tied_to_a_monster_runs_for_it_alone_and_keeps_its_name(table, alex):
    add_rule(table, "# Knitting\nEach round\n[heal 3]", tie="monster", tied_to="brute")
    (foe,) = fight(table, hidden_name=True)
    table.do(damage, [foe, "bran"], "5")
    table.do(pass_time, 1)
    assert (table.creature(foe).hp, table.creature("bran").hp) == (18, 5)
    assert "Brute" not in alex.open("history").text


def test_a_rule_tied_to_a_weapon_is_for_its_own_blows(table):
    add_rule(table, "# Flame\nWhen a PC hits\n[5 extra damage]", tie="item", tied_to="Dagger")
    (foe,) = fight(table)
    swing(table, foe, 15, 1, weapon="Dagger")
    swing(table, foe, 15, 1)
    assert table.creature(foe).hp == 13


def test_a_condition_with_no_end_is_not_cut_short_by_one_for_the_fight(table):
    press(table, add_rule(table, "# Haunt\nButton, for a PC\n[frightened]"), "bran")
    add_rule(table, "# Nerves\nWhen a fight starts, for a PC\n[frightened until the fight ends]")
    fight(table)
    table.do(ending.end_fight, table.one(Fight).key)
    assert table.one(Condition).creature.key == "bran"


def test_a_fight_starts_for_rules_only_once_a_foe_is_seen(table):
    add_rule(table, "# Nerves\nWhen a fight starts, for a PC\n[take 1 damage]")
    add_rule(table, "# Relief\nWhen a fight ends, for a PC\n[take 2 damage]")
    table.do(staging.add_foes, [Band(BRUTE, hidden=True)])
    table.do(ending.end_fight, table.one(Fight).key)
    table.do(staging.add_foes, [Band(BRUTE, hidden=True), Band(BRUTE, hidden=True)])
    assert table.creature("bran").hp == 10
    for group in table.all(Group):
        table.do(staging.change_group, group.key, {"hidden": False})
        assert table.creature("bran").hp == 9


def test_a_condition_lasts_until_the_fight_ends(table):
    add_rule(table, "# Nerves\nWhen a fight starts, for a PC\n[frightened until the fight ends]")
    fight(table)
    assert len(table.all(Condition)) == 3
    table.do(ending.end_fight, table.one(Fight).key)
    assert table.all(Condition) == []


@pytest.mark.parametrize(
    ("text", "hp"),
    [
        ("Always, for a fighter\n[+9 to AC against brutes]", 10),
        ("Always, for a monster, against fighters\n[-9 to attack]", 10),
        ("Always, for a fighter\n[+9 to AC against giants]", 7),
    ],
)
@pytest.mark.parametrize("theirs", [True, False])
def test_a_modifier_against_someone_counts_whoever_throws_the_die(db, theirs, text, hp):
    table = Table(defense_rolls=theirs)
    add_rule(table, f"# Knack\n{text}")
    (foe,) = fight(table)
    table.do(defense.assail, table.one(Group).key, {foe: "bran"}, dice=[15, 3])
    if theirs:
        table.do(defense.defend, table.prompt("bran"), dice=[6, 3])
    assert table.creature("bran").hp == hp


def test_a_foes_guard_is_its_own_secret(table, alex):
    add_rule(table, "# Slippery\nAlways, for a monster\n[+9 to AC against melee attacks]")
    (foe,) = fight(table)
    swing(table, foe, 15, 3)
    assert (table.creature(foe).hp, "Slippery" in alex.open("history").text) == (20, False)


def test_a_hit_knows_its_margin(table):
    add_rule(table, "# Clean\nWhen a PC hits by 5 or more\n[damage is doubled]")
    (foe,) = fight(table)
    swing(table, foe, 14, 3)
    swing(table, foe, 15, 3)
    assert table.creature(foe).hp == 11
