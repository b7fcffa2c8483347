import pytest

from campaign.characters.actions.levels import add_xp, gain_level
from campaign.characters.actions.paper import make_up
from campaign.characters.models import Character
from campaign.play.actions.dying import mark_dead
from rules.time import DAY


def test_carousing_by_the_size_of_the_town(game):
    game.write("""
        # A night out
        Button for a PC, in town
        Choose "Where?"
        "A village"  [roll 1d6 as Spree, count Spree x 100 as Bill]
        "A town"     [roll 1d8 as Spree, count Spree x 150 as Bill]
        "A city"     [roll 1d10 as Spree, count Spree x 200 as Bill]
        [if gp < Bill: gain XP equal to half your gp, lose all money, roll on Mishaps, stop]
        [pay Bill gp, gain Bill XP] [if Spree > level: roll on Mishaps]
        ## Mishaps (d20)
        1-10   A brawl. [lose 1d3 HP]
        11-20  A tattoo.
    """)
    game.make(gp=700)
    game.press()
    game.answer(1, 1)
    assert game.purse() == (550, 150)
    game.press()
    game.answer(2, 3, 4, 2)
    assert (game.purse(), game.hp()) == ((0, 425), 8)


def test_carousing_with_many_mishaps(game):
    game.write("""
        # Revels
        Button for a PC, once a session
        [roll 1d6 x 100 as Stake, pay Stake sp, gain half Stake XP]
        [if 1d20 + CON modifier < 18: roll on The morning after]
        ## The morning after
        1      You made a fool of yourself. [lose half Stake XP]
        2      A brawl. [save vs paralysis or lose 1d6 HP]
        3      The watch. [CHA check; fail: lose 2d6 x 25 sp]
        4      A romance.
        5      Dice. [lose Stake sp]
        6-7    A new friend.
        8      A rash. [save vs poison or become diseased]
        9      An insult.
        10     Robbed. [lose all gear, HP = a quarter of maximum HP]
        11     Fleeced. [lose all your money]
        12     A hangover. [-2 to attacks and saves for a day]
        13     A witch. [save vs spells or become "A pig"]
        14     A vow.
        15     A sure thing. [gain gp Invested, lose all cash]
        16     A feud.
        17     Jailed. [lose 1d6 x 10 gold, lose all equipment]
        18-20  A blank.
    """)
    game.give("bran", "Dagger")
    game.make(sp=900)
    game.next_session()
    game.press(3, 17, 10)
    assert (game.character("bran").xp, game.hp(), game.gear()) == (150, 2, {})
    game.next_session()
    game.press(2, 17, 1)
    assert (game.character("bran").xp, game.character("bran").sp) == (150, 400)


def test_the_party_carouses_together(game):
    game.write("""
        # A round for the house
        Button for the party, in town
        Ask "How many gp each?" as Share from 100 to 5000
        [everyone: pay Share gp, gain Share XP]
        [Share / 100 times: a random PC: roll on Mishaps]
        ## Mishaps (d40)
        1-20   A brawl. [STR check or lose d3 HP]
        21-40  A fine. [lose 2d6 x 25 gp]
    """)
    for who in ("bran", "mira", "odo"):
        game.make(who, gp=400)
    game.press(who="")
    game.answer(250, 2, 30, 1, 2, 1, 7)
    game.save(15, 3)
    assert (game.purse(), game.purse("mira"), game.hp()) == ((150, 250), (75, 250), 7)


def test_giving_brings_xp_and_consequences(game):
    game.write("""
        # Good works
        Button for a PC, in town
        Ask "How many gp?" as Gift from 1 to gp
        [pay Gift gp, gain 80% of Gift XP, count Given as Earlier, gain Gift Given]
        [if Earlier < 100 and Given >= 100: roll on Thanks]
        [if Earlier < 300 and Given >= 300: roll on Thanks]
        [if Earlier < 600 and Given >= 600: roll on Thanks at +1]
        [if Earlier < 1,000 and Given >= 1,000: roll on Thanks at +2]
        ## Thanks (2d6)
        2-7  Beggars follow you.
        8+   A street takes your name.
    """)
    game.make(gp=700)
    for gift, dice in ((50, []), (300, [1, 1, 3, 4])):
        game.press()
        game.answer(gift, *dice)
    assert not game.said("A street")
    game.press()
    game.answer(250, 3, 4)
    assert (game.purse(), game.said("A street")) == ((100, 480), True)


def test_an_heir_inherits_xp(game):
    game.write("""
        # Next of kin
        When a PC is created
        Offer "Are you someone's heir?"
        Pick a dead PC
        Choose "Was there a funeral?"
        "No"   [gain 25% of the target's XP]
        "Yes"  [pay 100 gp per the target's level, gain 50% of the target's XP]
    """)
    game.make(level=2, xp=3000)
    game.do(mark_dead, "bran", "Rocks")
    for funeral, purse in ((0, (500, 750)), (1, (300, 1500))):
        game.do(make_up, "fighter")
        heir = game.all(Character)[-1].creature.key
        game.make(heir, gp=500, pp=0, ep=0, sp=0, cp=0)
        game.answer(True)
        game.answer(["bran"])
        game.answer(funeral)
        assert game.purse(heir) == purse


def test_a_funeral_buys_the_dead_ones_xp(game):
    game.write("""
        # Wake
        Button for a PC, somewhere safe
        Pick a dead PC
        Ask "How much silver?" as Cost from 1 to the target's XP
        [pay Cost sp, gain Cost XP, the target loses Cost XP]
    """)
    game.make("odo", xp=900)
    game.make(sp=1000)
    game.do(mark_dead, "odo", "Rocks")
    game.press()
    game.answer(["odo"])
    game.answer(600)
    assert (game.character("bran").sp, game.purse()[1], game.purse("odo")[1]) == (400, 600, 300)


def test_days_in_town_give_xp(game):
    game.write("# Life goes on\nEvery day, for a PC between adventures\n[gain 1 + level / 3 XP]")
    game.make(level=6)
    game.wait(2 * DAY)
    assert (game.purse(), game.purse("mira")) == ((0, 6), (0, 2))


def test_humans_earn_more(game):
    game.write("# Short lives\nAlways, for humans\n[+5% XP]")
    game.make("mira", class_key="dwarf")
    for who in ("bran", "mira"):
        game.do(add_xp, who, 200)
    assert (game.purse(), game.purse("mira")) == ((0, 210), (0, 200))


def test_scores_may_rise_with_a_level(game):
    game.write("""
        # Growth
        When a PC levels up
        [STR = higher of STR and 3d6, INT = higher of INT and 3d6, WIS = higher of WIS and 3d6]
        [DEX = higher of DEX and 3d6, CON = higher of CON and 3d6, CHA = higher of CHA and 3d6]
    """)
    game.do(gain_level, "bran", dice=[4, 5, 5, 5, *[2] * 12, 4, 4, 4])
    assert list(game.character("bran").scores.values()) == [15, 10, 10, 10, 10, 12]


def test_hirelings_rise_by_surviving(game):
    game.write("""
        # Seasoned
        When a session ends, for a retainer of level 0
        [gain 1 Outings]
        [if Outings is 2: condition "Man-at-arms"]
        [if Outings is 5: no longer "Man-at-arms", gain a level]
    """)
    game.set(game.creature("odo"), is_pc=False)
    game.make("odo", employer=game.character("bran"), level=0)
    for _ in range(3):
        game.next_session()
    assert game.ailments("odo") == {"Man-at-arms": None}
    for _ in range(3):
        game.next_session(5)
    assert (game.ailments("odo"), game.character("odo").level) == ({}, 1)


def test_the_strong_carry_more(game):
    game.write("""
        # Broad backs
        Always, for a PC
        [if STR 13-15: +100 cn; if STR 16-17: +200 cn; if STR 18: +300 cn]
    """)
    game.make(gp=550)
    paces = []
    for strength in (15, 16):
        game.make(strength=strength)
        paces.append(game.figure("movement"))
    assert paces == [90, 120]


@pytest.mark.parametrize(
    ("item", "word"),
    [("Oil flask", "oil"), ("Plate mail", "plate"), ("Iron rations (day)", "ration")],
)
def test_gear_goes_by_its_everyday_name(game, item, word):
    game.write(f'Button for a PC\n[lose "{word}"]')
    game.give("bran", item)
    game.press()
    assert game.gear() == {}
