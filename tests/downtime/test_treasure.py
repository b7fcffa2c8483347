from random import Random

import pytest

from campaign.characters.actions.retainers import employ
from campaign.characters.models import Character, Item, Spoil
from campaign.characters.models.purse import Stash
from campaign.downtime.actions.treasure import find_treasure, share_out
from rules.coins import COPPER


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
