from io import BytesIO

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaign.archive.restoring import restore
from campaign.characters.models import Extra, Item
from campaign.characters.sheets import sheet_for
from campaign.core.actions.corrections import remove
from campaign.house_rules.models import HouseRule
from campaign.house_rules.run import MOST_DEPTH
from campaign.house_rules.trying import try_rule
from campaign.journeys.actions.light import light
from campaign.play.actions import rolls
from campaign.play.actions.clock import pass_time
from campaign.play.actions.dying import mark_dead
from campaign.play.actions.harm import damage
from campaign.play.actions.rest import rest
from campaign.play.rolls import Ask
from rules.figures import figures
from rules.house.reading import read_rule
from rules.refusal import Refusal
from rules.time import DAY, TURN
from tests.house_rules.playing import add_rule, answer, counter, press, question, roll_save
from tests.properties.world import stored_state
from tests.support.archives import archive_of
from tests.support.table import Table

pytestmark = pytest.mark.django_db

CAROUSING = """
    # Carousing
    Button for a PC, in town, once a week
    Roll 1d6 as Spree
    [pay Spree x 100 gp, gain Spree x 100 XP]
"""


def button(table, does, who="bran", **how):
    press(table, add_rule(table, f"# Test\nButton for a PC\n{does}"), who, **how)


def sums(table, *, gm=True):
    records = table.records
    character = records.get(type(table.character("bran")), "sheetbran")
    return figures(sheet_for(records, character, gm=gm))


def runaways(table):
    return [line for line in table.log if "ran away" in line]


def test_a_button_is_on_the_phone_and_in_the_gms_menu_until_it_is_used_up(table, gm, alex, bea):
    rule = add_rule(table, CAROUSING)
    table.set(table.character("bran"), gp=500)
    url = table.url("press_rule", rule.key, "bran")
    assert url in alex.open("moves", "bran", "rules").text
    assert url in gm.open("character_menu", "bran").text
    assert bea.post(url).status_code == 403
    assert "d6" in alex.post(url, {"real_dice": "on"}).text
    alex.post(url, {"face": 3})
    assert (table.character("bran").gp, table.character("bran").xp) == (200, 300)
    assert f"#rule-{rule.key}" in alex.open("history").text
    table.do(pass_time, 6 * DAY)
    assert url not in alex.open("moves", "bran", "rules").text
    with pytest.raises(Refusal, match="as often as it may be"):
        press(table, rule, "bran")
    table.do(pass_time, DAY)
    assert url in alex.open("moves", "bran", "rules").text


def test_a_button_for_nobody_is_on_the_gms_screen(table, gm, alex):
    rule = add_rule(table, "# Omens\nButton, GM only\n[gain 1 Doom]")
    assert table.url("press_rule", rule.key) in gm.open("gm").text
    assert alex.send("press_rule", rule.key).status_code == 403
    assert alex.send("press_rule", rule.key, "bran").status_code == 409
    gm.send("press_rule", rule.key)
    assert counter(table, "", "Doom") == 1


def test_a_rule_that_cannot_apply_says_so(table):
    press(table, add_rule(table, CAROUSING), "bran", dice=[3])
    assert table.character("bran").xp == 0
    assert table.log[-1].startswith("Carousing cannot apply to Bran")


def test_a_counter_is_on_the_sheet_and_outlasts_its_rule(table, alex):
    button(table, "[gain 2 Stress]")
    table.do(remove, HouseRule, table.one(HouseRule).key)
    assert (counter(table, "bran", "stress"), counter(table, "mira", "stress")) == (2, None)
    assert "Stress" in alex.open("sheet", "bran").text


def test_a_number_a_choice_and_a_pick_are_asked_on_the_phone(table, alex):
    table.set(table.creature("mira"), hp=1)
    asks = (
        '[ask "How hard?" as Effort from 1 to 5]\n[choose: gain 1 Zeal or counter "Toil" = Effort]'
    )
    button(table, f"{asks}\n[pick an ally, heal Effort to them]")
    assert "from 1 to 5" in alex.send("answer_rule", question(table).key, number="9").text
    assert alex.send("answer_rule", question(table).key, yes="").status_code == 409
    alex.send("answer_rule", question(table).key, number=" 4")
    assert 'name="option" value="1"' in alex.open("play").text
    alex.send("answer_rule", question(table).key, option=1)
    assert alex.send("answer_rule", question(table).key, picking="", pick="bran").status_code == 409
    alex.send("answer_rule", question(table).key, picking="", pick="mira")
    assert (counter(table, "bran", "Toil"), table.creature("mira").hp) == (4, 5)


def test_what_waits_goes_on_in_a_restored_campaign(table):
    button(table, "[after 1 turn: 2 damage]\n[save vs poison; fail: 3 damage]")
    button(table, 'Offer "Rest?" [heal 1]')
    copy = Table.around(restore(BytesIO(archive_of(table.campaign))).campaign)
    roll_save(copy, "bran", 2)
    answer(copy, True)
    copy.do(pass_time, TURN)
    assert copy.creature("bran").hp == 6


def test_damage_from_a_rule_can_drop_someone(table):
    button(table, "[2d6 damage]", dice=[6, 6])
    assert [prompt.kind for prompt in table.prompts("bran")] == ["wound_roll"]


def test_standing_modifiers_show_by_name_and_secret_ones_only_to_the_gm(table):
    add_rule(table, "# Nimble\nAlways, for a fighter\n[+1 DEF, +2 initiative, +30 pace, +5% XP]")
    add_rule(table, "# Hexed\nAlways, for a PC\n[-3 DEF]", secret=True)
    seen = sums(table, gm=False)
    for name, by in {"defense": 1, "initiative": 2, "movement": 30, "xp_bonus": 5}.items():
        assert [part.value for part in seen[name].parts if part.name == "Nimble"] == [by]
    assert (seen["defense"].total, sums(table)["defense"].total) == (1, -2)


def test_a_weapons_standing_modifier_is_on_that_weapon_alone(table):
    add_rule(table, "# Heft\nAlways, for a PC wielding a two-handed weapon\n[+1 damage]")
    big, small = table.give("bran", "Two-handed sword"), table.give("bran", "Dagger")
    assert [sums(table)[f"damage_{each.key}-melee"].total for each in (big, small)] == [1, 0]


@pytest.mark.parametrize("usual", ["full", "natural"])
def test_a_rule_takes_the_place_of_overnight_healing(usual):
    table = Table(overnight_healing=usual)
    add_rule(table, "# Slow\nEach morning, for a PC, in place of overnight healing\n[heal 2]")
    table.do(damage, ["bran"], "9")
    table.do(rest)
    assert table.creature("bran").hp == 3


def test_a_hazard_die_takes_the_place_of_the_wandering_check(table, alex):
    rows = "1  [encounter]\n2-5  Spoor.\n6  [torch goes out]"
    when = "Each dungeon turn, in place of the wandering check"
    add_rule(table, f"# Hazard\n{when}\nRoll 1d6 in secret\n{rows}")
    table.in_a_dungeon()
    table.do(light, table.give("bran", "Torch").key)
    start = table.game.now
    table.do(pass_time, 4 * TURN, dice=[2, 6, 1, 1, 4])
    assert (table.game.now, table.all(Item)) == (start + 3 * TURN, [])
    assert [prompt.kind for prompt in table.prompts()] == ["encounter"]
    assert "Spoor" not in alex.open("history").text


def test_a_daily_save_does_not_pile_up(table):
    add_rule(table, "# Ague\nEach morning, for a PC\n[save vs disease; fail: gain 1 Fever]")
    table.do(pass_time, 10 * DAY)
    assert len(table.prompts("bran")) == 1
    assert table.campaign.entries.filter(kind="play.roll", about="bran").count() == 9


def test_a_secret_rule_shows_players_only_what_it_does(table, alex):
    text = "# Gnawing\nWhen a PC takes damage\nIt feeds. [gain 1 Hunger]\n[CON check; fail: sick]"
    rule = add_rule(table, text, secret=True)
    table.do(damage, ["bran"], "1")
    seen = alex.open("play").text
    roll_save(table, "bran", 18, by=table.alex)
    seen += "".join(alex.open(page).text for page in ("play", "history", "rules"))
    assert "Sick" in seen
    assert [word for word in ("Gnawing", "feeds", "Hunger", rule.key) if word in seen] == []
    assert (counter(table, "bran", "Hunger"), table.all(Extra)) == (1, [])


def test_a_secret_rule_lends_its_title_to_nothing(table, alex):
    text = "# Gnawing\nWhen a PC takes damage\n[-1 to attack for 1 turn] [offer: heal 1]"
    add_rule(table, text, secret=True)
    table.do(damage, ["bran"], "1")
    seen = alex.open("play").text
    assert [word in seen for word in ("Gnawing", "Something odd", "Will you?")] == [0, 1, 1]


def test_rules_that_set_each_other_off_stop_and_the_blow_stands(table, alex):
    table.set(table.creature("bran"), hp=99, max_hp=99)
    add_rule(table, "# Echo\nWhen a PC takes damage\n[1 damage]")
    table.do(damage, ["bran"], "5")
    assert table.creature("bran").hp == 99 - 5 - MOST_DEPTH
    assert [line.split(".")[0] for line in runaways(table)] == ["Echo ran away"]
    assert "ran away" not in alex.open("history").text


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("When a PC dies\n[revive, die]\n[revive]\n[99 damage]", [(mark_dead, "bran", "Rocks")]),
        ("Each morning\n[1 day passes]", [(pass_time, DAY)]),
        (
            "When a PC fails a save\n[save vs fear at -99]\n[save vs fear at -99]",
            [(rolls.ask_for_roll, ["bran"], Ask("fear")), (rolls.answer_for_everyone,)],
        ),
    ],
)
def test_every_way_round_ends(text, moves):
    table = Table(zero_hp="dead")
    add_rule(table, f"# Loop\n{text}")
    for move in moves:
        table.do(*move)
    assert table.campaign.entries.count() < 500


def test_trying_a_rule_changes_nothing(table):
    table.set(table.character("bran"), gp=600)
    before = stored_state(table), table.log
    rule = read_rule('# Fall\nWhen a PC drops to 0 HP\nOffer "Pray?" [pay 5 gp, die]')
    told = " ".join(try_rule(table.campaign, table.gm, rule, "bran"))
    assert "5 gp" in told
    assert "is dead" in told
    assert (stored_state(table), table.log) == before


def test_a_hit_that_no_rule_hears_asks_the_database_no_more(table, django_assert_num_queries):
    def hit():
        table.do(damage, ["bran"], "1")

    hit()
    with CaptureQueriesContext(connection) as plain:
        hit()
    for _ in range(10):
        add_rule(table, CAROUSING)
        add_rule(table, "# Stout\nAlways, for a fighter with a helm\n[+1 saves]")
    hit()
    with django_assert_num_queries(len(plain)):
        hit()
