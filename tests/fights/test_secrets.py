"""What the players know of a foe, and taking it back."""

import re
from dataclasses import replace

import pytest

from campaign.fights.actions.staging import add_foes
from campaign.fights.models import Group
from campaign.journeys.actions.splitting import set_apart
from campaign.npcs.models import Npc, Preview
from campaign.play.actions.dying import mark_dead
from campaign.play.actions.harm import damage
from rules.bands import Band
from rules.looks import look_of
from rules.monsters import Monster
from rules.starter_bestiary import shipped_monsters
from tests.fights.test_attacks import arm
from tests.fights.test_defense import assail
from tests.support.forms import shown_in
from tests.support.partials import panels_in

BLOCK = "3 Mire Wolves: AC 7, HD 2+2, hp 11, 8, 5, #AT 1, D 1-6, ML 8"


def received(player):
    screens = "".join(player.send("live", screen).text for screen in ("play", "log"))
    return screens + player.open("npcs").text


def numbers(visitor, screen):
    fight = panels_in(visitor.send("live", screen))["fight"]
    return re.findall(r'(?:"number"|<b)>(\d+)</(?:small> <b|b></span)', fight)


def test_more_of_a_kind_go_on_with_the_same_numbers_for_everyone(gm, alex, bring):
    bring(count=3)
    bring(count=2)
    assert numbers(gm, "gm") == numbers(alex, "play") == ["1", "2", "3", "4", "5"]


def test_the_gms_numbers_follow_the_players_whoever_is_seen_first(table, gm, bring):
    def names(*groups):
        creatures = [table.creature(key) for group in groups for key in group.members]
        return [(each.name, each.public_name) for each in creatures]

    lurkers, seen = bring(count=2, hidden=True), bring(count=1, alias="Runt")
    assert [name for name, _ in names(seen, lurkers)] == ["Goblin", "Goblin 2", "Goblin 3"]
    gm.send("group", lurkers.key, flip="hidden")
    assert len({name for name, _ in names(seen, lurkers)}) == 3
    gm.send("group", lurkers.key, flip="name_known")
    gm.send("group", seen.key, flip="name_known")
    assert names(lurkers, seen) == [(f"Goblin {n}",) * 2 for n in (1, 2, 3)]


def test_a_name_that_the_gm_gave_one_of_them_stays(table, gm, bring):
    first = bring(count=2)
    gm.edit("correct", "creature", first.members[0], name="Goblin chief")
    gm.edit("edit_group", first.key, name="Kobold")
    assert [table.creature(key).name for key in first.members] == ["Goblin chief", "Kobold 2"]


@pytest.mark.parametrize("hidden", ["on", ""])
def test_a_paste_in_add_foes_keeps_the_marks(table, gm, alex, hidden):
    sent = gm.send("add_foes", text=BLOCK, read="", hidden=hidden, alias="Shapes")
    assert "call them “Shapes”" in gm.get(sent["HX-Redirect"]).text
    gm.send("fight_preview", table.one(Preview).key)
    assert ("Shape" in received(alex), "Wol" in received(alex)) == (not hidden, False)


def test_a_paste_that_cannot_be_read_comes_back_with_the_marks(gm):
    response = gm.send("add_foes", text="Some wolves", read="", hidden="on", alias="Shapes")
    shown = shown_in(response)
    assert "No stat block was found" in response.text
    assert (shown["text"], shown["hidden"], shown["alias"]) == ("Some wolves", "on", "Shapes")


def skirmish(table, gm, alex, group):
    table.in_session()
    gm.send("roll_initiative", group.fight.key)
    assail(gm, group)
    alex.send("defend", table.prompt("bran"), face=19)
    alex.send("attack", "bran", strike=arm(table), target=group.members[0], face=18)
    table.do(damage, group.members[:1], "1")


def test_a_name_is_taken_back_from_the_log_and_from_waiting_rolls(table, gm, alex, bring):
    group = bring("ogre", 2, hp=20, name_known=True)
    skirmish(table, gm, alex, group)
    assert "Ogre" in received(alex)
    gm.edit("group", group.key, name_known="")
    waiting = f"attack on {look_of(group.band)} 1"
    assert ("Ogre" in received(alex), waiting in received(alex)) == (False, True)
    gm.send("end_fight", group.fight.key)
    assert "Ogre" not in received(alex)


def test_a_group_shown_by_mistake_leaves_no_trace(table, gm, alex, bring):
    group = bring(count=2, hp=9, alias="Shadows")
    gm.send("roll_surprise", group.fight.key)
    table.do(damage, group.members[:1], "1")
    gm.edit("group", group.key, hidden="on")
    gm.send("end_fight", group.fight.key)
    assert not re.search("Shadow|foes|fight is over", received(alex))


def test_a_foe_who_turns_invisible_can_leave_the_log_as_it_is(gm, alex, bring):
    gm.edit("group", bring(alias="Shadow").key, hidden="on", seen="on")
    assert "Shadow" in alex.send("live", "log").text


def test_numbers_are_taken_back(table, gm, alex, bring):
    group = bring("ogre", hp=7777, numbers_known=True)
    table.do(damage, group.members, "1")
    assert "7776" in received(alex)
    gm.edit("group", group.key, numbers_known="")
    assert not re.search("777[67]", received(alex))


def test_a_false_name_can_be_cleared(gm, alex, bring):
    gm.edit("group", bring(alias="The duke").key, alias="")
    assert "duke" not in received(alex)


def test_foes_added_during_a_pause_are_not_named_when_it_ends(table, gm, alex, bring):
    fight = bring().fight
    gm.send("pause_fight", fight.key)
    gm.post(table.url("add_foes") + f"?fight={fight.key}", {"name": "Ogre", "name_known": "on"})
    table.do(damage, table.all(Group)[-1].members, "99")
    gm.send("end_fight", fight.key)
    assert "Ogre" not in received(alex)


def test_hiding_an_npc_takes_their_name_from_the_log_and_the_fight(table, gm, alex):
    gm.edit("edit_npc", name="Grol", revealed="on")
    gm.send("add_foes", name="Grol", hp=20, name_known="on")
    skirmish(table, gm, alex, table.one(Group))
    gm.send("reveal_npc", table.one(Npc).key, hide="")
    assert "Grol" not in received(alex)
    gm.send("undo", table.last_deed)
    assert "meets" in received(alex)


def test_reveal_says_what_players_will_see_and_can_keep_it_back(table, gm, alex):
    gm.edit("edit_npc", name="Ada", place="The mill", faction="Eye Cult")
    key = table.one(Npc).key
    assert "Faction: Eye Cult" in gm.open("reveal_npc", key).text
    gm.edit("reveal_npc", key, shown="place")
    assert ("The mill" in received(alex), "Cult" in received(alex)) == (True, False)
    gm.edit("reveal_npc", key, shown=[])
    assert ("Ada" in received(alex), "mill" in received(alex)) == (True, False)


def test_foes_from_before_looks_are_counted_in_words_once_the_fight_is_over(table, gm, alex, bring):
    fight = bring("orc", name_known=True).fight
    table.set(bring(count=3), label="Foe")
    table.set(bring("wolf"), label="Second foe")
    gm.send("end_fight", fight.key)
    assert (
        "Still standing: <b>Orc</b>, <b>4 other foes</b>"
        in panels_in(alex.send("live", "log"))["log"]
    )


def test_reveal_tapped_on_two_screens_does_not_hide_them_again(gm, alex, bring):
    group = bring(hidden=True, alias="Shadow")
    for _ in range(2):
        gm.send("group", group.key, flip="hidden")
    assert "Shadow" in panels_in(alex.send("live", "play"))["fight"]


def test_foes_added_after_a_hidden_scout_has_died_stay_out_of_sight(table, gm, alex):
    table.do(set_apart, ["mira"], "Scouts", hidden=True)
    gm.send("add_foes", name="Orc", apart="Scouts")
    table.do(mark_dead, "mira", "Orcs")
    dialog = shown_in(gm.open("add_foes", apart="Scouts"))
    gm.send("add_foes", **dialog | {"name": "Ogre", "alias": "Brute"})
    assert (table.all(Group)[-1].fight.apart, "Brute" in received(alex)) == ("Scouts", False)


def public_names(table):
    groups = table.all(Group)
    return [(g.label, *(table.creature(key).public_name for key in g.members)) for g in groups]


def test_foes_go_by_their_looks_and_those_who_look_alike_are_counted_together(table, alex):
    bandits = Monster("Bandit", count=2, hp=(3,), look="man in rags")
    table.do(add_foes, [Band(bandits), Band(replace(bandits, name="Wererat", count=1))])
    table.do(add_foes, [Band(Monster("Ogre", hp=(9,)), alias="a stooped giant")])
    assert public_names(table) == [
        ("Men in rags", "Man in rags 1", "Man in rags 2"),
        ("Man in rags", "Man in rags 3"),
        ("Stooped giant", "Stooped giant"),
    ]
    assert not re.search("Bandit|Wererat|Ogre", received(alex))


def test_two_kinds_with_no_look_can_be_told_apart(table):
    for name, count in (("Grue", 2), ("Snark", 1), ("Grue", 1)):
        table.do(add_foes, [Band(Monster(name, count=count, hp=(3,)))])
    assert public_names(table) == [
        ("Creatures", "Creature 1", "Creature 2"),
        ("Other creature", "Other creature"),
        ("Creature", "Creature 3"),
    ]


def test_a_fight_from_before_looks_keeps_its_word(table, gm):
    grue = Band(Monster("Grue", count=2, hp=(3,)))
    table.do(add_foes, [grue])
    table.set(table.one(Group), label="Foe")
    table.do(add_foes, [grue])
    gm.edit("group", table.all(Group)[0].key, cunning="on")
    assert public_names(table) == [("Foe", "Foe 1", "Foe 2"), ("Foe", "Foe 3", "Foe 4")]


def test_the_gm_is_offered_the_look_of_the_name_typed(gm):
    look = look_of(Band(shipped_monsters()["goblin"])).lower()
    assert f"Empty: <b>{look}</b>" in gm.open("suggest_foes", name="goblin").text
