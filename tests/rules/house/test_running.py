import json
from itertools import product
from random import Random

import pytest

from rules.dice import TypedDice
from rules.house import happenings as h
from rules.house import questions as q
from rules.house.facts import Event, Occasion
from rules.house.reading import read_rule
from rules.house.running import applies, resume, standing, start
from rules.house.table_of_wounds import table_of_wounds
from rules.options import Ruleset
from rules.refusal import Refusal
from rules.time import DAY, TURN, WEEK
from tests.rules.house.world import World, played_out

BUTTON = "Button for a PC\n"
SWORD = {"foe": "orc", "dice": "1d8", "faces": (3,), "details": {"damage": 5}}


def brief(made):
    """Each effect as its kind, whom it befalls, its name and its number."""
    said = []
    for each in made:
        if isinstance(each, h.Effect):
            parts = (getattr(p, "rounds", p) for k, p in vars(each).items() if k != "is_named")
            told = (getattr(p, "total", p) for p in parts)
            said.append(
                " ".join([type(each).__name__, *(str(p) for p in told if p or str(p) == "0")])
            )
    return said


@pytest.mark.parametrize(
    ("words", "faces", "expected"),
    [
        ("heal 1d6 per level", [4, 1, 2], ["Heal bran 7"]),
        ("heal 1d6 x level", [4], ["Heal bran 12"]),
        ("heal 2-8", [1, 4], ["Heal bran 5"]),
        ("heal one hit die", [8], ["Heal bran 8"]),
        ("heal 2d6, up to level", [4, 4], ["Heal bran 3"]),
        ("heal 2d6 but not above max HP - 1", [6, 6], ["Heal bran 9"]),
        ("heal fully", [], ["Heal bran 10"]),
        ("lose 1d6 hit points", [2], ["Damage bran 2"]),
        ("take (level)d4 fire damage", [1, 2, 3], ["Damage bran 6 fire"]),
        ("take 1d6! damage", [6, 2], ["Damage bran 8"]),
        ("take 1d4 - 3 damage", [1], ["Damage bran 0"]),
        ("take 4 damage, if HP < 7: die", [], ["Damage bran 4", "Kill bran"]),
        ("HP = HP - 12", [], ["SetHP bran -2"]),
        ("gain 1d4+2 x 10 gp", [1], ["Change bran gp 30"]),
        ("gain 1 + level / 2 XP", [], ["Change bran xp 2"]),
        ("gain half level rounded up XP", [], ["Change bran xp 2"]),
        ("lose 10% of your XP", [], ["Change bran xp -500"]),
        ("lose 9,000 XP", [], ["Change bran xp -5000"]),
        ("lose all money", [], ["Change bran gp -500", "Change bran cp -50"]),
        ("if XP >= 1000 and XP < 5001: CHA -1", [], ["Change bran cha -1"]),
        ("roll 3d6 as New, if New > STR: STR = New", [6, 6, 5], ["Change bran str 4"]),
        (
            "gain 2 Stress, lose 3 Stress",
            [],
            ["SetCounter bran Stress 2 0", "SetCounter bran Stress 0 2"],
        ),
        ('gain 2 "Gold teeth"', [], ["ChangeItem bran Gold teeth 2"]),
        ("if level 1-2: heal 1; if level 3+: heal 2; if level 3: heal 3", [], ["Heal bran 2"]),
        ("roll 1d6; 1-2: heal 1; 3-4: heal 2; else: heal 3", [4], ["Heal bran 2"]),
        ("2 in 6: heal 1; else: heal 2", [3], ["Heal bran 2"]),
        ("roll 3d6, if doubles: heal dice showing 4+", [5, 2, 5], ["Heal bran 2"]),
        ("2 times: heal 1d4", [1, 2], ["Heal bran 1", "Heal bran 2"]),
        ("heal 1, stop, heal 2", [], ["Heal bran 1"]),
        ("a random foe takes 2 damage", [3], ["Damage orc 2 2"]),
        ("the party: gain 5 XP", [], ["Change bran xp 5", "Change mira xp 5"]),
        ("1d6 HD of foes: flee", [5], ["Do orc flee", "Do orc 2 flee"]),
        ("each foe that has HD 4+: flee", [], ["Do ogre flee"]),
        ("out 2d6 turns", [1, 2], [f"AddCondition bran Knocked out {3 * TURN} unconscious"]),
        ("Flying 1 day", [], [f"AddCondition bran Flying {DAY}"]),
        ('wound "Gash" -1 for 1d4 weeks', [2], [f"AddWound bran Gash {2 * WEEK} -1"]),
        ("light for 12 turns", [], [f"Light bran {12 * TURN}"]),
        ("1 turn passes", [], [f"PassTime {TURN}"]),
    ],
)
def test_effects(words, faces, expected):
    assert brief(World().play(f"{BUTTON}[{words}]", *faces)) == expected


@pytest.mark.parametrize(
    ("words", "faces", "damage"),
    [
        ("no damage", [], 0),
        ("double damage", [], 10),
        ("half damage, rounded up", [], 3),
        ("+2 damage, damage x 3", [], 21),
        ("1d6 extra damage", [6], 11),
        ("reduce damage by 9", [], 0),
        ("maximum damage", [], 10),
        ("re-roll", [1], 3),
        ("roll damage twice", [7], 12),
        ("roll twice and keep the better", [2], 5),
        ("roll twice and keep the better", [7], 9),
        ("roll twice and keep the worse", [2], 4),
        ("roll 1d4 instead", [4], 6),
    ],
)
def test_changing_a_blow_keeps_what_was_added_to_its_dice(words, faces, damage):
    assert World().play(f"When a PC hits\n[{words}]", *faces, **SWORD)[-1].amount.total == damage


def test_only_a_top_face_explodes():
    rule, top = (
        "When a PC hits\n[damage explodes]",
        SWORD | {"faces": (8,), "details": {"damage": 9}},
    )
    assert World().play(rule, **SWORD) == []
    assert brief(World().play(rule, 8, 2, **top)) == ["SetDamage 19"]


@pytest.mark.parametrize(("tag", "kept"), [("save", 15), ("check", 9)])
def test_the_better_roll_of_a_check_is_the_lower(tag, kept):
    rule = "When a PC rolls a d20\n[roll twice and keep the better]"
    assert brief(World().play(rule, 15, tags=(tag,), details={"natural": 9})) == [f"SetRoll {kept}"]


def test_a_save_waits_and_then_takes_its_branch_and_what_follows():
    world = World()
    (waiting,) = world.play(f"{BUTTON}[save vs poison at -level; pass: heal 1; fail: die] [heal 2]")
    assert (waiting.question, waiting.could_kill) == (q.Save("bran", "poison", -3), True)
    assert brief(world.answer(waiting, True)) == ["Heal bran 1", "Heal bran 2"]
    assert brief(world.answer(waiting, False)) == ["Kill bran", "Heal bran 2"]


def test_each_of_several_targets_saves_apart_for_half_of_one_roll():
    world = World("ogre immune fire")
    rule = "When cast\n[roll 2d6 as Blast]"
    rule += "[each target takes Blast fire damage, save vs spells for half]"
    _, *waits = world.play(rule, 5, 4, targets=("orc", "mira", "ogre"))
    assert [(each.question.who, each.holds) for each in waits] == [
        (who, False) for who in ("orc", "mira", "ogre")
    ]
    assert brief(world.answer(waits[1], True)) == ["Damage mira 4 fire"]
    assert brief(world.answer(waits[0], False)) == ["Damage orc 9 fire"]
    assert world.answer(waits[2], False) == [h.Cannot("ogre", "Ogre is immune.")]


def test_a_rule_with_no_targets_asks_for_them():
    world = World()
    (waiting,) = world.play("When cast\n[each target heals caster level]")
    assert brief(world.answer(waiting, ["orc", "mira"])) == ["Heal orc 3", "Heal mira 3"]
    with pytest.raises(Refusal, match="Pick from 1 to 5"):
        world.answer(waiting, ["a stranger"])


def test_a_table_rolled_for_nobody_asks_who_it_befalls():
    world = World()
    _, waiting = world.play("Roll 1d2\n1 Rocks. [take 1d6 damage, prone]\n2 Dust.", 1, who="")
    assert brief(world.answer(waiting, ["mira"], 4)) == ["Damage mira 4", "AddCondition mira Prone"]


def test_a_passing_loss_comes_back_as_it_was_rolled():
    world = World()
    lost, waiting, healed = world.play(f"{BUTTON}[lose 1d4 STR for 8 turns] [heal 1]", 3)
    assert (lost.by.total, healed.amount.total, waiting.holds) == (-3, 1, False)
    assert waiting.question.lasting.rounds.total == 8 * TURN
    assert brief(world.answer(waiting, None)) == ["Change bran str 3"]


def test_a_number_is_kept_within_its_range():
    world = World()
    (waiting,) = world.play(
        f'{BUTTON}Ask "Gift?" as Gift from 1 to gp\n[pay Gift gp, gain Gift x 2 XP]'
    )
    assert waiting.question == q.AskNumber("bran", "Gift?", 1, 500)
    assert brief(world.answer(waiting, 7)) == ["Change bran gp -7", "Change bran xp 14"]
    with pytest.raises(Refusal, match="from 1 to 500"):
        world.answer(waiting, 501)


def test_a_price_that_cannot_be_paid_stops_the_rule_and_costs_no_use():
    made = World().play("Button for a PC, once a week\n[pay 501 gp, gain 501 XP]")
    assert made == [h.Cannot("bran", "Bran has less than 501 gp.")]


def test_an_offer_counts_only_when_taken_and_needs_its_price():
    rule = 'When a PC is hit, once a fight\nOffer "Shield?" [lose shield, no damage]'
    assert World().play(rule, **SWORD) == []
    world = World("wields shield")
    (waiting,) = world.play(rule, **SWORD)
    assert world.answer(waiting, False) == []
    used, *effects = world.answer(waiting, True)
    assert (used, brief(effects)) == (h.Used("bran"), ["ChangeItem bran shield -1", "SetDamage 0"])


def test_a_limit_is_counted_once_in_a_run_that_waits():
    world = World()
    used, waiting = world.play("Button for a PC, once a day\n[check STR; pass: heal 1]")
    assert used == h.Used("bran")
    assert h.Used("bran") not in world.answer(waiting, True)


def test_a_limit_can_be_a_value():
    rule, occasion = (
        read_rule("When a PC hits, level times a day\n[heal 1]"),
        Occasion(Event.HITS, "bran"),
    )
    assert [applies(rule, occasion, World(), used) for used in (2, 3)] == [True, False]


def test_a_usage_die_shrinks_until_it_is_gone():
    world, rule = World(), f"{BUTTON}Oats starts at d6\nRoll Oats\n1-2 [shrink Oats]\n3+ Plenty"
    sizes = [
        (made[0].rolled.dice[0].sides, brief(made))
        for made in (world.play(rule, n) for n in (5, 2, 1))
    ]
    assert sizes == [
        (6, []),
        (6, ["SetCounter bran Oats 4 6 True"]),
        (4, ["SetCounter bran Oats 0 4 True"]),
    ]
    assert world.play(rule) == [h.Cannot("bran", "The Oats die is gone.")]


def test_a_called_table_takes_a_modifier_and_is_kept_while_it_waits():
    world = World(tables="# Woes\nRoll 1d4\n1-3 Little\n4 2d6 rats [check DEX; fail: heal 1]")
    threw, waiting = world.play(f"{BUTTON}[roll on the Woes table at +level] [heal 2]", 3, 6, 1)
    assert (threw.rolled.total, threw.text) == (6, "7 rats")
    assert brief(World().answer(waiting, False)) == ["Heal bran 1", "Heal bran 2"]


def test_a_secret_roll_and_its_row_use_the_secret_dice():
    rule = read_rule('Each dungeon turn\nRoll 1d2 in secret\n1 ["Psst", roll 1d4 as Far]\n2 No')
    made = list(start(rule, Occasion(Event.TURN), World(), TypedDice([]), TypedDice([1, 3])))
    assert [each.secret for each in made] == [True, True, True]


def test_standing_modifiers_and_immunities():
    rule = read_rule("Always\n[if STR 13-15: +100 load; else: +1 load] [+5% XP, immune to fear]")
    assert standing(rule, "bran", World()) == h.Standing({"load": 100, "xp_percent": 5}, ("fear",))


def test_a_standing_rule_that_depends_on_the_foe_joins_the_roll_and_the_blow():
    rule, world = "Always, against undead\n[+1 to attack and damage]", World("orc is undead")
    assert (read_rule(rule).hears, read_rule(rule).modifies) == ({Event.ROLLS, Event.HITS}, set())
    assert world.play(rule, event=Event.ROLLS, foe="orc", tags=("attack",)) == [h.AddToRoll(1)]
    assert world.play(rule, event=Event.ROLLS, foe="orc", tags=("save",)) == []
    assert brief(world.play(rule, event=Event.HITS, **SWORD)) == ["SetDamage 6"]
    assert World().play(rule, event=Event.HITS, **SWORD) == []


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("[roll Loop]", "deep"),
        ("[999 times: heal 1]", "500 steps"),
        ("[in 1 round: roll Loop] [in 1 round: roll Loop]", "waiting"),
        ("[each foe: roll Loop]", "deep"),
        ("[save vs death; pass: roll Loop; fail: roll Loop]", "deep"),
    ],
)
def test_a_runaway_is_stopped_and_named(words, reason):
    made = played_out(read_rule(f"# Loop\n{BUTTON}{words}"), Random(0))
    assert "“Loop”" in made[-1].reason
    assert reason in made[-1].reason
    assert len(made) < 600


# As it was first stored. It must go on from the same step in every later release.
STORED = r"""{"title": "Old", "rules": [{"title": "Old", "table": false, "text":
"When a PC is hit\nRoll 1d6 as Bad\n1-3 No\n4-6 [heal 9, save vs death; fail: take Bad] [half]"
}], "occasion": {"event": "is_hit", "who": "bran", "foe": "orc", "targets": [],
"details": {"damage": 8}, "tags": ["melee"], "thing": "", "dice": "", "faces": []},
"frames": [
{"rule": 0, "table": "", "path": [], "at": 1, "who": "bran", "secret": false,
"repeats": 0, "modifier": 0},
{"rule": 0, "table": "", "path": [0, 1], "at": 2, "who": "bran", "secret": false,
"repeats": 0, "modifier": 0}
], "memory": {"names": {"bad": 5}, "rows": {"bad": ""}, "result": 5, "dice": [[6, 5]], "wound": ""},
"steps": 3, "aside": 100, "used": true, "question": {"kind": "save"}}"""


def test_a_stored_place_still_resumes():
    made = resume(json.loads(STORED), False, World(), TypedDice([]))
    assert brief(made) == ["Damage bran 5", "SetDamage 4"]


@pytest.mark.parametrize(("helm", "helm_saves"), list(product([True, False], repeat=2)))
def test_the_table_of_wounds_gives_the_published_results(helm, helm_saves):
    rules = Ruleset(helm_saves_head=helm_saves)
    rule, world = read_rule(table_of_wounds(rules)), World(*["wields helm"] * helm, wound_rolls=1)

    def suffered(face, place):
        faces = [face, *[place] * (6 <= face <= 9), *[2] * 9]
        return brief(start(rule, Occasion(Event.DROPS, "bran"), world, TypedDice(faces)))

    def fatal(name):
        return [
            f"AddWound bran {name} {6 * WEEK} 0 True",
            f"KillUnlessTreated bran {2 * TURN} {name}",
        ]

    def out(rounds):
        return f"AddCondition bran Knocked out {rounds} unconscious"

    assert suffered(1, 0) == ["Kill bran True A Grisly Death"]
    assert suffered(3, 0) == ["Kill bran Killed outright"]
    assert suffered(4, 0) == fatal("Fatal Wound")
    assert suffered(6, 3) == [out(6), f"AddWound bran Mangled left arm {6 * WEEK} -2"]
    assert suffered(8, 2) == [out(4), f"AddWound bran Broken bone in the chest {6 * WEEK} -1"]
    assert suffered(9, 6) == [out(4), f"AddWound bran Broken right leg {6 * WEEK} -1"]
    kept = [out(6), f"AddWound bran Mangled head {6 * WEEK} -2"]
    assert suffered(7, 1) == (kept if helm and helm_saves else fatal("Fatal Wound to the head"))
    assert suffered(10, 0) == [out(4)]
