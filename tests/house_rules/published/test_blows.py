from campaign.characters.models import Item
from campaign.fights.actions import defense
from campaign.fights.actions.rounds import roll_initiative
from campaign.fights.models import Fight
from rules.hit_dice import HitDice
from rules.monsters import Attack
from tests.house_rules.published.playtest import Playtest


def test_a_cleave_goes_on_while_foes_fall(game):
    game.write("# Reaper\nWhen a fighter kills an enemy in melee\n[make another attack]")
    foes = game.fight(4, hp=(3,))
    game.swing(foes[0], 15, 3, 15, 3, 15, 2)
    assert [game.hp(foe) for foe in foes] == [0, 0, 1, 3]


def test_one_cleave_and_no_more(game):
    game.write("# Follow through\nWhen a fighter fells a foe, once per round\n[attack again]")
    foes = game.fight(3, hp=(3,))
    game.swing(foes[0], 15, 3, 15, 3)
    assert [game.hp(foe) for foe in foes] == [0, 0, 3]


def test_weak_foes_felled_at_a_blow_are_cleaved_up_to_level(game):
    game.write("""
        # Chaff
        When a fighter fells a foe of 1 HD or less, level - 1 times a round
        Only if damage is at least the foe's maximum HP
        [attack again]
    """)
    game.make(level=3)
    foes = game.fight(5, hp=(3,))
    game.hurt(1, who=foes[0])
    game.swing(foes[0], 15, 2)
    game.swing(foes[1], *[15, 3] * 3)
    assert [game.hp(foe) for foe in foes] == [0, 0, 0, 0, 3]


def test_a_fighter_attacks_the_weak_once_per_level(game):
    game.write("""
        # Sweep
        When a fighter attacks a foe with 1 HD or less, level - 1 times per round
        [attack again]
    """)
    game.make(level=3)
    (weak,), (strong,) = game.fight(), game.fight(name="Ogre", hit_dice=HitDice(4))
    game.swing(strong, 15, 1)
    game.swing(weak, 15, 1, 2, 15, 4)
    assert (game.hp(weak), game.hp(strong)) == (25, 29)


def test_a_shield_splinters_on_a_save(game):
    game.write("""
        # Splinters
        When a fighter with a shield is hit, before damage is rolled
        Offer "Throw your shield in the way?" [lose shield, save vs death; pass: no damage]
    """)
    game.fight()
    for dice, hp in (([19], 10), ([2, 4], 6)):
        game.give("bran", "Shield")
        game.club(19)
        game.answer(True)
        game.save(*dice)
        assert (game.hp(), game.gear()) == (hp, {})


def test_a_shield_splinters_once_the_damage_is_seen(game):
    game.write("""
        # Kindling
        When a PC carrying a shield is hit, after seeing the damage
        Offer "Let the shield take it?" [give up your shield, take no damage]
    """)
    game.give("bran", "Shield")
    game.fight()
    game.club(19, 6)
    game.answer(True)
    assert (game.hp(), game.gear()) == (10, {})


def test_a_helm_is_given_up_for_a_ringing_head(game):
    game.write("""
        # Ringing ears
        When a PC wearing a helmet is hit, after damage is rolled
        Offer "Take it on the helmet?" [lose the helmet, ignore the damage, stunned for 1d4 rounds]
    """)
    game.give("bran", "Helm")
    game.fight()
    game.club(19, 6)
    game.answer(True, 3)
    assert (game.hp(), game.gear(), game.ailments()) == (10, {}, {"Stunned": 3})


def test_a_backstab_grows_with_level(game):
    game.write("""
        # Practiced knife
        When a thief of level 5 or more hits with a backstab
        [if level 5-8: damage x 3 / 2; if level 9-12: damage x 2; else: damage x 5 / 2]
    """)
    (foe,) = game.fight(hp=(99,))
    for level, hp in ((4, 93), (5, 84), (9, 72), (13, 57)):
        game.make(class_key="thief", level=level)
        game.swing(foe, 15, 3, weapon="Dagger", backstab=True)
        assert game.hp(foe) == hp


def test_a_class_adds_its_level_against_its_enemies(game):
    game.write("""
        # Old grudges
        Always, for a dwarf, in melee, against humanoids or giants
        [add level to damage]
    """)
    game.make(class_key="dwarf", level=3)
    kinds = {"Hill giant": (), "Orc": ("person",), "Giant rat": ()}
    foes = [game.fight(name=name, kinds=each)[0] for name, each in kinds.items()]
    for foe in foes:
        game.swing(foe, 15, 2)
    assert [game.hp(foe) for foe in foes] == [25, 25, 28]


def test_slow_weapons_go_first_in_the_first_round(db):
    game = Playtest(initiative="individual")
    game.write("""
        # Reach and readiness
        When a fight starts, for a PC wielding a two-handed weapon or a crossbow
        [act first for 1 round]
    """)
    game.give("bran", "Two-handed sword")
    game.fight()
    game.do(roll_initiative, game.one(Fight).key, dice=[1] * 4)
    assert game.one(Fight).order["bran"] > 99
    game.next_round()
    assert game.one(Fight).order["bran"] == 1


def test_two_handers_hit_harder_and_last(db):
    game = Playtest(initiative="individual")
    game.write("# Heavy steel\nAlways, for a PC wielding a two-hander\n[+1 damage, strike last]")
    game.give("bran", "Two-handed sword")
    (foe,) = game.fight()
    game.swing(foe, 15, 4, weapon="Two-handed sword")
    game.do(roll_initiative, game.one(Fight).key, dice=[6, 1, 1, 1])
    order = game.one(Fight).order
    assert (game.hp(foe), min(order, key=order.get)) == (25, "bran")


def test_two_handers_roll_damage_twice(game):
    game.write("""
        # Both hands
        When a PC hits with a two-handed weapon
        [roll damage twice and keep the higher]
    """)
    (foe,) = game.fight()
    game.swing(foe, 15, 2, 9, weapon="Two-handed sword")
    game.swing(foe, 15, 5, 1, weapon="Two-handed sword")
    game.swing(foe, 15, 1)
    assert game.hp(foe) == 15


def test_a_second_weapon_rolls_the_damage_again(game):
    game.write("""
        # Main gauche
        When a PC wielding a dagger hits in melee, not with a dagger
        Offer "Roll the dagger's die in its place?" [roll 1d4 instead]
    """)
    game.give("bran", "Dagger")
    (foe,) = game.fight()
    game.swing(foe, 15, 2)
    game.answer(True, 1)
    game.swing(foe, 15, 3, weapon="Dagger")
    assert game.hp(foe) == 26


def test_a_strong_fighter_does_more(game):
    game.write("# Thews\nAlways, for fighters with Strength 15+\n[1 extra damage]")
    game.make(strength=15)
    game.make("mira", strength=14)
    (foe,) = game.fight()
    game.swing(foe, 15, 4)
    game.swing(foe, 15, 4, who="mira")
    assert game.hp(foe) == 30 - 6 - 5


def test_light_weapons_attack_with_dex_and_bows_with_str(db):
    game = Playtest(missile_ability="dex")
    game.write("""
        # Fast
        When a PC attacks in melee, if the weapon's die size is less than 8
        [add DEX modifier - STR modifier to the roll]

        # Hard
        When a PC attacks with a missile, if with a bow or the weapon's die size is 8 or more
        [add STR modifier - DEX modifier to the roll]
    """)
    game.make(dexterity=18)
    game.give("bran", "Arrow", quantity=5)
    (foe,) = game.fight()
    game.swing(foe, 7, 1, weapon="Dagger")
    game.swing(foe, 7)
    game.swing(foe, 7, weapon="Short bow", way="missile")
    assert game.hp(foe) == 29


def test_fumbles(game):
    game.write("""
        # Butterfingers
        When a PC rolls a 1 to hit
        Roll d6
        1-2  You stagger. [lose your next turn]
        3    You spin round. [lose your next turn, condition "Back turned" -2 AC for 2 rounds]
        4    [drop your weapon]
        5    [take half weapon damage, rounded up]
        6    [take half weapon damage, rounded up, lose your next turn]
    """)
    (foe,) = game.fight()
    game.swing(foe, 1, 4)
    assert not game.one(Item).equipped
    game.swing(foe, 1, 6, 5)
    assert (game.hp(), list(game.ailments())) == (7, ["Loses a turn"])


def test_a_fumble_reads_the_damage_die(game):
    game.write("""
        # Notched
        When a PC fumbles
        Roll the damage die
        1-5  [lose a round]
        6+   [your weapon breaks]
    """)
    (foe,) = game.fight()
    game.swing(foe, 1, 6, weapon="Mace")
    game.swing(foe, 1, 5, weapon="Mace", who="mira")
    assert (game.gear(), list(game.ailments("mira"))) == ({}, ["Loses a turn"])


def test_a_fumbler_acts_last_in_the_next_round(db):
    game = Playtest(initiative="individual")
    game.write("# Off balance\nWhen a PC fumbles\n[go last next round]")
    (foe,) = game.fight()
    game.swing(foe, 1)
    game.next_round()
    assert game.one(Fight).order["bran"] < -90
    game.next_round()
    assert game.one(Fight).order["bran"] == 1


def test_a_critical_heals_or_rolls_on_a_table(game):
    game.write("""
        # Glory
        When a PC rolls a natural 20 to attack
        [choose "Take heart": heal 1d6 x level; "Press on": roll on Openings]
        ## Openings
        1-3  [the foe is knocked prone]
        4-6  [the foe takes 1d6 damage]
    """)
    game.make(level=2, hp=1)
    (foe,) = game.fight()
    game.swing(foe, 20, 1)
    game.answer(0, 4)
    game.swing(foe, 20, 1)
    game.answer(1, 5, 6)
    assert (game.hp(), game.hp(foe)) == (9, 22)


def test_a_confirmed_critical_rolls_d100(game):
    game.write("""
        # Telling blows
        When a PC scores a critical hit, in place of the critical hit
        [maximum damage] [roll 1d20 as Second]
        [if Second < roll needed: stop]
        [if Second is 20: count 50 as Edge; if Second is 18-19: count 25 as Edge]
        [roll on Effects at +Edge]
        ## Effects (d100)
        1-10   [the foe acts last for 2 rounds]
        11-20  [the foe: condition "Disarmed" for 1d4 rounds, drop weapon]
        21-30  [the foe is stunned for 1d4 rounds]
        31-40  [the foe gets -4 to initiative until the fight ends]
        41-50  [the foe: half pace and -4 initiative for 1d4 rounds]
        51-60  [the foe is prone for 1d4 rounds]
        61-70  [the foe: condition "Blunted"]
        71-80  [the foe: condition "Rent armor" -1d4 AC]
        81-90  [the foe: condition "Weapon ruined", drop weapon]
        91-99  [double damage]
        100+   [roll again twice]

        # Blunted
        When a foe with "Blunted" hits
        [half damage]
    """)
    (foe,) = game.fight(hp=(99,))
    game.swing(foe, 20, 1, 9)
    game.swing(foe, 20, 1, 10, 25, 3)
    assert (game.hp(foe), game.ailments(foe)) == (83, {"Stunned": 3})
    game.swing(foe, 20, 1, 20, 50, 95, 75, 2)
    assert (game.hp(foe), list(game.ailments(foe))) == (67, ["Stunned", "Rent armor"])


def test_some_weapons_cause_bleeding(game):
    game.write("""
        # Barbs
        When anyone hits with a spear, if natural 20 or maximum damage
        [the target is bleeding]

        # Blood loss
        Each round, for anyone who is bleeding
        [lose 1 HP] [CON check; pass: stop bleeding]
    """)
    game.fight(attacks=(Attack("spear", damage="1d6"),))
    game.club(19, 1)
    assert game.ailments() == {}
    game.club(19, 6)
    for face in (11, 10):
        game.next_round()
        game.save(face)
    game.next_round()
    assert (game.hp(), game.ailments()) == (1, {})


def test_burning_oil_dies_down(game):
    game.write("""
        # Doused in oil
        Button for a PC
        Flames starts at d6
        [pick a foe] [the target: burning, Flames = d6]

        # Flames
        Each round, for a creature that is burning
        [roll d(Flames) as Heat, take Heat fire damage]
        [if Heat is 3 or less: shrink Flames] [if Flames is 0: no longer burning]
    """)
    (foe,) = game.fight()
    game.press()
    game.answer([foe])
    for face in (5, 3, 4, 2, 4):
        game.next_round(face)
    assert (game.hp(foe), game.ailments(foe)) == (16, {})


def test_defending_lasts_until_the_next_turn(game):
    game.write("# On guard\nButton for a PC, in a fight\n[+1 AC until your next turn]")
    game.fight()
    game.press()
    game.club(10)
    game.next_round()
    game.club(10, 3)
    assert game.hp() == 7


def test_attack_is_traded_for_defense_at_two_to_one(game):
    game.write("""
        # Stance
        Button for a PC, in a fight, once a round
        Ask "How big a bonus?" as Bonus from 1 to 10
        Choose "To what?"
        "Attack"   [+Bonus to attack, -2 x Bonus to AC for 1 round]
        "Defense"  [+Bonus to AC, -2 x Bonus to attack for 1 round]
    """)
    (foe,) = game.fight()
    game.press()
    game.answer(3)
    game.answer(0)
    game.swing(foe, 7, 2)
    assert (game.hp(foe), game.figure("defense")) == (28, -6)


def test_running_lowers_the_guard_against_melee_alone(db):
    for game in (Playtest(), Playtest(defense_rolls=True)):
        game.write("""
            # Run
            Button for a PC, in a fight
            [condition "Running" until your next turn]

            # Back turned
            Always, for a PC who is "Running", against melee attacks
            [-4 AC]
        """)
        game.fight()
        game.press()
        for attack in ("club", "bow"):
            game.fight(name=attack, attacks=(Attack(attack, damage="1d6"),))
            game.club(6, 3)
            if game.prompts():
                game.do(defense.defend, game.prompt("bran"), dice=[15, 3])
        assert game.hp() == 7


def test_a_shot_into_melee_may_hit_a_friend(game):
    game.write("""
        # Into the press
        When a PC shoots
        [Crowded = 0] [offer "Is it into a melee?": -4 to the roll, Crowded = 1]

        # Stray shot
        When a PC with Crowded misses with a missile
        [pick a random ally, roll 1d20 as Stray]
        [if Stray >= 10 + the target's DEF: the target takes weapon damage]
    """)
    game.give("bran", "Arrow", quantity=5)
    (foe,) = game.fight()
    game.swing(foe, 12, weapon="Short bow", way="missile")
    game.answer(True, 1, 10, 4)
    assert (game.hp(foe), game.hp("mira")) == (30, 6)


def test_arrows_are_gathered_after_a_fight(game):
    game.write("""
        # Loosed
        When a PC attacks with a bow
        [gain 1 Shots]

        # Gleaning
        After a fight, for a PC with Shots
        [gain d(Shots) arrows, Shots = 0]
    """)
    game.give("bran", "Arrow", quantity=10)
    (foe,) = game.fight()
    for _ in range(3):
        game.swing(foe, 2, weapon="Short bow", way="missile")
    game.end_fight(2)
    assert game.gear() == {"Arrow": 9, "Short bow": 1}


def test_damage_is_rolled_again_before_it_is_doubled(game):
    game.write("""
        # Criticals
        When a PC scores a critical hit [double damage]
        # Heavy blows
        When a PC hits [roll damage twice and keep the better]
    """)
    (foe,) = game.fight()
    game.make(strength=10)
    game.swing(foe, 20, 2, 7)
    assert game.hp(foe) == 30 - 14
