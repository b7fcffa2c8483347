"""What a room's text offers, for keys as modules write them."""

from random import Random

import pytest

from rules.adventures.live import offers
from rules.adventures.live.offers import Brackets, Chance, Foes, Harm, Link, Roll, Treasure
from rules.adventures.live.spotting import MOST_SPOTS, Known, spots_in
from rules.house.reading import read_rule
from rules.starter_bestiary import shipped_monsters
from rules.treasure import read_hoard

STATS = "**Mud newt**: HD1 AC6 1d6. **Giant Slug**: HD2 AC8 1d4."
KNOWN = Known(
    {each.name: each.name for each in shipped_monsters().values()},
    [STATS],
    {"Mother Brine": Link("NPC", "n"), "Rumors": Link("table", "t"), "Saltby": Link("page", "p")},
    lambda reference: {"5": "five"}.get(reference.number),
)


def read(text):
    return [(spot.words, spot.offer) for spot in spots_in(text, KNOWN)]


def test_a_room_with_one_of_everything():
    text = (
        "The bones rise as **3 skeletons** if touched. Anyone who leans on the pillar must save vs "
        "paralysis or take 2d6. Under the heap lie 120 gp and 2 garnets (50 gp each). A secret "
        "door leads to 5. There is a 1 in 6 chance that Mother Brine looks in, from Saltby, "
        "after 1d4+1 turns. Roll on the rumors table."
    )
    assert read(text) == [
        ("3 skeletons", Foes("Skeleton", "3")),
        ("save vs paralysis or take 2d6", Harm("2d6", "stone")),
        ("120 gp and 2 garnets (50 gp each)", Treasure(("120 gp", "2 garnets worth 50 gp each"))),
        ("5", Link("room", "five")),
        ("1 in 6", Chance(1, 6)),
        ("Mother Brine", Link("NPC", "n")),
        ("Saltby", Link("page", "p")),
        ("1d4+1", Roll("1d4+1")),
        ("rumors table", Link("table", "t")),
    ]


@pytest.mark.parametrize(
    ("text", "name", "count"),
    [
        ("Here are four hungry wolves.", "Wolf", "4"),
        ("A pair of harpies nest here.", "Harpy", "2"),
        ("A dozen lizardmen fish.", "Lizard Man", "12"),
        ("You see 2d4 giant rats.", "Giant Rat", "2d4"),
        ("**Ghouls (3)** lurk in niches.", "Ghoul", "3"),
        ("Fire beetles x3", "Giant Fire Beetle", "3"),
        ("3 goblin archers watch the road.", "Goblin", "3"),
        ("**Monsters:** 4 x 1st Level Warrior Goblin.", "Goblin", "4"),
        ("**Monsters:** 2 x Monstrous Spider.", "Monstrous Spider", "2"),
        ("Two dire rats nest here.", "Dire Rat", "2"),
        ("1d4 dire wolves howl.", "Dire Wolf", "1d4"),
        ("A dog and an ogre wait here.", "Ogre", ""),
        ("Beastmen (4): Init +1; Atk spear +0 melee (1d6); AC 12; HD 1d8", "Beastmen", "4"),
        ("A troll sleeps on the bridge.", "Troll", ""),
        ("A well, guarded by angry nixie.", "Nixie", ""),
        ("Five (5) zombies shamble.", "Zombie", "5"),
        ("Several giant rats scurry.", "Giant Rat", ""),
        ("Green slime covers the ceiling.", "Green Slime", ""),
        ("Orcs (hp 4, 6, and 1) eat.", "Orc", "3"),
        ("6 kobold guards (AC 7, HD 1/2, D 1-4, ML 6) dice.", "Kobold guards", "6"),
        ("Ferns. 3 **raptors** hunting (HD 2 AC 7 1d6 MV 18).", "Raptors", "3"),
        ("A huge pale crab hides under the sand (HD 3 AC 2 2d6).", "Huge pale crab", "1"),
        ("The chief, Urg the Bold (AC 2; HD 4; hp 20), is asleep.", "Urg the Bold", ""),
        ("The fen has **gharials**. You will meet one soon (HD 3 AC 4 1d6).", "Gharials", ""),
        ("### Kiln Imp\nSooty devils.\n\nAC 5 [14], HD 1-1, Att 1 × bite (1d4)", "Kiln Imp", ""),
        ("Bog Eels (3): AC 6, HD 2*, hp 11,8,5, #AT 1, D 1-8", "Bog Eels", "3"),
    ],
)
def test_foes(text, name, count):
    ((_, foes),) = read(text)
    assert (foes.name, foes.count) == (name, count)


def test_a_leaders_figures_are_not_those_of_the_band():
    assert [foes for _, foes in read("Here camp 6 orcs and their chief (HD 4, AC 4).")] == [
        Foes("Orc", "6"),
        Foes("Chief", block="HD 4, AC 4"),
    ]


def test_a_stat_block_holds_throughout_its_adventure_and_a_rooms_own_wins():
    assert [foes for _, foes in read("Five mud newts ride a slug.")] == [
        Foes("Mud newt", "5", block="HD1 AC6 1d6"),
        Foes("Giant Slug", block="HD2 AC8 1d4"),
    ]
    said, stated = spots_in("Two mud newts sit here.\n\nMud newts: HD3 AC2 1d8", KNOWN)
    assert said.offer == stated.offer == Foes("Mud newts", "2", block="HD3 AC2 1d8")
    assert said.mark == stated.mark


@pytest.mark.parametrize(
    ("text", "offer"),
    [
        ("It sparks (6d6, save vs. spells for half).", Harm("6d6", "spells", half=True)),
        (
            "Make a saving throw against wands at -2 or suffer 2-12 points of damage.",
            Harm("2-12", "wands", modifier=-2),
        ),
        ("Save vs. Dragon Breath. Those who fail take 3d6 damage.", Harm("3d6", "breath")),
        (
            "**Save vs poison** or fall asleep for 2d4 turns.",
            Harm("", "poison", condition="Asleep", lasts="2d4 turns"),
        ),
        ("Save vs. spells or turn to stone.", Harm("", "spells", condition="Petrified")),
        ("DEX save or take 12 STR damage.", Harm("12", "breath")),
        ("The blade deals 1d8 damage.", Harm("1d8")),
        ("Save vs. spells or say something rude.", offers.Test("spells")),
        ("Climbing takes a Strength check at -1.", offers.Test("str", -1)),
        ("Save versus poison or die.", Brackets("save vs poison; fail: die")),
        (
            "Save vs paralysis +2 or die in 1d6 turns.",
            Brackets("save vs paralysis at +2; fail: dies in 1d6 turns unless treated"),
        ),
        ("It opens on 1-2 on 1d6.", Chance(2, 6)),
        ("A 2-in-6 chance.", Chance(2, 6)),
        ("There is a 25% chance of rain.", Chance(25, 100)),
        ("Drinking heals 1d6 damage.", Roll("1d6")),
    ],
)
def test_perils_and_dice(text, offer):
    assert [each for _, each in read(text)] == [offer]
    if isinstance(offer, Brackets):
        assert read_rule(f"[{offer.words}]").could_kill


@pytest.mark.parametrize(
    ("text", "gp", "things"),
    [
        ("A chest holds 200 copper, 60 silver, and 22 electrum pieces.", 19, []),
        ("On the altar sits a golden idol with jet eyes worth 1,500 gp.", 1500, ["Golden idol"]),
        ("Four **lamps** with oil, 50gp each.", 200, ["Lamps"]),
        ("An old **throne**, elven work, 500gp.", 500, ["Old throne"]),
        ("The **2 chests** contain 2000gp each.", 4000, []),
        ("There are three 50 gp gems and 200 gp worth of furs.", 350, ["Gems", "Furs"]),
        ("- **Tapestry**: It shows a hunt. Worth 250gp.", 250, ["Tapestry"]),
        ("Treasure: 1000 cp; Jet (110 gp); hoard total 120 gp.", 120, ["Jet"]),
        ("There are 6 pearls worth a total of 90 gp.", 90, ["6 pearls"]),
        ("It holds three gems (100 gp, 50 gp and 10 gp).", 160, ["Gems"] * 3),
        ("A sack (40 gp) hangs here.", 40, []),
        ("It holds 30 gp, a brass key, and a pearl (value 9 gp).", 39, ["Pearl"]),
    ],
)
def test_treasure_is_read_with_no_question_left(text, gp, things):
    ((_, treasure),) = read(text)
    hoard = read_hoard(treasure.lines)
    assert (hoard.xp, [each.name for each in hoard.valuables]) == (gp, things)


def test_each_line_of_a_list_gives_the_whole_hoard():
    spots = spots_in("Treasure:\n- 300 gp\n- Ruby (500 gp)\n- Silver comb, 25 gp", KNOWN)
    assert [spot.words for spot in spots] == ["300 gp", "Ruby (500 gp)", "Silver comb, 25 gp"]
    assert len({spot.mark for spot in spots}) == 1
    assert read_hoard(spots[0].offer.lines).xp == 825


def test_what_is_listed_with_coins_goes_with_them():
    ((_, found),) = read("Inside are 12 sp, a brass key, a *potion of healing* and a sword +1.")
    assert found.lines == ("12 sp", "a brass key", "a potion of healing", "a sword +1")


@pytest.mark.parametrize(
    "thing",
    [
        "a potion of healing (really poison)",
        "a ring of protection +1 (cursed)",
        "a gem worth 100 gp (actually glass, worth 1 gp)",
        "a cursed sword -1",
        "a staff of snakes (12 charges)",
        "a scroll of 3 spells (sleep, light, web)",
    ],
)
def test_a_thing_keeps_the_words_that_say_what_it_is(thing):
    ((_, found),) = read(f"Inside are {thing} and 20 sp.")
    assert found.lines == (thing, "20 sp")


@pytest.mark.parametrize("charges", [" (7 charges)", " with 7 charges", ", 7 charges left"])
def test_a_wand_keeps_its_charges(charges):
    ((_, found),) = read(f"Inside are a wand of cold{charges} and a sword +1.")
    assert found.lines == (f"a wand of cold{charges}", "a sword +1")
    assert read("Here is a sword +1, +2 vs. undead.")[0][1].lines == ("a sword +1, +2 vs. undead",)


@pytest.mark.parametrize(
    "text",
    [
        "A statue of a minotaur stands over 3 goblin corpses and two dead orcs.",
        "A mural depicts a red dragon. The ogre's club is here. A troll mask hangs on a nail.",
        "A shadow falls on a medium chest. If you are not an orc, it stinks.",
        "The innkeeper charges 5 sp for a bed, or 2 gp per week. Play for 10gp.",
        "5 gp, a night's lodging",
        "The room is 20 x 30 feet, with 3 gold rings painted 10 in 60 apart.",
        "The door has AC 5 and 20 hp. If they save the prisoner, she will save them.",
        "AC 5 [14], [an aside], \\[die\\], [3 orcs](http://a.example/2d6), `1d6`",
        "```\n3 orcs, 50 gp\n```",
        "A fountain is decorated with six gargoyles.",
        "Rumors fly. See 9.",
    ],
)
def test_words_that_offer_nothing(text):
    assert read(text) == []


def test_brackets_say_it_outright():
    text = "[[ogre]] [[5|the well]] [[2d6]] [[9 gp]] [[saltby]] [[Nowhere]] [take 1d4 damage]"
    assert read(text) == [
        ("ogre", Foes("Ogre")),
        ("the well", Link("room", "five")),
        ("2d6", Roll("2d6")),
        ("9 gp", Treasure(("9 gp",))),
        ("saltby", Link("page", "p")),
        ("take 1d4 damage", Brackets("take 1d4 damage")),
    ]


def test_a_mark_outlasts_an_edit_and_tells_two_heaps_apart():
    def marks(text):
        return [spot.mark for spot in spots_in(text, KNOWN)]

    before = marks("3 orcs guard 50 gp. Under a stone is 50 gp.")
    assert len(set(before)) == 3
    assert marks("It is dark. **Three orcs** sit on 50gp. In a hole is 50 gp.") == before


WORDS = (
    "3~0~two~a~an~the~2d6~0d0~d%~999d999~1-4~9-1~orcs~troll~slug~AC~HD~hp~ML~5~gp~worth~each~and~of"
    "~save vs~poison~or~die~take~damage~for half~in 6~room~#5~Saltby~potion of~sword +1~x~turns"
    "~**~*~_~(~)~[~]~[[~]]~,~.~:~;~|~`~```~>~#~-~\\~½~İ~ß~٣~\0~\ufffc~\U000f0001~%%"
    "~\n~\n\n~\r\n~\t~AC 5, HD 2~asleep for"
)
PIECES = WORDS.split("~")


def jumble(random, pieces):
    return "".join(random.choice(PIECES) + random.choice(("", " ", " ")) for _ in range(pieces))


def test_any_text_gives_spots_in_order_and_apart():
    for seed in range(300):
        text, after = jumble(Random(seed), 40), 0
        for spot in spots_in(text, KNOWN):
            assert after <= spot.start < spot.end <= len(text), text
            after = spot.end


def test_a_room_has_only_so_many_buttons():
    assert len(spots_in("Roll 1d6. " * 2000, KNOWN)) == MOST_SPOTS
