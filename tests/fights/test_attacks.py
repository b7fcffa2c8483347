import re
from dataclasses import replace

import pytest

from campaign.characters.models import Item
from campaign.fights.actions.staging import add_foes
from campaign.fights.models import Fight, Group
from campaign.play.actions.clock import pass_time
from rules.bands import Band
from rules.starter_bestiary import shipped_monsters
from rules.time import TURN
from tests.support.partials import panels_in
from tests.support.table import Table


def arm(table, weapon="Normal sword", way="melee", **values):
    return f"{table.give('bran', weapon, **values).key}-{way}"


def test_a_sword_with_strength_1_a_natural_20_and_a_3_does_12(table, alex, bring):
    table.in_session().set(table.character("bran"), strength=13)
    (ogre,) = bring("ogre", hp=30).members
    alex.send("attack", "bran", strike=arm(table), target=ogre, face=20)
    assert table.character("mira").grit == 1
    alex.send("keep", table.prompt("bran"), face=3)
    assert (table.creature(ogre).hp, table.character("mira").grit) == (18, 0)


def test_a_20_can_be_rolled_again_to_spare_the_party(table, alex, bring):
    table.in_session()
    (ogre,) = bring("ogre", hp=30).members
    alex.send("attack", "bran", strike=arm(table), target=ogre, face=20)
    alex.send("reroll", table.prompt("bran"), face=[19, 3])
    assert (table.creature(ogre).hp, table.character("mira").grit) == (27, 1)


@pytest.mark.parametrize(("die", "left"), [(12, 4), (13, 2)])
def test_thac0_19_hits_ac_6_on_13(table, alex, bring, die, left):
    (goblin,) = bring().members
    alex.send("attack", "bran", strike=arm(table), target=goblin, face=[die, 2])
    assert table.creature(goblin).hp == left


def test_a_backstab_adds_4_and_doubles_the_dice(table, alex, bring):
    table.set(table.character("bran"), class_key="thief", mastery={"Normal sword": 1})
    (ogre,) = bring("ogre", hp=30).members
    alex.send("attack", "bran", strike=arm(table), target=ogre, backstab="on", face=[10, 4])
    assert table.creature(ogre).hp == 22


def test_arrows_run_out_and_oil_is_spent(table, gm, alex):
    bow = arm(table, "Short bow", "missile")
    table.give("bran", "Arrow")
    alex.send("attack", "bran", strike=bow, face=[15, 3])
    assert table.log[-1] == "Bran hits AC 4 for 3"
    assert "no arrows left" in alex.send("attack", "bran", strike=bow).text
    assert gm.send("attack", "bran", strike=bow).status_code == 204
    alex.send("attack", "bran", strike=arm(table, "Holy water", "thrown"))
    assert [item.name for item in table.all(Item)] == ["Short bow"]


def players_get(table, alex):
    text = "".join(alex.send("live", screen).text for screen in ("play", "log", "display"))
    return re.sub(r"\b[a-z2-9]{12}\b", "KEY", text)


def test_a_player_cannot_tell_two_foes_apart_by_any_figure(db):
    def evening(kind, hp):
        table = Table().in_session()
        alex, gm = table.visitor(table.alex), table.visitor(table.gm)
        monster = replace(shipped_monsters()[kind], hp=(hp,), attacks=(), look="brute")
        table.do(add_foes, [Band(monster)])
        group = table.one(Group)
        (foe,) = group.members
        sword, seen = arm(table), []
        for visitor, route, key, data in (
            (gm, "assail", lambda: group.key, {foe: "bran"}),
            (alex, "defend", lambda: table.prompt("bran"), {"face": 19}),
            (alex, "attack", lambda: "bran", {"strike": sword, "target": foe, "face": 18}),
            (alex, "keep", lambda: table.prompt("bran"), {"face": 8}),
        ):
            assert visitor.send(route, key(), **data).status_code == 204
            seen.append(players_get(table, alex))
        return seen

    assert evening("goblin", 1) == evening("ogre", 7)


def test_an_unidentified_sword_hurts_more_than_players_are_told(table, alex, bring):
    (ogre,) = bring("ogre", hp=30).members
    sword = arm(table, identified=False, attack=3, damage=3)
    alex.send("attack", "bran", strike=sword, target=ogre, face=[11, 2])
    assert table.creature(ogre).hp == 25
    assert "for <b>2</b>." in players_get(table, alex)
    assert "+3" not in players_get(table, alex)


def test_a_hidden_foe_leaves_no_sign_and_no_gap(table, gm, alex, bring):
    before = players_get(table, alex)
    lurker = bring(count=2, hidden=True, name_known=True)
    gm.send("roll_initiative", lurker.fight.key)
    gm.send("hit_points", who=lurker.members[0], way="damage", pad=9)
    assert players_get(table, alex) == before
    assert (
        alex.send("attack", "bran", strike=arm(table), target=lurker.members[1]).status_code == 409
    )
    seen = bring(count=2, name_known=True)
    assert [table.creature(key).public_name for key in seen.members] == ["Goblin 1", "Goblin 2"]
    gm.send("group", lurker.key, flip="hidden")
    assert table.creature(lurker.members[1]).public_name == "Goblin 4"


def test_the_gm_reveals_the_name_and_then_the_numbers(gm, alex, bring):
    group = bring("ogre", hp=23)
    assert "Ogre" not in alex.open("play").text
    gm.send("group", group.key, flip="name_known")
    page = alex.open("play").text
    assert ("Ogre" in page, "/23" in page) == (True, False)
    gm.edit("group", group.key, numbers_known="on")
    assert "/23" in alex.open("play").text


def test_a_paused_fight_is_gone_from_the_phones_and_keeps_its_round(table, gm, alex, bring):
    fight = bring(alias="Runt").fight
    gm.send("pause_fight", fight.key)
    table.do(pass_time, TURN)
    assert not panels_in(alex.send("live", "play"))["fight"]
    gm.send("pause_fight", fight.key, resume="")
    assert (table.one(Fight).round, "Runt" in panels_in(alex.send("live", "play"))["fight"]) == (
        1,
        True,
    )


def test_each_round_rolls_initiative_and_clears_who_has_acted(table, gm, alex, bring):
    (goblin,) = bring().members
    alex.send("attack", "bran", strike=arm(table), target=goblin, face=2)
    assert "✓ Bran" in alex.open("play").text
    gm.send("pass_time", span="1 round", face=[2, 5])
    assert table.log[-1] == "Initiative: The foes 5; The party 2"
    assert "✓ Bran" not in alex.open("play").text


def test_individual_initiative_adds_the_dorms_row(db, bring):
    table = Table("dorms")
    table.set(table.character("mira"), dexterity=18)
    fight = bring(on=table, alias="Runt").fight
    table.visitor(table.gm).send("roll_initiative", fight.key, face=[1, 2, 3, 4])
    assert table.log[-1] == "Initiative: Mira 5; Runt 4; Odo 3; Bran 1"


def test_surprise_and_reaction(table, gm, bring):
    gm.send("roll_surprise", bring().fight.key, face=[2, 3])
    assert table.log[-1] == "The party is surprised. The foes are ready"
    table.set(table.character("mira"), charisma=18)
    gm.send("reaction", choice="mira", face=[4, 5])
    assert table.log[-1] == "Reaction: they are friendly"
