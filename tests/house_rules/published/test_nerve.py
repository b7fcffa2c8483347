from campaign.play.actions.harm import heal
from campaign.tabletop.models import Prompt


def checks(game):
    return game.campaign.entries.filter(kind="fights.morale").count()


def test_a_group_checks_morale_once_however_many_are_told_to(game):
    game.write("When a monster dies\n[each monster checks morale]")
    first, *_ = game.fight(4, morale=7)
    game.hurt(99, 1, 1, who=first)
    assert checks(game) == 1
    assert game.all(Prompt, kind="morale") == []


def test_dropping_below_half_is_the_one_blow_that_crosses_it(game):
    game.write("When a PC drops below half HP\n[gain 1 Stress, up to 2]")
    stress = []
    for hp, damage in [(10, 5), (5, 1), (4, 1), (5, 1), (5, 1)]:
        game.make(hp=hp, max_hp=10)
        game.hurt(damage)
        stress.append(game.counter("Stress") or 0)
    assert stress == [0, 1, 1, 2, 2]


def test_the_dying_who_are_healed_are_known_by_how_they_were(game):
    game.write("When a dying PC is healed\n[lose 1d4 CON, minimum 3]")
    game.make(hp=1, max_hp=10, constitution=5)
    game.do(heal, ["bran"], "2")
    game.make(hp=0)
    game.do(heal, ["bran"], "2", dice=[4])
    assert game.character("bran").constitution == 3


def test_allies_gain_a_share_of_the_xp_of_whoever_the_rule_is_for(game):
    game.write("Button for a PC\n[each ally gains a quarter of your XP]")
    game.make(xp=400)
    game.make("mira", xp=0)
    game.press()
    assert game.character("mira").xp == 100


def test_one_that_is_bloodied_may_flee_alone(game):
    game.write("When a monster takes damage, if below half HP\n[check morale; fail: flee]")
    bold, timid, _ = foes = game.fight(3, morale=7)
    for each in foes:
        game.set(game.creature(each), hp=8, max_hp=8)
    game.hurt(5, 3, 4, who=bold)
    game.hurt(5, 4, 4, who=timid)
    assert [bool(game.creature(each).quit) for each in foes] == [False, True, False]


def test_a_shield_is_given_up_to_pass_a_save(game):
    game.write("""
        When a PC with a shield fails a save vs spells
        Offer "Give up your shield?" [lose shield, the save succeeds]
    """)
    game.give("bran", "Shield")
    game.roll("spells", 3)
    game.answer(True)
    assert (game.rolls(), game.gear()) == ([True], {})


def test_another_attack_is_not_offered_with_no_foe_left(game):
    game.write('When a PC fells a foe\nOffer "Cleave?" [attack again]')
    (foe,) = game.fight()
    game.set(game.creature(foe), hp=1)
    game.swing(foe, 19, 5)
    assert game.is_dead(foe)
    assert game.all(Prompt, kind="rule") == []
