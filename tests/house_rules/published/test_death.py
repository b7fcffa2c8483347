from campaign.play.actions.harm import heal
from rules.time import DAY, TURN, WEEK
from tests.house_rules.published.playtest import Playtest


def test_save_or_die(game):
    game.write("""
        # Last gasp
        When a PC is reduced to 0 hit points or less
        [save vs death; success: left on 1 HP, unconscious for 2d6 turns; failure: dead]
    """)
    game.hurt(12)
    game.save(19, 3, 4)
    game.hurt(10, who="mira")
    game.save(2, who="mira")
    assert (game.hp(), game.ailments()) == (1, {"Knocked out": 7 * TURN})
    assert game.is_dead("mira")


def test_lethal_damage_adds_up_in_bands(game):
    game.write("""
        # Grievous harm
        When a PC drops to 0 HP
        [if damage past 0 is 0: wake, stop]
        Roll 1d12 + damage past 0 + wounds as Severity
        Choose "What did it?"
        "A blow"        [roll on Where]
        "Fire or acid"  [wound "Burns" for Severity days]
        "Cold"          [wound "Frostbite" for Severity days]
        "Lightning"     [wound "Shock" for Severity days]
        "Magic"         [wound "Blight" for Severity days]
        [if Severity is 10 or less: stop]
        [if head: save vs paralysis; fail: blind permanently]
        [unless head: wound "Maimed" permanently]
        [1 + higher of Severity - 15 and 0 times: wound "Fatal", die in 3 rounds unless treated]
        ## Where
        1    An arm. [wound "Useless arm" for Severity days]
        2    A leg. [wound "Useless leg" for Severity days]
        3-4  The chest. [wound "Cracked ribs" for Severity days]
        5-6  The head. [wound "Concussion" for Severity days]
    """)
    game.hurt(10)
    assert game.health("bran").is_conscious
    game.hurt(2)
    game.roll_fate(3)
    game.answer(2)
    assert game.ailments() == {"Frostbite": 5 * DAY}
    game.hurt(4)
    game.roll_fate(12)
    game.answer(0, 2)
    wounds = [wound.name for wound in game.health("bran").wounds]
    assert wounds == ["Frostbite", "Useless leg", "Maimed", "Fatal", "Fatal", "Fatal"]
    assert game.ailments()["Useless leg"] == 17 * DAY


def test_each_old_wound_makes_the_next_worse(game):
    game.write("""
        # The toll
        When a PC drops to 0 HP
        [if damage past 0 is more than 10 or Crawling: die, stop]
        Roll 1d10 + Scars
        1    [out 1d6 rounds, condition "Crawling"]
        2-5  [wound "Scar", laid up for 1 + Scars weeks, gain 1 Scars]
        6-8  Agree on a lasting harm. [wound "Maimed", laid up for 1 + Scars weeks, gain 1 Scars]
        9+   [die]
    """)
    for face in (5, 5):
        game.make(hp=10)
        game.hurt(10)
        game.roll_fate(face)
    assert game.ailments() == {"Scar": WEEK, "Maimed": 2 * WEEK}
    game.hurt(10, who="mira")
    game.roll_fate(1, 4, who="mira")
    game.hurt(1, who="mira")
    game.hurt(21, who="odo")
    assert (game.is_dead("mira"), game.is_dead("odo")) == (True, True)


def test_a_round_for_aid_and_then_a_save_and_a_critical_wound(game):
    game.write("""
        # Bleeding out
        When a PC drops to 0 HP
        [next round: offer "Has an ally given aid?"; no: die, stop; yes: roll on Aid]
        ## Aid
        [save vs death at -2 per Criticals; fail: die; pass: roll on Harm, gain 1 Criticals]
        ## Harm
        1     [+1 CHA]
        2     [-1 CHA]
        3     [-2 CHA]
        4     [condition "Infected"]
        5-6   Nothing lasting.
        7-10  [wound "Lost limb" permanently]
        11    [lose a magic item]
        12    [HP = 1, die in 1d6 turns]
    """)
    for face in (12, 13):
        game.make(hp=10)
        game.hurt(10)
        game.wait(1)
        game.answer(True)
        game.answer(True)
        game.save(face, 3)
    assert (game.character("bran").charisma, game.rolls()) == (8, [True, False])
    assert game.is_dead()


def test_the_save_waits_until_the_fight_is_over(game):
    game.write("""
        # Check the bodies
        When a PC drops to 0 HP
        [out]
        [after the fight: save vs death; fail: die; pass: roll on Injuries, in 1 day: HP = 1, wake]
        ## Injuries
        1-3  A limp. [lose 1 DEX]
        4-6  A cough. [lose 1 CON]

        # Woken by magic
        When a PC is healed by magic
        [no longer out]
    """)
    game.fight()
    game.hurt(10)
    game.hurt(10, who="mira")
    assert game.prompts() == []
    game.end_fight()
    game.save(19, 2)
    game.save(19, 5, who="mira")
    game.do(heal, ["mira"], "3")
    assert [game.health(who).is_conscious for who in ("bran", "mira")] == [False, True]
    game.wait(DAY)
    assert (game.health("bran").is_conscious, game.character("bran").dexterity) == (True, 9)


def test_dead_at_minus_con(game):
    game.write("""
        # Death's door
        When a PC drops to 0 HP
        [HP = -damage past 0] [if HP <= -CON: die]
    """)
    game.hurt(16)
    assert (game.hp(), game.health("bran").is_conscious) == (-6, False)
    game.hurt(3)
    assert (game.hp(), game.is_dead()) == (-9, False)
    game.hurt(1)
    assert game.is_dead()


def test_a_survivor_stays_on_1_hp_until_magic_or_a_days_rest(db):
    game = Playtest(save_modifiers="book", overnight_healing="rest")
    game.write("""
        # Tough
        When a PC drops to 0 HP
        [count CON modifier as Bonus] [if a fighter: gain 1 Bonus]
        [save vs death at +Bonus; fail: die; pass: HP = 1, condition "Spent" for 1 day]

        # Spent
        When a PC with "Spent" is healed
        [if by magic: no longer "Spent"; else: HP = 1]
    """)
    game.make(constitution=16)
    game.hurt(10)
    game.save(9)
    game.do(heal, ["bran"], "4", magical=False)
    assert game.hp() == 1
    game.do(heal, ["bran"], "4")
    assert (game.hp(), game.ailments()) == (5, {})


def test_damage_past_0_drains_con(game):
    game.write("""
        # Into the meat
        When a PC drops to 0 HP
        [lose damage past 0 CON, gain damage past 0 Drained]
        [if CON is 0: die; else: condition "At death's door"]

        # The truth of it
        When a PC with "At death's door" is healed
        [no longer "At death's door", check CON; fail: die]

        # Convalescence
        Each week, for a PC with Drained
        [if CON is 7 or less: count 1 as Mend; else: roll 1d3 as Mend]
        [gain Mend CON, up to Drained] [lose Mend Drained]
    """)
    game.hurt(13)
    game.hurt(20, who="mira")
    game.do(heal, ["bran"], "2")
    game.save(7)
    assert (game.character("bran").constitution, game.is_dead("mira")) == (7, True)
    game.wait(2 * WEEK, 3)
    assert (game.character("bran").constitution, game.counter("Drained")) == (10, 0)


def test_second_wind(game):
    game.write("""
        # Catch your breath
        After a fight, for each PC
        Offer "Spend a turn resting?" [in 1 turn: regain 1d3+1 HP]
    """)
    game.fight()
    game.hurt(6)
    game.end_fight()
    game.answer(True, who="bran")
    game.wait(TURN, 2)
    assert game.hp() == 7


def test_bandages_never_heal_to_full(game):
    game.write("""
        # Bandages
        When a fight ends, for a PC who is hurt
        [heal 1d3, but not above maximum HP - 1]
    """)
    game.fight()
    game.hurt(2)
    game.hurt(6, who="mira")
    game.end_fight(3, 3)
    assert [game.hp(who) for who in ("bran", "mira", "odo")] == [9, 7, 10]


def test_being_tended_restores_a_hit_die(game):
    game.write("""
        # Patched up
        When a fight ends, for a wounded PC
        Offer "Does someone tend you?" [heal one hit die]
    """)
    game.fight()
    game.hurt(9)
    game.end_fight()
    game.answer(True, 8)
    assert (game.hp(), game.prompts()) == (9, [])
