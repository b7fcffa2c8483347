import re
from random import Random

import pytest

from campaign.characters.actions.retainers import employ
from campaign.characters.models import Character, Item, Spoil
from campaign.characters.models.purse import Stash
from campaign.characters.sheets import sheet_of
from campaign.downtime.actions.treasure import find_treasure, share_out
from rules.coins import COPPER
from rules.encumbrance import load


def test_shares_go_to_those_who_were_there(table, gm):
    table.do(employ, "odo", "bran")
    table.set(table.character("bran"), strength=16)
    gm.send("find_treasure", lines="1,000 gp\nRuby, 2,000 gp", who=["bran", "odo"])
    assert "gains a level" in gm.open("share_out").text
    gm.edit("share_out")
    party = [(c.gp, c.xp) for c in map(table.character, ("bran", "mira", "odo"))]
    assert party == [(666, 2200), (0, 0), (333, 1000)]
    assert (table.one(Stash).gp, table.one(Item).name, table.all(Spoil)) == (1, "Ruby", [])


def test_each_spoil_is_divided_apart(table, gm):
    gm.send("find_treasure", lines="100 gp", who=["bran", "mira"])
    gm.send("find_treasure", lines="10 gp", who="bran")
    spoils = [spoil.key for spoil in table.all(Spoil)]
    assert "60 gp" in gm.open("share_out", preview="", spoils=spoils, who=["bran", "mira"]).text


def test_spoils_of_the_same_finders_lose_nothing_each_to_rounding(table, gm):
    for _ in range(3):
        gm.send("find_treasure", lines="11 gp", who=["bran", "mira", "odo"])
    gm.edit("share_out")
    assert "33 XP and coins worth 33 gp are shared among 3" in table.log


def test_coins_too_few_for_any_xp_are_still_named_and_counted(table, gm):
    gm.send("find_treasure", what="Kobolds", lines="21 cp", who=["bran", "mira"])
    assert "Kobolds: 21 cp and 0 XP" in gm.open("share_out").text
    gm.edit("share_out")
    assert "0 XP and coins worth 2 sp are shared among 2" in table.log


def test_the_gm_awards_any_xp(table, gm):
    gm.edit("award_xp", xp="1,250", reason="The riddle")
    assert table.log[-1] == "Odo gains 1,250 XP: The riddle"


@pytest.mark.parametrize("seed", range(15))
def test_sharing_out_never_gains_or_loses_a_coin(table, seed):
    def coins():
        return {
            c: sum(getattr(row, c) for row in (*table.all(Character), table.one(Stash)))
            for c in COPPER
        }

    chance, party = Random(seed), ["bran", "mira", "odo"]
    table.do(employ, "odo", "bran")
    table.set(table.character("odo"), share=chance.randint(0, 100))
    for _ in range(3):
        lines = [f"{chance.randint(1, 999)} {coin}" for coin in COPPER]
        table.do(find_treasure, "", lines, chance.sample(party, chance.randint(1, 3)))
    table.set(table.one(Stash), gp=chance.randint(0, 2000))
    before, spoils = coins(), [spoil.key for spoil in table.all(Spoil)]
    takers = ["mira", *chance.sample(["bran", "odo"], chance.randint(0, 2))]
    table.do(share_out, chance.sample(spoils, 2), takers, whole_stash=seed % 2)
    assert coins() == before
    assert min(table.one(Stash).coins.values()) >= 0


def two_hauls(table, gm):
    gm.send("find_treasure", lines="300 gp", who=["bran", "mira"])
    gm.send("find_treasure", lines="10 gp", who="odo")
    return table.all(Spoil)[0].key


def test_the_finder_of_an_unticked_haul_has_no_part_in_the_other(table, gm):
    first, party = two_hauls(table, gm), ["bran", "mira", "odo"]
    assert gm.open("share_out", preview="", spoils=first, who=party).text.count("150 gp") == 2
    gm.edit("share_out", spoils=first)
    assert [table.character(key).gp for key in party] == [150, 150, 0]


def test_the_gm_can_rule_that_everyone_shares(table, gm):
    gm.edit("share_out", spoils=two_hauls(table, gm), evenly="on")
    assert [table.character(key).gp for key in ("bran", "mira", "odo")] == [100, 100, 100]


def test_players_are_not_told_of_a_curse(table, gm, alex):
    gm.send("find_treasure", lines="cursed silver ring, 7,777 gp", who="bran")
    ring = table.one(Item)
    seen = "".join(
        page.text for page in (alex.open("play"), alex.open("log"), alex.open("item", ring.key))
    )
    assert "Silver ring" in seen
    assert not re.search("(?i)cursed|7,777", seen)
    assert "Really Cursed silver ring" in gm.open("log").text
    gm.send("identify", ring.key)
    assert "Cursed silver ring" in alex.open("log").text


def test_dice_in_a_hoard_are_rolled(table):
    table.do(find_treasure, "", ["2d10 gp", "1d4 gems, 5 gp each"], ["bran"], dice=[3, 4, 2])
    assert (table.log[-1], table.one(Spoil).xp) == ("Treasure: 7 gp; Gems × 2, 5 gp each", 17)


def test_what_is_found_has_its_weight(table, gm):
    lines = "3 garnets, 50 gp each\nAmber torc, 400 gp\nSpell book"
    gm.send("find_treasure", lines=lines, who="bran")
    for item in table.all(Item):
        gm.send("move_item", item.key, to="bran")
    assert load(sheet_of(table.records, table.character("bran"))).carried.total == 3 + 10 + 200


def test_a_hidden_scout_carries_what_she_finds(table, gm, alex):
    gm.send("set_apart", who="mira", name="Scouts", hidden="on")
    gm.send("find_treasure", lines="90 gp\nSword -1", who="mira")
    sword = table.one(Item)
    assert (table.character("mira").gp, str(sword.holder), sword.equipped) == (90, "Mira", False)
    assert "90 gp" not in alex.open("play").text + alex.open("log").text


def test_a_hidden_group_divides_the_coins_that_it_finds(table, gm, alex):
    gm.send("set_apart", who=["mira", "odo"], name="Scouts", hidden="on")
    gm.send("find_treasure", lines="501 gp", who=["mira", "odo"])
    assert [table.character(key).gp for key in ("bran", "mira", "odo")] == [0, 251, 250]
    assert "501" not in alex.open("log").text


def test_a_find_that_is_then_made_unknown_leaves_the_players_log(table, gm, alex):
    gm.send("find_treasure", lines="Ring of three wishes", who="bran")
    assert "wishes" in alex.open("log").text
    gm.edit("edit_item", table.one(Item).key, name="Ring", identified="")
    assert "wishes" not in alex.open("log").text


def test_with_nothing_to_share_the_dialog_says_what_to_do(table, gm):
    assert "Nothing to share yet" in gm.open("share_out").text
    gm.send("find_treasure", lines="30 gp", who="bran")
    assert "Share it out" in gm.open("share_out").text
