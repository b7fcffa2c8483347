import subprocess
import sys
from fractions import Fraction
from itertools import product

import pytest

from rules.house.brackets import as_text
from rules.house.facts import Event
from rules.house.odds import odds_of
from rules.house.readback import read_back
from rules.house.reading import read_rule, read_rules
from rules.house.rule import BuiltIn, Unreadable
from rules.notation import read_dice
from rules.random_tables import read_table

SCARS = """\
# Old scars
When a PC drops to 0 HP
Roll 1d10 + damage past 0
3 or less  Only winded. [HP = 1, out 1d6 x 2 rounds]
4-8  [roll Where] [if head and no helm: die; else: wound "Gash" -1 for 2d4 weeks]
9+  Bleeding out. [dies in 1d6 turns unless treated]
## Where
1 head
2-6 body"""
MARKDOWN = """\
# **Old scars**

> *When a PC drops to 0 HP:*

**Roll 1d10 + damage past 0**

| d10 | Result |
|---|---|
| **3 or less** | Only winded. [HP = 1, out 1d6 × 2 rounds] |
| 4–8 | [roll *Where*] [if head and no helm: die; else: wound “Gash” −1 for 2d4 weeks] |
| 9+ | Bleeding out. `[dies in 1d6 turns unless treated]` |

### Where (d6)
- 1: head
- 2—6: body
"""


def said(text):
    return read_back(read_rule(text)).text


def test_it_is_read_back_with_its_odds():
    assert said(SCARS).splitlines() == [
        "When a PC drops to 0 HP, or is hurt again there, in place of the 0 HP rule.",
        "Roll 1d10 + damage past 0 (the odds are for the dice alone).",
        "  3 or less (3/10, 30%): “Only winded.” HP becomes 1, then become “Knocked out” "
        "(unconscious) for 1d6 × 2 rounds.",
        "  4–8 (1/2, 50%):",
        "    Roll on “Where”.",
        "    If “head” applies and they do not have a helm: die.",
        "    Otherwise: take the wound “Gash” at −1 for 2d4 weeks.",
        "  9+ (1/5, 20%): “Bleeding out.” Die in 1d6 turns unless treated.",
        "The table “Where”:",
        "  Roll 1d6.",
        "    1 (1/6, 16.7%): “head”",
        "    2–6 (5/6, 83.3%): “body”",
    ]


@pytest.mark.parametrize(
    "typed",
    [
        MARKDOWN,
        SCARS.upper(),
        SCARS.replace("\n", "\r\n\r\n"),
        SCARS.replace("  ", "\t").replace(" ", "\xa0"),
        SCARS.replace('"', "'").replace(" x ", "*"),
        SCARS.replace("# Old", "Old"),
        SCARS.replace("winded. ", "winded.\n    "),
        f"\ufeff```\n<!-- a note\non two lines -->\n{SCARS}\n```",
    ],
)
def test_how_it_was_typed_makes_no_difference(typed):
    (rule,) = read_rules(typed)
    assert (rule.title.lower(), said(typed).lower()) == ("old scars", said(SCARS).lower())


@pytest.mark.parametrize(
    "ways",
    [
        "When a PC drops to 0 HP | Whenever a character is reduced to zero hit points"
        " | If a PC falls to 0 hp or less: | At 0 HP",
        "When a PC rolls a natural 1 to attack | When a PC rolls a 1 to hit"
        " | When a PC rolls a nat 1 on an attack roll | When a PC fumbles",
        "When a fight ends, for a PC | After a fight, for each PC"
        " | At the end of combat, for every PC",
        "Each morning, for a PC | Every day for each character | At dawn, for a PC",
        "Button for a PC, in town, once a week | Button for PCs (only in town; once per week)"
        " | Button for a PC\nOnly if in town\nOnce a week | Once a week, for a PC in town",
        "When a fighter fells a foe in melee | When a fighter kills an enemy with a melee attack",
        "When a PC hits a foe of 1 HD or less | When a PC hits a monster with at most 1 hit dice",
        "When a PC hits a prone foe | When a PC hits a foe who is prone"
        " | When a PC hits, if the foe is prone",
        "After a fight, for a wounded PC | After a fight, for a PC who is hurt"
        " | After a fight, for a PC, if hurt",
        "Each round, for a PC at 0 HP | Each round, for a dying PC"
        " | Each round, for a PC with 0 HP or less",
        "Button for an unarmored fighter | Button for fighters without armor",
        "Button for rangers | Button for a ranger",
        "When a PC takes 10 or more damage | When a PC takes damage, if damage is 10 or more",
        "When a PC reaches level 9 | When a PC gains a level, if level is 9",
        "When a PC casts a spell of level 3+ | When a PC casts a spell, if spell level is 3+",
        'When a PC drinks a potion | When a PC uses "Potion"',
        "When a PC hits, unless with a bow | When a PC hits not with a bow",
        "When a PC is hit by a critical | When a PC is hit with a natural 20",
        "Each hour, for a PC | Every 6 turns, for a PC",
        "When a PC with Taint 5 or more fails a save | When a PC with 5+ Taint fails a save"
        " | When a PC whose Taint is 5 or more fails a save",
        "Button for a PC with Taint at least 1 | Button for a PC, if Taint is at least 1",
        "When a PC attacks and rolls a 1 | When a PC attacks with a natural 1",
        "When a dying PC is healed | When a PC at 0 HP is healed",
        "When a PC hits, if no shield or helm | When a PC without a shield or a helm hits",
        "When a PC dies, if not dwarf or elf or thief"
        " | When a PC dies, unless dwarf or elf or thief",
        "When a PC hits on a 20 | When a PC scores a critical hit",
        "When a PC rolls a 1 for HP | When a PC rolls a hit die, if natural roll is 1",
    ],
)
def test_a_trigger_can_be_said_in_many_ways(ways):
    assert len({said(f"{way}\n[heal 1]") for way in ways.split(" | ")}) == 1


@pytest.mark.parametrize(
    "ways",
    [
        "[save vs death; fail: die] | [Save versus death ray or die]"
        " | [save vs. death, on a failure: dead]"
        " | [make a saving throw against death] [if failed: you are killed]"
        " | [save vs death]\nFail: [die]",
        "[heal 1d6] | [regain 1d6 hit points] | [gain d6 HP] | [+1d6 HP] | [recover 1-6 hp.]",
        "[take 1d6 damage] | [1d6 damage] | [suffer 1d6 points of damage] | [lose 1d6 HP]",
        "[lose 1 CON] | [CON -1] | [-1 Constitution] | [lose one point of CON]",
        "[out 1 turn] | [unconscious for a turn] | [knocked out for one turn]",
        "[check STR at -2] | [STR check -2]"
        " | [make a Strength check with -2] | [roll under STR -2]",
        "[if HP < 5: die] | [if HP is 4 or less then die] | [die if hp<5]",
        '[offer "Go?": heal 1] | Offer "Go?" [heal 1] | Offer “Go?”\n[heal 1]',
        '[choose "A": heal 1; "B": die] | Choose\n"A" [heal 1]\n"B" [die]'
        " | Choose:\n- A [heal 1]\n- B [die]",
        "[-2 to attack and saves for 1 day] | [attacks and saves -2 for a day]"
        " | [-2 to hit, -2 saving throws for 1 day]",
        "[lose 2 STR] | [reduce STR by 2] | [STR is reduced by 2]",
        "[lose weapon] | [your weapon breaks] | [the weapon is destroyed]",
        "[if no helm: die] | [if no helm, die] | [unless with a helm: die]",
        "[if not prone, die] | [unless prone: die]",
        "[if the target is undead: die] | [if the target is undead then die]",
        "[roll 1d6, 1-2: die, 3-6: heal 1] | [roll 1d6; 1-2: die; 3-6: heal 1]",
        "[check CON. If it fails, die] | [check CON] [if you fail, you die] | [check CON or die]",
        "[if the foe is a dragon or a giant: die]"
        " | [if the foe is a dragon or the foe is a giant: die]",
        "[if the foe is prone and stunned: die]"
        " | [if the foe is prone and the foe is stunned: die]",
        "[if the foe is not undead or a golem: die] | [unless the foe is undead or a golem: die]",
        "[immune to fire, immune to poison, immune to sleep] | [immune to fire, poison and sleep]",
        "[no longer poisoned, no longer diseased] | [cure poison and disease]"
        " | [no longer poisoned or diseased]",
        "[1 ally heals 1] | [an ally heals 1] | [heal 1 to an ally] | [someone else heals 1]",
        "[gain 1 Luck, max 3] | [gain 1 Luck up to 3] | [gain (lower of 1 and (3 - Luck)) Luck]",
        "[roll 1d6, heal that much] | [roll 1d6, heal the result]",
        "[helpless for 3 rounds] | [can't act for the next 3 rounds]",
        "[Stress = 0] | [reset Stress]",
        "[roll 1d6] | [roll a d6]",
        "[roll twice on Mishaps] | [roll on Mishaps twice]",
        "[kill the foe] | [the foe dies]",
        "[1 in 6: die] | [1-in-6 chance to die] | [1 in 6 chance you die]",
        "[50%: the foe flees] | [50% chance the foe flees]",
        "[roll 1d6; 1-2: lose weapon] | [roll 1d6; on 1-2: weapon breaks]"
        " | [roll 1d6, on a 1-2 the weapon breaks]",
        "[stunned 1 round, prone 1 round] | [stunned and prone for 1 round]",
        "[the foe is dazed 1 turn and sick 1 turn] | [the foe is dazed and sick for 1 turn]",
        "[lose 2 STR for 1 day, lose 2 DEX for 1 day] | [lose 2 STR and 2 DEX for 1 day]"
        " | [lose 2 STR and DEX for 1 day]",
        "[lose shield, lose helm] | [lose shield and helm]",
        "[pay level gp] | [pay gp equal to level] | [pay level in gp]",
        "[gain level Stress] | [gain Stress equal to level]",
        "[take 2d6 damage, save vs poison for half] | [take 2d6 damage (save vs poison for half)]"
        " | [save vs poison or take 2d6 damage, half on a success]",
        "[the foe takes 1 damage and saves vs poison or dies]"
        " | [the foe takes 1 damage, save vs poison or die]",
        "[each PC with no helm dies] | [each PC without a helm dies]",
        "[heal 2d4 per level] | [heal (level x 2)d4]",
        "[if the foe is prone, heal 1] | [if the foe is prone: heal 1]",
    ],
)
def test_a_step_can_be_said_in_many_ways(ways):
    readings = {way: said(f"Button for a PC\n{way}") for way in ways.split(" | ")}
    assert len(set(readings.values())) == 1, readings


@pytest.mark.parametrize(
    ("text", "event", "replaces"),
    [
        ("When a PC rolls a natural 20 to attack [double damage]", Event.HITS, None),
        ("When a PC rolls a natural 20 to attack [heal 1]", Event.ROLLED, None),
        ("When a PC attacks a prone foe [+2 to hit, +1 to damage]", Event.ALWAYS, None),
        ("When a PC drops to 5 HP or less [flee]", Event.IS_HURT, None),
        ("When a PC misses [re-roll]", Event.ROLLS, None),
        ("When a PC is hit, before damage is rolled [no damage]", Event.WILL_BE_HIT, None),
        ("When a PC drops to 0 HP [gain 1 Stress]", Event.DROPS, None),
        ("When a PC drops to 0 HP [die]", Event.DROPS, BuiltIn.ZERO_HP),
        ("When a PC drops to 0 HP, as well as the 0 HP rule [die]", Event.DROPS, None),
        ("In place of the wandering check [encounter]", Event.TURN, BuiltIn.WANDERING),
        ("Spears set against a charge do double damage.", Event.TABLE, None),
    ],
)
def test_when_it_runs(text, event, replaces):
    assert (read_rule(text).event, read_rule(text).replaces) == (event, replaces)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("[heel 1d6]", "“heel” is not understood. The nearest known word is “heal”."),
        ("[save vs posion]", "nearest known word is “poison”"),
        ("[stuned 1 round]", "nearest known word is “stunned”"),
        ("[lose 1 COM]", "nearest known word is “con”"),
        ("[if levle > 2: die]", "nearest known word is “level”"),
        ("[save vs death; fial: die]", "nearest known word is “fail”"),
        ("Roll 1d10 + damge past 0", "nearest known word is “damage”"),
        ("Roll 1d6 in secrt", "nearest known word is “secret”"),
        ("[heal]", "ends too soon. Write it like"),
        ("[go last in the next round]", "Write it like “act last next round”"),
        ("[heal 1d6 + 1 per level]", "could mean two things"),
        ("[save vs death with advantage]", "“advantage” is out of place"),
        ("[-2 to missile attacks]", "No blow or d20"),
        ("[roll a d6 as Zeal, heal Zeal x]", "ends too soon"),
        ("[heal 1d6", "not closed"),
        ("[if fed: [heal 1]]", "never nest"),
        ('[gain "Rope]', "quotation mark"),
        ("[fail: die]", "no save or check before it"),
        ("[heal 9999999]", "at most 1,000,000"),
        ("[heal 999d6]", "at most 200 dice"),
        ("[" + "heal 1, " * 50 + "]", "At most 120 words"),
        ("[" + "if fed: " * 25 + "die]", "20 deep"),
        ("# Another", "second rule"),
    ],
)
def test_a_fault_is_refused_with_its_line(line, reason):
    with pytest.raises(Unreadable, match=r"^Line 4: ") as refused:
        read_rule(f"# Mine\nButton for a PC\n\n{line}")
    assert reason in refused.value.reason


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Each day [if natural roll > 5: die]", "No blow or d20"),
        ("When a PC drops to 0 HP [-2 to attack with a bow]", "No blow or d20"),
        ("Wehn a PC dies [heal 1]", "nearest known word is “when”"),
        ("When a figther hits [heal 1]", "nearest known word is “fighter”"),
        ("When a PC sneezes [heal 1]", "“sneezes” is not understood"),
        ("Button [double damage]", "Only a rule about a blow"),
        ("When a PC drops to -10 HP [die]", "damage past 0"),
        ("Before a PC rolls a d20 [roll 1d30 instead]", "Write it like"),
        ("When another PC dies [gain 1 Stress]", "“another” is out of place"),
        ("When a PC rolls a 20 on a save [no damage]", "Only a rule about a blow"),
        ("When a PC takes damage [reduce damage by 1]", "Only a rule about a blow"),
        ("When a PC attacks, once a day [+2 to hit and damage]", "both the d20 and the damage"),
        ("Always [heal 1]", "only modifiers"),
        ("Button [+2 to saves vs poison]", "No blow or d20 is under way"),
        ("When a PC is killed by a sword [heal 1]", "“sword” is out of place"),
        ("Each morning, in place of the wandering check", "Each dungeon turn"),
        ("When a PC is hit before damage [half damage]", "no damage"),
    ],
)
def test_a_trigger_that_cannot_work_is_refused(text, reason):
    with pytest.raises(Unreadable, match=reason):
        read_rule(text)


@pytest.mark.parametrize(
    ("doubtful", "warning", "plain"),
    [
        ("When a PC hits [1d6 fire damage]", "the attacker", "When a PC hits [you take 1d6]"),
        ("When a PC hits [+1 to attack]", "too late", "When a PC hits [+1 to attack for 1 turn]"),
        ("When a PC kills [heal HD]", "“HD” is the attacker's", "When a PC kills [heal your HD]"),
        ("Button [sick 1 day, -2 to hit]", "span last", "Button [sick, -2 to hit for 1 day]"),
        ("Button [heal spell level]", "counts as 0", "When a PC casts [heal spell level]"),
        ("When a PC is created [+1d4 HP]", "This heals", "When a PC is created [+1d4 max HP]"),
        (
            "Button for the GM [each target gains 1 Stress] [if Stress > 4: flee]",
            "the whole party's",
            "Button for the GM [each target: gain 1 Stress, if Stress > 4: flee]",
        ),
    ],
)
def test_what_is_unlikely_to_be_meant_is_warned_of(doubtful, warning, plain):
    (given,) = read_back(read_rule(doubtful)).warnings
    assert warning in given
    assert read_back(read_rule(plain)).warnings == ()


def test_a_value_can_be_added_to_one_kind_of_roll():
    assert said("Always\n[add level to melee damage]") == said("Always\n[+level to melee damage]")
    assert said("Always\n[subtract 2 from STR checks]") == said("Always\n[-2 to STR checks]")


def test_a_blow_can_be_changed_in_many_ways():
    ways = ("damage x 2", "x2 damage", "2x damage", "damage is doubled", "double damage")
    assert len({said(f"When a PC hits\n[if critical: {way}]") for way in ways}) == 1


def test_a_rule_about_a_d20_names_it():
    when = "When a PC fumbles, in melee\n[prone]"
    assert said(when).startswith("When a PC rolls a natural 1 to attack, if it is in melee.")


def test_two_rules_for_0_hp_are_warned_of():
    rules = read_rules(f"{SCARS}\n# Grim\nWhen a PC drops to 0 HP\n[die]")
    assert read_back(rules[1], rules).warnings == (
        "“Old scars” also takes the place of the 0 HP rule, so both run.",
    )


def test_some_brackets_are_only_text():
    text = "Roll 1d2\n1 Orc, AC 5 [14], [map](https://a.test/b) [[Caves]]\n2 Sign: \\[die\\] [1]"
    (table,) = read_rule(text).steps
    assert [row for _, row in table.rows] == ["Orc, AC 5 [14], map Caves", "Sign: [die] [1]"]
    assert table.blocks == ((), ())


@pytest.mark.parametrize(
    "text",
    ["1d2 goblins\nWhen it rains [die]\nAn [open one", "d6,Monster,Number\n1-3,Orc,2\n4-6,Rat,9"],
)
def test_a_plain_table_has_the_rows_that_the_table_reader_gives(text):
    (table,), plain = read_rule(as_text(text), table=True).steps, read_table(text)
    assert (table.value, table.rows) == (plain.die, tuple((r.span, r.text) for r in plain.rows))


def test_gaps_overlaps_and_loose_ends_are_warned_of():
    text = "Button\nRoll 2d6\n2-5 [roll Mishap]\n5-8 [heal Stress]\n11-13 x\n## Mishaps\n1 a\n2 b"
    assert read_back(read_rule(text)).warnings == (
        "An overlap at 5: the earlier row is used.",
        "A gap: nothing is listed for 9–10.",
        "There is no table called “Mishap” yet. The nearest is “Mishaps”.",
        "Nothing rolls on “Mishaps”. Add [roll Mishaps] where it should.",
        "No rule sets “Stress”, so it is a counter at 0 until the GM changes it.",
    )


@pytest.mark.parametrize(
    ("dice", "sides", "total"),
    [
        ("4d6kh3", [6] * 4, lambda faces: sum(sorted(faces)[1:])),
        ("3d4kl1", [4] * 3, min),
        ("1d8-2d4", [8, 4, 4], lambda faces: faces[0] - faces[1] - faces[2]),
        ("d66", [6, 6], lambda faces: faces[0] * 10 + faces[1]),
    ],
)
def test_odds_match_a_count_of_every_throw(dice, sides, total):
    throws = [total(faces) for faces in product(*(range(1, n + 1) for n in sides))]
    assert odds_of(read_dice(dice)) == {
        n: Fraction(throws.count(n), len(throws)) for n in set(throws)
    }


def test_the_odds_of_an_exploding_die():
    odds = odds_of(read_dice("1d6!"))
    assert (odds[5], odds.get(6), odds[7], sum(odds.values())) == (
        Fraction(1, 6),
        None,
        Fraction(1, 36),
        1,
    )
    assert odds_of(read_dice("200d1000")) is None


def test_a_document_may_have_a_title_and_its_rules_lesser_headings():
    text = "# Our rules\n\n## Rest\nButton [heal 1]\n### Nap\nEach day\n[heel 2]"
    with pytest.raises(Unreadable, match="Line 7"):
        read_rules(text)
    assert [rule.title for rule in read_rules(text.replace("heel", "heal"))] == ["Rest", "Nap"]


def test_the_grammar_is_not_built_until_a_rule_is_read():
    code = "import sys, rules.house.running, rules.house.readback; sys.exit('lark' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
