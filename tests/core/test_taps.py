"""What the server does so that a tap counts once, and its answer is true."""

import pytest
from django.test import Client, RequestFactory

from campaign.core.access import Visit
from campaign.core.actions.undo import undo
from campaign.core.records import Outdated
from campaign.core.responses import do, page
from campaign.play.actions.harm import damage
from campaign.play.actions.rolls import ask_for_roll
from campaign.play.rolls import Ask
from campaign.tabletop.models import Creature
from rules.refusal import Refusal

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_6 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"


@pytest.fixture
def visit(table):
    return Visit(RequestFactory().post("/"), table.gm, table.gm)


@pytest.mark.parametrize(
    "use",
    [
        lambda visit, held: held.get(Creature, "bran"),
        lambda visit, held: held.game,
        lambda visit, held: held.seats,
        lambda visit, held: visit.records.all(Creature),
        lambda visit, held: page(visit, "fragment.html"),
    ],
)
def test_a_view_can_neither_read_nor_draw_after_acting(visit, use):
    held = visit.records
    use(visit, held)
    do(visit, damage, ["bran"], "3")
    with pytest.raises(Outdated):
        use(visit, held)


def test_a_refused_action_leaves_a_view_its_rows(visit):
    with pytest.raises(Refusal):
        do(visit, damage, ["nobody"], "3")
    assert visit.records.get(Creature, "bran").hp == 10


def test_a_page_can_ask_whether_its_tap_counted(table, gm):
    assert gm.open("tap", "one").json() == {"counted": False}
    gm.post(table.url("pass_time"), {"span": "1 turn"}, headers={"Tenfoot-Tap": "one"})
    assert gm.open("tap", "one").json() == {"counted": True}


def test_a_repeat_is_not_refused_for_what_it_did_the_first_time(table, gm):
    table.do(ask_for_roll, ["odo"], Ask("poison"))
    table.set(table.character("odo"), grit=0)
    address = table.url("answer_roll", table.prompt("odo"))
    answers = [gm.post(address, headers={"Tenfoot-Tap": key}) for key in ("one", "one", "two")]
    assert [answer.status_code for answer in answers] == [204, 204, 409]


def test_a_plain_form_sent_again_counts_once_unless_it_was_changed_or_undone(table, gm):
    def save(upkeep):
        gm.edit("options", tap="drawn", upkeep=upkeep, **{"initial-upkeep": 0})
        return table.game.rules.upkeep, len(table.log)

    assert [save(5), save(5), save(6)] == [(5, 1), (5, 1), (6, 2)]
    table.do(undo, table.last_deed)
    assert save(6)[0] == 6


def test_an_iphones_home_screen_app_finds_the_seat_with_no_cookies(table):
    alex = table.visitor(table.alex)
    start = alex.get(table.url("manifest"), headers={"User-Agent": IPHONE}).json()["start_url"]
    app = Client()
    assert "Continue" in app.get(start).text
    app.post(start)
    assert 'id="own-hp"' in app.get(start, follow=True).text
