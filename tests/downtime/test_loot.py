"""From a fight's end to a magic item in use."""

from dataclasses import replace

import pytest

from campaign.characters.actions import gear, shop
from campaign.characters.models import Item, Stash
from campaign.characters.sheets import sheet_for, sheet_of
from campaign.downtime.actions.treasure import find_treasure
from campaign.fights.actions import attacks, ending, staging
from campaign.fights.models import Fight, Group
from campaign.play.actions import fates, harm, scrolls
from campaign.tabletop.models import Prompt
from rules.bands import Band
from rules.loot import Loot, loot_of
from rules.monsters import Monster
from rules.refusal import Refusal
from rules.starter_bestiary import shipped_monsters
from rules.strikes import strikes
from tests.support.forms import shown_in
from tests.support.table import Table


@pytest.fixture
def table(db):
    return Table("book", mastery="none").in_session()


def meet(table, key, count=1, **changes):
    table.do(staging.add_foes, [Band(replace(shipped_monsters()[key], count=count, **changes))])
    return table.all(Group)[-1].members


def end(table):
    table.do(ending.end_fight, table.one(Fight).key)
    return table.all(Prompt, kind="loot")


def wear(table, line, who="bran"):
    table.do(find_treasure, "", [line], [who])
    key = table.all(Item)[-1].key
    table.do(gear.move_item, key, who)
    table.do(gear.equip, key, on=True, by=table.alex)
    return key


def sheet(table):
    return sheet_of(table.records, table.character("bran"))


@pytest.mark.parametrize(
    ("treasure", "carried", "lair"),
    [
        ("R (C)", ["Treasure type R × 6"], ["Treasure type C"]),
        ("U + V", ["Treasure type U", "Treasure type V"], []),
        ("E + 5000 gp", [], ["Treasure type E", "5000 gp"]),
        ("A × 2", [], ["Treasure type A × 2"]),
        ("A silver horn worth 50 gp", ["A silver horn worth 50 gp"], []),
        ("None", [], []),
    ],
)
def test_what_six_monsters_have(treasure, carried, lair):
    assert loot_of(Monster("Thing", treasure=treasure), 6) == Loot(tuple(carried), tuple(lair))


def test_a_fights_end_offers_the_treasure_of_those_who_did_not_run(table, gm, alex):
    foes = meet(table, "goblin", 3, treasure="S (C)")
    table.do(harm.damage, foes[:2], "99")
    table.do(fates.set_fate, foes[2:], "fled")
    (offer,) = end(table)
    assert offer.data["carried"] == ["Treasure type S × 2"]
    assert "Treasure type" not in alex.open("campaign").text
    address = f"{table.url('find_treasure')}?loot={offer.key}"
    rolled = shown_in(gm.get(address))
    assert 4 <= int(rolled["lines"].removesuffix(" gp")) <= 16
    assert gm.post(address, rolled | {"lines": "9 gp"}).status_code == 204
    assert (table.one(Stash).gp, table.all(Prompt, kind="loot")) == (9, [])
    assert "already been answered" in gm.post(address, rolled).text
    assert table.one(Stash).gp == 9


def test_monsters_with_no_treasure_offer_none(table):
    table.do(harm.damage, meet(table, "wolf"), "99")
    assert end(table) == []


def test_rolling_fills_the_box_and_gives_nothing(table, gm):
    answer = gm.send("find_treasure", lines="Ruby, 5 gp", more="Treasure type S", roll="roll")
    ruby, coins = shown_in(answer)["lines"].splitlines()
    assert (ruby, coins[1:], table.all(Item)) == ("Ruby, 5 gp", " gp", [])


def test_found_magic_works_before_it_is_known(table, gm, alex):
    key = wear(table, "Ring of protection")
    seen = sheet_for(table.records, table.character("bran"), gm=False)
    assert (sheet(table).defense.total, seen.defense.total) == (1, 0)
    assert "rotection" not in alex.open("item", key).text + alex.open("edit_item", key).text
    gm.send("identify", key)
    assert "1 better while it is worn" in alex.open("item", key).text


def test_a_cursed_thing_stays_until_the_gm_takes_it(table):
    key = wear(table, "Ring of weakness")
    assert sheet(table).scores["str"] == 3
    for action, more in (
        (gear.equip, {"on": False}),
        (gear.drop_item, {}),
        (gear.move_item, {"to": "mira"}),
        (shop.sell, {"price": 1}),
    ):
        with pytest.raises(Refusal, match="cannot part with Ring"):
            table.do(action, key, by=table.alex, **more)
    table.do(gear.equip, key, on=False)
    assert sheet(table).scores["str"] == 10


def test_a_shield_of_no_defense_undoes_armor(table):
    wear(table, "Plate mail +1")
    assert (sheet(table).defense.total, table.one(Item).weight) == (7, 250)
    wear(table, "Cursed shield of no defense")
    assert sheet(table).defense.total == 1


def test_a_sword_does_more_to_its_chosen_foe(table):
    sword = wear(table, "Sword +1, +3 vs undead")
    for kind, left in (("wolf", 15), ("ghoul", 13)):
        (foe,) = meet(table, kind, hp=(20,))
        table.do(attacks.attack, "bran", attacks.AttackChoice(f"{sword}-melee", foe), dice=[19, 4])
        assert table.creature(foe).hp == left


def test_magic_arrows_count_for_the_bow_alone_and_go_first(table):
    table.do(gear.add_gear, "bran", ["Long bow", "Mace", "20 arrows"])
    arrows = wear(table, "5 Arrows +2")
    bow, mace = strikes(sheet(table))
    assert (bow.to_hit.total, bow.damage.total, mace.to_hit.total) == (2, 2, 0)
    table.do(attacks.attack, "bran", attacks.AttackChoice(bow.key))
    assert table.one(Item, key=arrows).quantity == 4


def test_a_potion_of_healing_heals_and_is_gone(table):
    table.do(harm.damage, ["bran"], "8")
    table.do(scrolls.use_item, wear(table, "Potion of healing"), dice=[3])
    assert (table.creature("bran").hp, table.all(Item)) == (6, [])
