def checks(game):
    return game.campaign.entries.filter(kind="fights.morale").count()


def test_a_group_checks_morale_once_however_many_are_told_to(game):
    game.write("When a monster dies\n[each monster checks morale]")
    first, *_ = game.fight(4, morale=7)
    game.hurt(99, 1, 1, who=first)
    assert checks(game) == 1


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
