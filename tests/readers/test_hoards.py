import pytest

from rules.coins import describe_coins
from rules.valuables import usual_weight
from tests.readers.reading import reading, settled


def told(find):
    things = [
        each.stack + (f" @ {each.price / 100:g}" if each.price is not None else "")
        for each in find.things
    ]
    return "; ".join([describe_coins(find.coins)] * any(find.coins.values()) + things)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("400 sp, 90 gp, and 4 zircons worth 20 gp each", "90 gp, 400 sp; zircons × 4 @ 20"),
        ("Garnets x3, 50 gp each", "Garnets × 3 @ 50"),
        ("Chest with 200 gp and 50 sp", "200 gp, 50 sp"),
        ("Inside the chest are 300 gp and a ruby worth 500 gp.", "300 gp; ruby @ 500"),
        ("The chief wears a torc worth 200 gp and carries 15 pp.", "15 pp; torc @ 200"),
        ("Silver box (50 gp) containing 200 gp", "200 gp; Silver box @ 50"),
        ("Sack (30 gp, a ruby worth 50 gp)", "30 gp; ruby @ 50"),
        ("Two urns hold 70 sp each.", "140 sp"),
        ("Under the bed: 40 gp", "40 gp"),
        ("200 gp, hidden under a flagstone", "200 gp"),
        ("A dagger and 30 gp", "30 gp; Dagger"),
        ("two hundred and fifty gold pieces", "250 gp"),
        ("GP: 300\n1 200 sp\n1.5k cp", "300 gp, 1,200 sp, 1,500 cp"),
        ("300 sp (30 gp)", "300 sp"),
        ("3 gold rings (25 gp each)\n2 silver daggers", "gold rings × 3 @ 25; Silver dagger × 2"),
        ("two 100gp pearls\n3 x 50 gp gems", "pearls × 2 @ 100; gems × 3 @ 50"),
        ("a dozen pearls at 10 gp apiece", "pearls × 12 @ 10"),
        ("6 gems of 50 gp each", "gems × 6 @ 50"),
        ("5 gems, 20 gp each (100 gp total)", "gems × 5 @ 20"),
        ("4 gems, total 200 gp", "4 gems @ 200"),
        ("2 gems (10 and 50 gp)", "gems @ 10; gems @ 50"),
        ("10 gems (2 × 50 gp, 8 × 10 gp)", "gems × 2 @ 50; gems × 8 @ 10"),
        ("Gems: 2 × 10gp. Magic items: potion, sword +1.", "Gems × 2 @ 10; potion; sword +1"),
        ("500 gp worth of silk", "silk @ 500"),
        ("A jade idol. It is worth 300 gp.", "jade idol @ 300"),
        ("gold and ivory comb (30gp), badly bent", "gold and ivory comb @ 30"),
        ("Oak stool, elven work, 90 gp", "Oak stool, elven work @ 90"),
        ("Long bow, chalk, ruby (500 gp)", "Long bow; chalk; ruby @ 500"),
        ("Long bow\n200 gp", "200 gp; Long bow"),
        ("2 cups, 40 gp each, and a\nbrass owl worth\n15 gp.", "cups × 2 @ 40; brass owl @ 15"),
        ("Treasure: 60 gp;\nJet (10 gp);\nhoard total 70 gp\n70 XP", "60 gp; Jet @ 10"),
        ("| Qty | Item | Each |\n|-|-|-|\n| 3 | Opal | 50 |\n| 9 | gp | |", "9 gp; Opal × 3 @ 50"),
        ('Item,Value (sp)\n"Torc, amber","1,200"', "Torc, amber @ 120"),
        ("a score of gold coins\n3 thousand cp", "20 gp, 3,000 cp"),
        ("100 gp in copper pieces", "10,000 cp"),
        ("CP 400 SP 30 GP 5", "5 gp, 30 sp, 400 cp"),
        ("2 × 3 gems (50 gp each)", "gems × 6 @ 50"),
        ("Quiver (20 arrows +1)", "Quiver; arrows +1 × 20"),
        ("Treasure: none", ""),
        ("Silk rope, 100 ft (20 gp)", "Silk rope, 100 ft @ 20"),
        ("Treasure, 200 gp", "200 gp"),
        ("Coin,Amount\ngp,200\nsp,50", "200 gp, 50 sp"),
        ('Item,Value\n"Jade\nowl",90\nTotal,90', "Jade owl @ 90"),
        ("The chief has a 50 gp gem and 20\ngp.", "20 gp; gem @ 50"),
    ],
)
def test_a_hoard_as_it_is_written(text, expected):
    assert told(settled("hoard", text)) == expected


@pytest.mark.parametrize(
    ("text", "answer", "expected"),
    [
        ("3 garnets, 50 gp", "each", "garnets × 3 @ 50"),
        ("3 garnets, 50 gp", "all", "3 garnets @ 50"),
        ("Goblin chief: 40 gp", "coins", "40 gp"),
        ("Goblin chief: 40 gp", "neither", ""),
        ("10 gp mushroom", "worth", "mushroom @ 10"),
        ("Potion, 200 gp, 50 sp", "both", "200 gp, 50 sp; Potion"),
        ("The eggs are worth 90 gp each", "three", "eggs × 3 @ 90"),
        ("Each guard carries 5 sp", "4", "20 sp"),
        ("25% chance of 1,000 gp", "in", "1,000 gp"),
        ("25% chance of 1,000 gp", "out", ""),
        ("Ruby (500 gp), 30% chance", "in", "Ruby @ 500"),
        ("There is a 2-in-6 chance of a dagger", "in", "Dagger"),
        ("300 gp (already taken)", "out", ""),
        ("100 gp (actually painted lead)", "out", ""),
        ("500 ancient gold coins", "coins", "500 gp"),
        ("3 sacks of 200 sp", "each", "600 sp"),
        ("Two urns hold 70 sp.", "all", "70 sp"),
        ("Barrel of wine (20 gp)", "worth", "Barrel of wine @ 20"),
        ("4 bandits, 5 gp each", "coins", "20 gp"),
        ("Dagger, 30 gp", "both", "30 gp; Dagger"),
        ("Map to 5,000 gp", "neither", ""),
        ("Gems (10 gp x 5)", "each", "Gems × 5 @ 10"),
        ("1.200 gp", "1200", "1,200 gp"),
    ],
)
def test_a_doubtful_line_is_asked_about(text, answer, expected):
    assert len(reading("hoard", text)[1].doubts) == 1
    assert told(settled("hoard", text, answer)) == expected


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("Ruby worth 500", "needs a coin"),
        ("Ruby worth 500 gp or 20 gp to a fence", "two sums"),
        ("The lid is trapped.", "Left out"),
        ("A damp cell. Brass lamp, 10 gp.", "“A damp cell”: Left out"),
        ("Item,Qty\nOpal,some", "not a whole number"),
        ("A goblin with a gold ring carries 20 gp", "The ring is not kept"),
        ("60 gp\nTotal: 70 gp", "comes to 60 gp"),
        ("2d10 gp", "rolled when it is saved"),
        ("50% chance of 2d6 gems", "only a chance"),
        ("Hundreds of gold coins", "Not counted as coins"),
        ("Treasure: U", "rolled when it is saved"),
    ],
)
def test_what_was_not_understood_is_said(text, warning):
    (said,) = reading("hoard", text)[1].warnings
    assert warning in said


def test_struck_treasure_is_left_out_with_a_caution():
    find, preview = reading("hoard", "~~300 gp~~ (taken)\n40 sp")
    assert find.xp == 4
    assert preview.warnings == ["“300 gp (taken)”: Struck out, so it is left out."]


def test_a_chance_covers_what_is_joined_to_it():
    assert told(settled("hoard", "50% chance of 300 sp and 20 gp; 5 cp", "out", "out")) == "5 cp"


@pytest.mark.parametrize("start", ["Scroll of 3 spells:", "Scroll (three spells):", "Scroll:"])
def test_a_scroll_keeps_its_spells_and_not_its_neighbors(start):
    find = settled("hoard", f"20 gp, {start} light, web and fly, a dagger")
    assert [each.spells for each in find.things] == [("Light", "Web", "Fly"), ()]


@pytest.mark.parametrize(
    ("text", "seen", "truth"),
    [
        ("cursed silver ring", "silver ring", "Cursed silver ring"),
        ("Silver ring (cursed), 50 gp", "Silver ring", "Silver ring (cursed)"),
        ("Silver ring, 50 gp, cursed", "Silver ring", "Silver ring (cursed)"),
        ("Ring (really a ring of weakness)", "Ring", "Ring of weakness"),
        ("Ruby, 500 gp %%glass%%", "Ruby", "Ruby (glass)"),
        ("Ruby [secret: the duke's]", "Ruby", "Ruby (the duke's)"),
        ("Red potion %%really poison%%", "Red potion", "Poison"),
        ("Potion of poison", "Potion", "Potion of poison"),
        ("Sword -1", "Sword", "Sword -1"),
        ("Scroll of sleep", "Scroll", "Scroll of sleep"),
    ],
)
def test_a_secret_becomes_the_true_name(text, seen, truth):
    (thing,) = settled("hoard", text).things
    assert (thing.name, thing.true_name, thing.identified) == (seen, truth, False)


@pytest.mark.parametrize(
    ("name", "weight"),
    [
        ("Rubies", 1),
        ("6 pearls", 6),
        ("Ring of three rubies", 10),
        ("Pair of earrings", 10),
        ("Mildewed spellbook", 200),
        ("Ring mail", 0),
    ],
)
def test_a_weight_follows_from_a_name(name, weight):
    assert usual_weight(name) == weight
