from rules.time import TURN, WEEK


def test_magic_is_sensed_in_a_turn(game):
    game.write("""
        # Pricking thumbs
        Button for a magic-user
        [spend a turn] [2 in 6: say "You feel any magic here."; else: say "Nothing stirs."]
    """)
    game.make(class_key="magic_user")
    start = game.game.now
    game.press(2)
    assert (game.game.now - start, game.said("You feel any magic")) == (TURN, True)


def test_casting_what_is_not_prepared(game):
    game.write("""
        # Off the cuff
        Button for a caster of level 3 or higher
        Ask "What level is the spell?" as Circle from 1 to 9
        Roll 2d6 - Circle + (level - 3) / 3
        10+        It works. [if top face: say "The effect is doubled."]
        7-9        It works, with a small complication.
        4-6        It fails, with a small complication.
        2-3        It fails, with a large complication.
        1 or less  [save vs magic; pass: out for 1d4 rounds; fail: die]
    """)
    game.make(class_key="magic_user", level=6)
    game.press()
    game.answer(3, 6, 6)
    game.press()
    game.answer(3, 1, 2)
    game.save(19, 2)
    assert (game.said("is doubled"), game.ailments()) == (True, {"Knocked out": 2})


def test_casting_from_the_book(game):
    game.write("""
        # By the book
        Button for a magic-user
        Ask "What level is the spell?" as Circle from 1 to 9
        [2 x 1d6 turns pass]
        Offer "Are you out of slots?"
        Roll 1d6 as Slip
        [if Slip + Circle - INT modifier < 5: say "It works.", stop]
        [if Slip is 5: say "It fizzles."; if Slip is 6: roll on Wild; else: say "Nothing happens."]
        ## Wild
        [pick anyone at random]
        Roll 1d2
        1  Sleep, on {Target}. [the target falls asleep for 4d4 turns]
        2  A missile, at {Target}. [the target takes 1d6+1 damage]
    """)
    game.make(class_key="magic_user", intelligence=13)
    start = game.game.now
    game.press()
    game.answer(2, 3)
    game.answer(True, 3)
    assert (game.game.now - start, game.said("It works")) == (6 * TURN, True)
    game.press()
    game.answer(2, 1)
    game.answer(True, 6, 2, 2, 4)
    assert (game.said("A missile, at Mira"), game.hp("mira")) == (True, 5)


def test_magic_dice(game):
    game.write("""
        # Casting
        Button for a magic-user
        Ask "How many dice?" as Power from 1 to level - Burnt
        Roll (Power)d6
        [gain dice showing 4+ Burnt]
        [if triples: gain 1 Dooms, say "Doom {Dooms} of 3 comes."; if doubles: roll on Mishaps]
        ## Mishaps
        1  [gain 1 Stress]
        2  [take 1d6 damage]
        3  [condition "Mutated", in 1d6 rounds: save vs spells; pass: no longer "Mutated"]
        4  It strikes the wrong target.
        5  See the spell.
        6  A taste of doom.

        # Dice return
        Each morning, for a magic-user
        [Burnt = 0]
    """)
    game.make(class_key="magic_user", level=4)
    game.press()
    game.answer(3, 2, 2, 5, 2, 4)
    game.press()
    game.answer(3, 4, 4, 4)
    assert (game.hp(), game.counter("Burnt"), game.said("Doom 1 of 3")) == (6, 4, True)


def test_a_scroll_takes_a_week_and_gold(game):
    game.write("""
        # Scribing
        Button for a cleric, in town
        Ask "What level is the spell?" as Circle from 1 to 7
        [pay 100 gp per Circle, in Circle weeks: gain "Scroll of level {Circle}"]
    """)
    game.make(class_key="cleric", gp=250)
    game.press()
    game.answer(2)
    game.wait(WEEK)
    assert (game.purse(), game.gear()) == ((50, 0), {})
    game.wait(WEEK)
    assert game.gear() == {"Scroll of level 2": 1}


def test_a_found_spell_gives_xp(game):
    game.write("""
        # Lore
        Button for a caster
        Ask "What level is the spell that you learned?" as Circle from 1 to 9
        [choose "Common": gain 50 XP per Circle; "Rare": gain 150 XP per Circle]
    """)
    game.make(class_key="elf")
    game.press()
    game.answer(2)
    game.answer(1)
    assert game.purse() == (0, 300)
