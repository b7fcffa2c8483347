"""The buttons in a room's text, and the dialogs behind them."""

import re
from html import unescape
from html.parser import HTMLParser
from random import Random

import pytest
from django.utils.html import strip_tags

from campaign.adventures.actions.moving import enter_room
from campaign.adventures.models import Room
from campaign.adventures.text import laid_out
from campaign.characters.models import Stash
from campaign.core.actions.undo import undo
from campaign.fights.actions.ending import end_fight
from campaign.fights.actions.staging import add_foes
from campaign.fights.models import Fight, Group
from campaign.journal.models import Page
from campaign.journeys.actions.tables import save_table
from campaign.npcs.bestiary import monster_named
from campaign.npcs.models import Npc
from rules.bands import Band
from tests.adventures.keyed import bring_in
from tests.adventures.test_spotting import jumble
from tests.support.forms import shown_in

KEY = "# Mill\n\n## 1. Yard\n\n{}\n\n## 2. Loft\n\nDust.\n\n## 3. Sump\n\n# Monsters\n\n{}"
STATS = "Mud Newt: AC 6, HD 2, #AT 1, D 1d8, ML 9\n\nSkeleton: AC 13, HD 3"


class Yard:
    """A room with this text, which the party is in."""

    def __init__(self, table, text):
        self.table, self.gm = table, table.visitor(table.gm)
        self.key = bring_in(table, KEY.format(text, STATS))["Yard"].key
        table.do(enter_room, self.key)

    @property
    def html(self):
        records = self.table.records
        return laid_out(records, self.table.gm, records.get(Room, self.key))

    @property
    def buttons(self):
        found = re.findall(r'<a class="chip[^>]* hx-get="([^"]*)"[^>]*>(.*?)</a>', self.html)
        return {unescape(strip_tags(words)): address for address, words in found}

    def open(self, words):
        return self.gm.get(self.buttons[words])

    def confirm(self, words, /, **changes):
        dialog = self.open(words)
        address = unescape(re.search(r'<form[^>]* hx-post="([^"]*)"', dialog.text)[1])
        return self.gm.post(address, shown_in(dialog) | changes)


def test_foes_are_met_once_unless_the_gm_says_again(table):
    yard = Yard(table, "Here are **two** mud newts (hp 4, 6).")
    address, sent = yard.buttons["two mud newts"], shown_in(yard.open("two mud newts"))
    yard.gm.post(address, sent)
    newt = table.one(Group).band.monster
    assert (newt.name, newt.ac, newt.hp, newt.morale) == ("Mud Newt", 6, (4, 6), 9)
    assert list(yard.buttons) == ["two mud newts fighting"]
    assert "already been met" in yard.gm.post(address, sent).text
    table.do(end_fight, table.one(Fight).key, 0)
    assert "Add them again" in yard.open("two mud newts 2 left").text
    yard.gm.post(address, sent | {"again": "yes", "name": "Fen toad", "count": "1", "hp": ""})
    toad = table.all(Group)[-1].band.monster
    assert (toad.name, toad.count, toad.ac) == ("Fen toad", 1, 6)


def test_the_adventures_figures_win_and_the_bestiary_fills_them_out(table):
    yard = Yard(table, "3 skeletons stand here.")
    assert "AC 13 is read as ascending" in yard.open("3 skeletons").text
    yard.confirm("3 skeletons")
    skeleton = table.one(Group).band.monster
    assert (skeleton.ac, skeleton.hd, skeleton.count, skeleton.kinds) == (6, "3", 3, ("undead",))


def test_foes_added_by_hand_count_as_met(table):
    yard = Yard(table, "An ogre sits here.")
    table.do(add_foes, [Band(monster_named(table.records, "ogre"))])
    assert list(yard.buttons) == ["An ogre fighting"]


def test_treasure_is_given_once_and_undo_puts_it_back(table):
    yard = Yard(table, "Here lie 120 gp and 2 garnets (50 gp each).")
    ((words, address),) = yard.buttons.items()
    sent = shown_in(yard.open(words))
    assert yard.gm.post(address, sent).status_code == 204
    assert list(yard.buttons) == [f"{words} taken"]
    assert "already been taken" in yard.gm.post(address, sent).text
    assert table.one(Stash).coins["gp"] == 120
    assert "Yard" not in table.log[-1]
    table.do(undo, table.last_deed)
    assert list(yard.buttons) == [words]


def test_rewording_what_was_used_does_not_offer_it_afresh(table):
    yard = Yard(table, "3 orcs guard 120 gp. In a hole is a pearl worth 9 sp.")
    yard.confirm("3 orcs")
    yard.confirm("120 gp")
    text = "4 orcs guard 150 gp. In a hole is a pearl worth 9 sp."
    table.set(table.one(Room, key=yard.key), text=text)
    assert list(yard.buttons) == ["4 orcs fighting", "150 gp taken?", "a pearl worth 9 sp"]
    assert "Give it again" in yard.open("150 gp taken?").text


def test_what_was_taken_follows_its_words_through_a_split_and_a_join(table):
    yard = Yard(table, "Here is 5 sp.\n\nHere is 120 gp.")
    yard.confirm("120 gp")
    at = yard.gm.open("split_room", yard.key).context["form"].fields["at"].choices[-1][0]
    yard.gm.send("split_room", yard.key, at=at, number="1a", title="Shed")
    first, yard.key = yard.key, table.one(Room, title="Shed").key
    assert list(yard.buttons) == ["120 gp taken"]
    yard.gm.send("join_room", yard.key)
    yard.key = first
    assert list(yard.buttons) == ["5 sp", "120 gp taken"]


def test_a_breed_that_nobody_lists_keeps_its_name(table):
    yard = Yard(table, "2 frost ogres sit here, with a dire rat.")
    assert "these figures are for Giant Rat" in yard.open("a dire rat").text
    assert "these figures are for Ogre" in yard.open("2 frost ogres").text
    yard.confirm("2 frost ogres")
    ogre = table.one(Group).band.monster
    assert (ogre.name, ogre.hd, ogre.count) == ("Frost Ogre", "4+1", 2)


def test_a_save_fills_in_harm_or_asks_for_the_roll(table):
    yard = Yard(table, "Save vs breath at -1 or take 2d6 and be stunned for 1d4 rounds. Dex check.")
    trap, check = yard.buttons
    filled = shown_in(yard.open(trap))
    assert re.fullmatch("[1-4] rounds", filled.pop("lasts"))
    assert filled == {
        "damage": "2d6",
        "condition": "Stunned",
        "save": "breath",
        "success": "none",
        "modifier": "-1",
    }
    assert re.search(r'value="dex"\s+class="primary"', yard.open(check).text)


def test_dice_and_chances_are_secret_unless_rolled_openly(table):
    yard = Yard(table, "A pit (2d6), which opens 2 in 6.")
    yard.confirm("2 in 6", chances="6")
    assert table.log[-1].startswith("Yes, on a chance of 6 in 6")
    yard.confirm("2d6")
    yard.confirm("2d6", openly="yes")
    assert [e.public for e in table.campaign.entries.order_by("pk")][-3:] == [False, False, True]
    assert shown_in(yard.confirm("2d6", harm="yes"))["damage"] == "2d6"


def test_brackets_are_done_for_each_one_picked(table):
    yard = Yard(table, "The floor is hot. [take 3 damage]")
    assert yard.confirm("take 3 damage", words="tkae 3 damage").status_code == 422
    yard.confirm("take 3 damage", who=["bran", "odo"])
    assert [table.creature(key).hp for key in ("bran", "mira", "odo")] == [7, 10, 7]


def test_names_open_what_they_name(table):
    table.set(Npc(campaign=table.campaign), name="Mother Brine")
    Page.objects.create(campaign=table.campaign, title="Saltby", body="A fishing town.")
    table.do(save_table, {"name": "Omens", "text": "A crow\nA comet"})
    yard = Yard(table, "Mother Brine, of Saltby, is in room 2. Roll on Omens.")
    shown = {"Mother Brine": "Mother Brine", "Saltby": "fishing", "room 2": "Dust", "Omens": "crow"}
    assert list(yard.buttons) == list(shown)
    assert all(words in yard.open(name).text for name, words in shown.items())


def test_a_button_whose_words_have_been_edited_away_says_so(table):
    yard = Yard(table, "Here is 50 gp.")
    address = yard.buttons["50 gp"]
    table.set(table.one(Room, key=yard.key), text="Nothing.")
    assert "no longer there" in yard.gm.get(address).text


class Nesting(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.open = []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        assert not (tag == "a" and "a" in self.open)
        assert not any("<" in (value or "") for _, value in attrs)
        self.open += [tag] * (tag not in ("br", "hr", "input"))

    def handle_endtag(self, tag):
        assert tag in ("br", "hr", "input") or self.open.pop() == tag


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("**Here 3** orcs and *50 gp* and a pearl", "Here 3 orcs and 50 gp and a pearl"),
        ("[[2|<b>up</b>]] & [[Nowhere]]", "<b>up</b> & Nowhere"),
        ("| a | b |\n|-|-|\n| [[2\\|up]] | 2d6 |", "a b up 2d6"),
    ],
)
def test_buttons_leave_the_words_as_they_were(table, text, words):
    Yard(table, "Here.")
    html = _html_of(table, text)
    assert " ".join(unescape(strip_tags(html)).split()) == words
    assert "chip" in html
    assert not Nesting(html).open


def _html_of(table, text):
    records = table.records
    room = records.where(Room, title="Yard")[0]
    room.text = text
    return laid_out(records, table.gm, room)


def test_any_text_is_laid_out_whole(table):
    Yard(table, "Here.")
    for seed in range(60):
        html = _html_of(table, jumble(Random(seed), 60))
        assert not Nesting(html).open
        assert not re.search("[\U000f0000-\U000fffff]", html)
