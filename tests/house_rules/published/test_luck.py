import pytest

from rules.refusal import Refusal
from rules.time import DAY, TURN


def test_a_thief_has_re_rolls_by_level(game):
    game.write("""
        # Born lucky
        Each morning, for a thief
        [Luck = level / 2 rounded up, at most 3]

        # A lucky roll
        When a thief rolls a d20
        Offer "Re-roll?" [spend 1 Luck, re-roll]

        # A lucky blow
        When a thief hits
        Offer "Re-roll the damage?" [spend 1 Luck, re-roll]
    """)
    game.make(class_key="thief", level=3)
    game.make("mira", class_key="thief", level=9)
    game.wait(DAY)
    game.roll("poison", 2)
    game.answer(True, 19)
    (foe,) = game.fight()
    game.swing(foe, 15, 1)
    game.answer(False, 1)
    game.answer(True, 7)
    game.roll("poison", 2)
    assert (game.rolls(), game.hp(foe), game.counter("Luck", "mira")) == ([True, False], 23, 3)


def test_a_rules_re_roll_is_not_told_as_grit(game):
    game.write("When a PC rolls a natural 1\n[re-roll]")
    game.roll("poison", 1, 15)
    told = game.visitor(game.gm).open("log").text
    assert "In place of 1" in told
    assert "Grit on" not in told


def test_a_re_roll_costs_a_tenth_of_xp(game):
    game.write("""
        # Fate's due
        At the start of each session, for a PC
        [Bargains = 1]

        # A bargain on a d20
        When a PC rolls a d20
        Offer "Re-roll, for XP?" [spend 1 Bargains, lose a tenth of your XP, re-roll]

        # A bargain on damage
        When a PC rolls damage
        Offer "Re-roll, for XP?" [spend 1 Bargains, lose 10% of XP, re-roll]
    """)
    game.make(xp=1500)
    game.next_session()
    game.roll("poison", 2)
    game.answer(True, 19)
    game.roll("poison", 2)
    assert (game.rolls(), game.character("bran").xp) == ([True, False], 1350)


def test_a_d30_once_a_session(game):
    game.write("""
        # The big die
        Button for a PC, once per session
        [choose "My next d20": condition "Big roll"; "My next damage": condition "Big blow"]

        # Big roll
        When a PC with "Big roll" rolls a d20
        [roll a d30 instead, no longer "Big roll"]

        # Big blow
        When a PC with "Big blow" hits
        [roll a d30 instead, no longer "Big blow"]
    """)
    game.next_session()
    game.press()
    game.answer(0)
    game.roll("poison", 2, 27)
    with pytest.raises(Refusal, match="as often"):
        game.press()
    game.next_session()
    game.press()
    game.answer(1)
    (foe,) = game.fight()
    game.swing(foe, 15, 1, 25)
    assert (game.rolls(), game.hp(foe), game.ailments()) == ([True], 5, {})


def test_a_background_gives_the_better_of_two_dice(game):
    game.write("""
        # I did this for a living
        When a PC makes a check
        Offer "Does your class or background fit?" [roll twice and take the best]
    """)
    game.roll("dex", 15)
    game.answer(True, 4)
    game.roll("poison", 2)
    assert game.rolls() == [True, False]


def test_a_usage_die(game):
    game.write("""
        # Lamp oil
        Button for a PC
        Flask starts at d6
        Roll Flask
        1-2  [shrink Flask]
        3+   Plenty left.
    """)
    sizes = []
    for face in (2, 3, 1):
        game.press(face)
        sizes.append(game.counter("Flask"))
    game.press()
    assert (sizes, game.said("The Flask die is gone")) == ([4, 4, 0], True)


def test_ammunition_runs_out_by_chance(game):
    game.write("""
        # A hail of arrows
        Button for a PC carrying "Quiver"
        [roll 1d6; 5-6: lose 1 "Quiver"]
    """)
    game.give("bran", "Quiver", quantity=3)
    game.press(4)
    game.press(5)
    assert game.gear() == {"Quiver": 2}


def test_a_hazard_die(game):
    game.write("""
        # Hazards
        Every dungeon turn, instead of the wandering monster check
        Roll 1d6
        1  A setback. [encounter]
        2  [everyone is fatigued]
        3  Something runs out. [a torch goes out]
        4  The place changes.
        5  A clue.
        6  Help is at hand.
    """)
    game.in_a_dungeon()
    game.wait(2 * TURN, 5, 2)
    assert (game.said("A clue"), game.ailments("odo")) == (True, {"Fatigued": None})


def test_stress_is_shed_at_a_price(game):
    game.write("""
        # Hardship
        Button for a PC, GM only
        [gain 1 Stress]

        # Coping
        Button for a PC with Stress
        Choose "How do you cope?"
        "Lash out"  [pick 2 allies, each target gains 1 Stress]
        "Panic"     [a random ally becomes "Hindered"]
        "Weep"
        [lose 1 Stress]

        # Hindered
        When a PC with "Hindered" rolls a d20
        [disadvantage, no longer "Hindered"]
    """)
    game.press()
    game.press()
    game.press(rule=1)
    game.answer(0)
    game.answer(["mira", "odo"])
    game.press(rule=1)
    game.answer(1, 1)
    game.roll("poison", 19, 2, who="mira")
    assert [game.counter("Stress", who) for who in ("bran", "mira", "odo")] == [0, 1, 1]
    assert (game.rolls(), game.ailments("mira")) == ([False], {})


def test_stress_comes_to_a_head_at_5(game):
    game.write("""
        # A fright
        Button for a PC, GM only
        [ask "How bad?" as Shock from 1 to 2, gain Shock Stress]
        [if Stress reaches 5: Stress = 0, WIS check; pass: roll Virtues; fail: roll Afflictions]
        ## Virtues
        1-2  [condition "Steadfast" +1 to saves]
        3-4  [condition "Fierce" +1 to attack]
        ## Afflictions
        1-2  [condition "Hopeless" -1 to saves]
        3-4  [condition "Timid" -1 to attack]
    """)
    for shock in (2, 2, 1):
        assert game.prompts() == []
        game.press()
        game.answer(shock)
    game.save(15, 3)
    assert (game.ailments(), game.counter("Stress")) == ({"Timid": None}, 0)
