"""The TV, at its most crowded."""

from dataclasses import replace

from playwright.sync_api import expect

from campaign.characters.actions.paper import make_up
from campaign.fights.actions.staging import add_foes
from campaign.play.actions.rolls import ask_for_roll, make_roll
from campaign.play.rolls import Ask
from campaign.tabletop.actions.conditions import add_condition
from campaign.tabletop.actions.wounds import add_wound
from rules.bands import Band
from rules.effects import Effect
from rules.starter_bestiary import shipped_monsters
from rules.time import DAY, HOUR
from tests.journal.writing import write
from tests.support.pictures import a_picture, upload

# The text of those that are off the screen, cut off, or under something else.
OUT_OF_SIGHT = """(all) => all.filter((element) => {
  const boxes = [...element.getClientRects()];
  const isOnTop = (x, y) => element.contains(document.elementFromPoint(x, y));
  const shows = ({ x, y, width, height }) =>
    [0.3, 0.6].every((down) => isOnTop(x + width / 2, y + height * down));
  return !boxes.length || !boxes.every(shows);
}).map((element) => element.textContent)"""


def test_twelve_ailing_characters_sixteen_foes_and_a_handout_fit(table, sit):
    keys = ["bran", "mira", "odo", *(table.do(make_up, "elf", 3).creature.key for _ in range(9))]
    for key in keys:
        table.do(add_wound, key, "Broken Bone", "right leg", 42 * DAY)
    table.do(add_condition, keys, Effect("Poisoned", attack=-2), span=2 * HOUR)
    table.do(add_condition, keys[:2], Effect("Blinded", attack=-4), span=HOUR)
    kinds = ("goblin", "orc", "skeleton", "ogre")
    table.do(add_foes, [Band(replace(shipped_monsters()[kind], count=4)) for kind in kinds])
    table.do(make_roll, "odo", Ask("str"), dice=[20])
    table.do(ask_for_roll, keys, Ask("breath"))
    tv = sit(table.display)
    party = tv.locator("#party :is(.name, .hp, .what)")
    expect(party).to_have_count(12 * 4 + 2)

    def fits(*others):
        for width, height in ((1366, 768), (1920, 1080)):
            tv.set_viewport_size({"width": width, "height": height})
            for shown in (party, *map(tv.locator, others)):
                expect(shown.first).to_be_visible()
                assert shown.evaluate_all(OUT_OF_SIGHT) == []

    fits(".tokens > *", ".big-roll .verdict", "#waiting .prompt")
    gm = table.visitor(table.gm)
    gm.send("show_handout", write(gm, "A letter", "Turn back.\n\n" * 60))
    tv.clock.install()
    tv.reload()
    fits(".big-roll .verdict", ".handout summary")
    tv.clock.fast_forward(21_000)
    expect(tv.locator(".handout .writing p").first).not_to_be_in_viewport()
    gm.send("show_handout", write(gm, "A tower", picture=upload(a_picture((400, 1600)))))
    tv.reload()
    fits(".big-roll .verdict", ".handout img")
    foot = tv.locator("#party").bounding_box()["y"]
    picture = tv.locator(".handout img").bounding_box()
    assert picture["height"] > 400
    assert picture["y"] + picture["height"] <= foot
