from playwright.sync_api import expect

from campaign.journeys.actions.tables import save_table, use_table
from campaign.play.actions.options import change_options
from campaign.tabletop.actions.wounds import add_wound
from rules.time import WEEK
from tests.properties.world import stored_state
from tests.support.browsing import press


def test_down_the_stairs_home_again_and_a_long_rest(table, sit):
    table.do(change_options, {"torch_turns": 2, "wander_chance": 6})
    table.do(
        use_table,
        table.do(save_table, {"name": "Crypt", "text": "2 goblins"}).key,
        on_the_road=False,
    )
    table.do(add_wound, "bran", "Broken Bone", "left leg", 3 * WEEK)
    table.give("bran", "Torch")
    gm, alex = sit(table.gm), sit(table.alex)

    press(alex, "Use", "Light Torch")
    press(gm, "Enter a dungeon", "Next turn")
    expect(alex.locator("#log")).to_contain_text("guttering")
    press(gm, "Next turn")
    expect(alex.locator("#log")).to_contain_text("Bran's torch goes out")
    press(gm, "Fight them", "End fight", "End fight", "Treasure")
    gm.get_by_label("What was found").fill("900 gp\nOpal, 300 gp")
    press(gm, "Put it in the stash")

    gm.get_by_label("Real dice").check()
    press(gm, "Travel a day", 6, 6)
    expect(alex.locator("#log")).to_contain_text("covers 24 miles")
    gm.get_by_label("Real dice").uncheck()
    press(gm, "Share out")
    gm.get_by_role("dialog").get_by_label("Odo").uncheck()
    expect(gm.locator("#shares")).to_contain_text("450 gp")
    press(gm, "Share it out")
    expect(alex.locator("#log")).to_contain_text("Bran gains 600 XP")

    before = stored_state(table)
    press(gm, "Downtime", "Until every wound heals")
    expect(alex.locator("#log")).to_contain_text("Healed: Broken left leg")
    press(gm, "Undo: 21 days of downtime")
    expect(alex.locator("#state")).to_contain_text("Broken left leg")
    assert stored_state(table) == before
