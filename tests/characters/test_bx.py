from campaign.characters.actions.levels import add_xp, gain_level
from campaign.play.actions.clock import pass_time
from campaign.play.actions.harm import damage
from rules.time import DAY
from tests.support.table import Table


def test_xp_stops_short_of_a_second_level_in_one_session(db):
    table = Table("bx").in_session()
    table.do(add_xp, "bran", 5000)
    assert table.character("bran").xp == 3999
    assert "1,001 more is lost" in table.visitor(table.gm).open("gm").text
    table.do(gain_level, "bran", by=table.alex)
    table.do(add_xp, "bran", 500)
    assert table.character("bran").xp == 3999
    table.visitor(table.gm).edit("end_session")
    table.in_session().do(add_xp, "bran", 500)
    assert table.character("bran").xp == 4499


def test_a_night_heals_nothing_and_logs_no_healing(db):
    table = Table("bx")
    table.do(damage, ["bran"], "3")
    hurt = table.creature("bran").hp
    table.do(pass_time, DAY)
    assert table.creature("bran").hp == hurt
    assert not table.campaign.entries.filter(kind="play.healing").exists()
