import json
import re
from dataclasses import replace

from campaign.characters.models import Character, Item
from campaign.npcs.actions.monsters import save_monster
from campaign.npcs.bestiary import monster_in, monster_named
from campaign.npcs.forms import MonsterForm
from campaign.npcs.models import Npc, OwnMonster, Preview
from campaign.play.actions.options import change_options
from rules.abilities import ABILITIES
from rules.hit_dice import HitDice
from rules.monsters import Monster
from rules.options import Ruleset
from rules.starter_bestiary import shipped_monsters
from tests.support.forms import shown_in
from tests.support.pictures import upload

SHEET = b"My monsters\n\nName;AC;HD;Damage;Morale\nGrub;7;1;1-4;6\n;5;2;1-6;7\nSlug;8;3;2-8;9\n"


def read(table, gm, **source):
    gm.send("read_monsters", **source)
    return table.all(Preview)[-1].key


def test_an_upload_names_each_bad_row_and_importing_twice_adds_nothing(table, gm):
    for _ in range(2):
        key = read(table, gm, file=upload(SHEET, "monsters.csv"))
        assert "It has no name" in gm.open("preview", key).text
        gm.send("preview", key)
    assert [row.name for row in table.all(OwnMonster)] == ["Grub", "Slug"]
    assert "Slug" in gm.open("bestiary", q="SLU").text


def test_an_ambiguous_armor_class_is_asked_about(table, gm):
    key = read(table, gm, text="Grub: AC 14, HD 1, #AT 1, D 1d4, ML 6")
    assert "Say which scale" in gm.send("preview", key).text
    gm.send("preview", key, scale="20")
    assert table.one(OwnMonster).monster.ac == 6


def test_a_reading_can_be_corrected_or_left_out(table, gm):
    key = read(table, gm, file=upload(SHEET, "monsters.csv"))
    gm.edit("correct_reading", key, 1, name="Worm", morale=12)
    gm.send("correct_reading", key, 0, skip="")
    gm.send("preview", key)
    assert [(m.name, m.monster.morale) for m in table.all(OwnMonster)] == [
        ("Worm", 12),
        ("Slug", 9),
    ]


def test_text_with_no_stat_block_is_explained_and_kept(gm):
    response = gm.send("read_monsters", text="Once upon a time")
    assert "No stat block was found" in response.text
    assert shown_in(response)["text"] == "Once upon a time"


def test_a_foundry_character_becomes_a_character_once(table, gm):
    scores = {name: {"value": "12"} for name in ABILITIES}
    system = {
        "scores": scores,
        "hp": {"value": 5, "max": 7},
        "details": {"class": "Thief", "level": 2},
    }
    items = [{"name": "Dagger", "type": "weapon", "system": {"equipped": True}}]
    actor = json.dumps({"name": "Wen", "type": "character", "system": system, "items": items})
    gm.send("preview", read(table, gm, text=f"```json\r\n{actor}\r\n```"))
    assert table.one(Character, class_key="thief")
    gm.send("preview", read(table, gm, file=upload(actor.encode(), "wen.json")))
    wen = table.one(Character, class_key="thief")
    assert (str(wen), wen.level, wen.creature.hp, table.one(Item).name) == ("Wen", 2, 5, "Dagger")


def test_the_editor_reads_back_every_shipped_monsters_attacks():
    for monster in (*shipped_monsters().values(), *shipped_monsters("bx").values()):
        form = MonsterForm({"name": "X", "attacks": monster.attack_line}, Monster("X"), Ruleset())
        assert form.is_valid(), form.errors
        assert form.monster.attacks == monster.attacks


def test_editing_a_shipped_monster_makes_a_copy_and_a_bad_figure_is_named(table, gm):
    assert 'id="id_hd_error"' in gm.edit("edit_monster", "ogre", hd="lots").text
    gm.edit("edit_monster", "ogre", name="Ogre chief", hd="6")
    chief = table.one(OwnMonster).monster
    assert (chief.ac, chief.effective_thac0, chief.effective_xp) == (5, 14, 275)


def test_an_npc_is_hidden_until_revealed(table, gm, alex):
    gm.send("passer_by")
    npc = table.one(Npc)
    assert npc.known.endswith(".")
    assert alex.open("npc", npc.key).status_code == 404
    gm.send("reveal_npc", npc.key)
    assert npc.name in alex.open("npcs").text
    assert table.log[-1] == f"The party meets {npc.name}"


def test_a_correction_to_a_bestiary_uploaded_again_is_saved(table, gm):
    gm.send("preview", read(table, gm, file=upload(SHEET, "monsters.csv")))
    gm.edit("edit_monster", table.all(OwnMonster)[0].key, xp=77)
    key = read(table, gm, file=upload(SHEET, "monsters.csv"))
    gm.edit("correct_reading", key, 0, morale=11)
    gm.edit("correct_reading", key, 2, name="Snail")
    assert "will take your correction" in gm.open("preview", key).text
    gm.send("preview", key)
    saved = [row.monster for row in table.all(OwnMonster)]
    assert [(m.name, m.morale, m.xp) for m in saved] == [("Grub", 11, 77), ("Snail", 9, None)]


def test_choosing_another_scale_for_the_same_paste_corrects_it(table, gm):
    for scale, ac in (("19", 5), ("20", 6)):
        gm.send("preview", read(table, gm, text="Grub: AC 14, HD 1"), scale=scale)
        assert table.one(OwnMonster).monster.ac == ac


def test_correcting_one_figure_leaves_the_other_doubts_and_the_scale(table, gm):
    key = read(table, gm, text="Grub: AC 14, HD 6-8, Save 77, XP 99999999")
    gm.send("choose_scale", key, scale="20")
    gm.edit("correct_reading", key, 0, morale=8, xp=10)
    page = gm.open("preview", key)
    assert all(doubt in page.text for doubt in ("is a range", "Not given: attacks.", "AC 14"))
    assert ("is left out" in page.text, shown_in(page)["scale"]) == (False, "20")


def test_a_cell_that_became_a_date_blocks_its_row_until_that_figure_is_corrected(table, gm):
    key = read(table, gm, text="Name,AC,HD\nRat,7,01-Jan")
    gm.edit("correct_reading", key, 0, morale=8)
    assert "Will not be saved" in gm.open("preview", key).text
    gm.edit("correct_reading", key, 0, hd="1-1")
    assert "Will not be saved" not in gm.open("preview", key).text


def test_people_sort_by_their_numbers_and_comments_stay_the_gms(gm, alex):
    for name in ("Guard 10", "Guard 2"):
        gm.edit("edit_npc", name=name, known="Sleepy. %%A spy.%%", revealed="on")
    page = alex.open("npcs").text
    assert page.index("Guard 2") < page.index("Guard 10")
    assert ("A spy" in page, "A spy" in gm.open("npcs").text) == (False, True)


def test_the_bestiary_filters_by_name_and_hit_dice(table, gm):
    table.do(save_monster, Monster("Giant Snail", hit_dice=HitDice(9)))
    table.do(save_monster, Monster("Giant Mite"))
    page = gm.open("bestiary", q="giant", least="9", most="10").text
    listed = re.findall(r'class="plain name"[^>]*>([^<]+)', page)
    assert listed == ["Giant Snail", "Giant Sturgeon", "Frost Giant", "Stone Giant"]
    assert "Giant Mite" in gm.open("bestiary", q="mite", most="1").text
    assert "as whole numbers" in gm.open("bestiary", least="many").text


def test_the_page_says_when_the_figures_are_another_games(table, gm):
    assert "These figures are B/X" in gm.open("monster", "purple-worm").text
    table.do(change_options, {"base_game": "bx"})
    assert "These figures are" not in gm.open("monster", "purple-worm").text


def test_a_monster_is_found_by_its_other_names_and_the_campaigns_own_wins(table):
    assert monster_named(table.records, "fire beetles").name == "Giant Fire Beetle"
    hounds = monster_in(table.records, "3 Hellhound (5 HD)")
    assert (hounds.hd, hounds.count) == ("5*", 3)
    table.do(save_monster, Monster("Fire Beetle", morale=3))
    assert monster_named(table.records, "Giant Fire Beetle").morale == 3


def test_a_copy_keeps_what_was_not_changed(table, gm):
    gm.edit("edit_monster", "wight", look="barrow king", harmed_by="magic")
    assert table.one(OwnMonster).monster == replace(
        shipped_monsters()["wight"], look="barrow king", harmed_by="magic"
    )
