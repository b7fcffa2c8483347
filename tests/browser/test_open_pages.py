from playwright.sync_api import expect

from campaign.journal.saving import save_page
from campaign.npcs.actions.named import save_npc
from campaign.play.actions.options import change_options
from tests.support.browsing import fits_the_screen, press

NOTE = """---
tags: [town]
---
# Docks
The miller is ==kind==. %%He drowned the reeve.%%

> [!warning] Loose stones
> Go in single file.

- [x] Buy rope
- [ ] Find [[Bran|the fighter]]

| Door | State |
|---|--:|
| [[#Docks|North]] | Locked<br>Trapped |

```
#####
#   #
```
"""


def open_at(page, table, *route):
    page.goto(page.evaluate("location.origin") + table.url(*route))
    expect(page.locator("body[data-connected]")).to_be_attached()


def test_a_note_is_shown_kept_and_withdrawn_from_a_phone_that_has_it_open(table, sit):
    save_page(table.gm, "saltby", {"title": "Saltby", "audience": "gm", "body": NOTE})
    gm, alex = sit(table.gm), sit(table.alex)
    open_at(gm, table, "journal_page", "saltby")
    expect(gm.locator(".comment").last).to_contain_text("drowned")
    press(gm, "Show on every screen")
    expect(gm.locator("dialog")).not_to_contain_text("drowned")
    gm.get_by_label("Leave it in").check()
    press(gm, "Show it")
    expect(alex.locator("#handout .callout")).to_contain_text("Loose stones")
    assert alex.locator("#handout pre").text_content() == "#####\n#   #\n"
    press(gm, "Put it away")
    open_at(alex, table, "journal_page", "saltby")
    expect(alex.get_by_label("Buy rope")).to_be_checked()
    assert fits_the_screen(alex)
    press(gm, "Withdraw from players")
    expect(alex.locator("main")).to_contain_text("no longer here")
    expect(alex.locator("body")).not_to_contain_text("miller")


def test_an_open_rules_page_follows_the_options_and_rulings(table, sit):
    gm, alex = sit(table.gm), sit(table.alex)
    for page in (gm, alex):
        open_at(page, table, "rules")
    press(gm, "Add a ruling")
    gm.locator("dialog textarea").fill("Rope frays")
    press(gm, "Save")
    table.do(change_options, {"torch_turns": 9})
    gm.get_by_role("button", name="Change…").wait_for()
    press(gm, "Change…")
    gm.locator("dialog textarea").fill("Rope snaps")
    press(gm, "Save")
    expect(alex.locator("#own")).to_contain_text("Rope snaps")
    expect(alex.get_by_role("row", name="Turns that a torch burns")).to_contain_text("9")


def test_an_npc_who_is_hidden_again_leaves_a_phone_that_has_people_open(table, sit):
    npc = table.do(save_npc, {"name": "Grol", "revealed": True})
    alex = sit(table.alex)
    alex.clock.install()
    open_at(alex, table, "npcs")
    expect(alex.locator("main")).to_contain_text("Grol")
    table.do(save_npc, {"revealed": False}, npc.key)
    alex.clock.run_for(10_000)
    expect(alex.locator("main")).not_to_contain_text("Grol")
