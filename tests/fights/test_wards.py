import pytest

from campaign.core.actions.undo import undo
from campaign.fights.actions.attacks import AttackChoice, attack
from campaign.fights.actions.wards import rule_on_blow
from campaign.tabletop.models import Prompt
from rules.statblocks.reading import read_fields


def hit(table, foe, weapon="Normal sword", way="melee", **values):
    """For 4, with a roll that beats any armor."""
    item = table.give("bran", values.pop("name", weapon), base=weapon, **values)
    table.do(attack, "bran", AttackChoice(f"{item.key}-{way}", foe), dice=[19, 4])


@pytest.mark.parametrize(("share", "left"), [("none", 20), ("half", 18), ("full", 16)])
def test_a_plain_sword_on_a_wight_waits_for_the_gm(table, gm, alex, bring, share, left):
    (wight,) = bring("wight", hp=20).members
    hit(table, wight)
    assert table.creature(wight).hp == 20
    assert "harmed only by silver or magic" in gm.open("gm").text
    assert "silver" not in alex.open("play", "bran").text
    gm.send("rule_on_blow", table.prompt(wight), share)
    assert (table.creature(wight).hp, table.prompts()) == (left, [])
    assert ("Wight no harm" in table.log[-1]) == (share == "none")
    assert "Wight" not in alex.open("play", "bran").text
    table.do(undo, table.last_deed)
    assert (table.creature(wight).hp, len(table.prompts())) == (20, 1)


@pytest.mark.parametrize(
    ("kind", "weapon", "advice"),
    [
        ("wight", {"weapon": "Silver dagger"}, None),
        ("wight", {"name": "Silvered blade"}, None),
        ("gargoyle", {"weapon": "Silver dagger"}, "none"),
        ("gargoyle", {"attack": 1, "identified": False}, None),
        ("wraith", {"weapon": "Silver dagger"}, "half"),
        ("mummy", {"attack": 1}, "half"),
        ("black-pudding", {"attack": 1}, "none"),
        ("black-pudding", {"weapon": "Torch"}, None),
        ("black-pudding", {"weapon": "Burning oil", "way": "thrown"}, None),
        ("ogre", {}, None),
    ],
)
def test_only_the_wrong_weapon_is_held(table, bring, kind, weapon, advice):
    (foe,) = bring(kind, hp=20).members
    hit(table, foe, **weapon)
    assert [prompt.data["share"] for prompt in table.prompts(foe)] == [advice] * bool(advice)
    assert (table.creature(foe).hp == 20) == bool(advice)


def test_a_bow_is_as_good_as_its_arrows(table, bring):
    (wight,) = bring("wight", hp=20).members
    table.give("bran", "Silver arrows", base="Arrow", quantity=5)
    hit(table, wight, "Long bow", "missile")
    assert table.creature(wight).hp == 16


def test_blows_that_wait_on_a_foe_go_when_it_dies(table, bring):
    (wight,) = bring("wight", hp=4).members
    hit(table, wight)
    hit(table, wight)
    table.do(rule_on_blow, table.prompt(wight), "full")
    assert (table.creature(wight).is_dead, table.all(Prompt, kind="warded")) == (True, [])


@pytest.mark.parametrize(
    ("words", "harmed_by"),
    [
        ("Can only be harmed by magical attacks.", "magic"),
        ("Hit only by magic or silver weapons", "silver"),
        ("Only harmed by silver weapons or magic.", "silver"),
        ("Only harmed by fire. Hates magic.", ""),
        ("Hoards silver, and uses magic.", ""),
    ],
)
def test_a_stat_block_says_what_harms_it(words, harmed_by):
    assert read_fields({"special": words}, "").monster.harmed_by == harmed_by
