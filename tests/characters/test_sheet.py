from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image

from campaign.characters.extras import count_of
from campaign.characters.models import Character, Extra, Homebrew, Item
from campaign.characters.sheets import catalog_of
from campaign.play.actions.clock import pass_time
from campaign.play.actions.dying import mark_dead
from campaign.play.actions.options import apply_preset
from rules.time import DAY
from tests.support.forms import shown_in
from tests.support.pictures import a_picture, upload

TERMS = {"class_key": "fighter", "level": 1, "wage": "1 gp", "payday": 7, "share": 50}


def test_xp_carries_its_bonus_and_a_level_comes_and_goes(table, gm, alex):
    table.set(table.character("bran"), strength=16, constitution=13)
    assert "takes 2,000 XP" in alex.send("gain_level", "bran").text
    alex.send("add_xp", "bran", xp="2,000", bonus="on")
    assert table.character("bran").xp == 2200
    assert "+6 HP" in alex.send("gain_level", "bran", face=5).text
    gm.send("take_level", "bran")
    assert (table.character("bran").level, table.creature("bran").max_hp) == (1, 10)


def test_mastery_is_spent_by_level(table, alex):
    table.set(table.character("bran"), level=3)
    table.give("bran", "Normal sword")
    assert "Skilled" in alex.send("mastery", "bran", more="Normal sword").text
    assert "no weapon choices left" in alex.send("mastery", "bran", more="Dagger").text
    assert "1d12" in alex.open("sheet", "bran").text


def test_a_retainer_is_run_by_the_employers_player_and_can_be_promoted(table, alex, bea):
    table.set(table.character("bran"), charisma=3)
    for name in ("Tam", "Nell"):
        alex.send("hire", "bran", name=name, **TERMS)
    assert "past the limit of 1" in table.log[-1]
    tam = table.one(Character, creature__name="Tam")
    key = tam.creature.key
    assert (tam.morale, tam.wage, tam.creature.is_pc) == (4, 100, False)
    assert [each.open("sheet", key).status_code for each in (alex, bea)] == [200, 403]
    alex.send("promote", key)
    assert (table.character(key).player, table.creature(key).is_pc) == (table.alex, True)


def test_a_portrait_is_shrunk_stripped_and_kept_to_the_campaign(table, alex):
    exif = Image.Exif()
    exif[0x010E] = "My house"
    alex.edit("edit_profile", "bran", picture=upload(a_picture((2000, 1000), "JPEG", exif=exif)))
    served = alex.open("portrait", "bran").content
    assert (Image.open(BytesIO(served)).size, b"My house" in served) == ((640, 320), False)
    assert table.visitor(None).open("portrait", "bran").status_code == 404


def test_a_file_that_is_no_image_is_explained_and_the_rest_kept(alex):
    response = alex.edit("edit_profile", "bran", picture=upload(b"text"), notes="Owes Odo.")
    assert 'id="id_picture_error"' in response.text
    assert shown_in(response)["notes"] == "Owes Odo."


def test_two_people_editing_one_sheet_both_keep_their_edits(table, gm, alex):
    stale = shown_in(alex.open("edit_profile", "bran"))
    gm.edit("edit_profile", "bran", description="Tall.")
    alex.send("edit_profile", "bran", **stale | {"notes": "Owes Odo."})
    bran = table.character("bran")
    assert (bran.description, bran.notes) == ("Tall.", "Owes Odo.")


def test_a_counter_is_on_every_sheet_and_resets_each_day(table, gm, alex):
    gm.send("add_extra", "odo", name="Luck", is_counter=1, start=3, resets="day", everyone="on")
    luck = table.one(Extra)
    alex.send("extra", "bran", luck.key, step="less")
    assert count_of(table.records, table.character("bran"), luck) == 2
    table.do(pass_time, DAY)
    assert count_of(table.records, table.character("bran"), luck) == 3


def test_a_text_field_is_on_one_sheet(table, gm, alex, bea):
    gm.send("add_extra", "bran", name="Oath", is_counter=0, start=0)
    alex.send("extra", "bran", table.one(Extra).key, value="No surrender")
    assert "No surrender" in alex.open("sheet", "bran").text
    assert "Oath" not in bea.open("sheet", "mira").text


@pytest.mark.parametrize(
    ("kind", "source", "changes"),
    [
        ("class", "thief", {"hit_die": 12}),
        ("gear", "Mace", {"damage": "2d4"}),
        ("spell", "magic_user-light", {"level": 3}),
    ],
)
def test_a_copy_changes_only_what_the_gm_changed(table, gm, kind, source, changes):
    url = table.url("copy_entry", kind) + f"?from={source}"
    assert gm.post(url, shown_in(gm.get(url)) | changes | {"name": "Mine"}).status_code == 204
    catalog, row = catalog_of(table.records), table.one(Homebrew)
    original = (catalog.classes | catalog.gear | catalog.spells)[source]
    expected = replace(original, key=row.key, name="Mine", **changes)
    if kind == "spell":
        # A form trims its text, and the GM's own spell is no longer another game's.
        trimmed = {key: getattr(original, key).strip() for key in ("effects", "reversed_effects")}
        expected = replace(expected, borrowed_from="", **trimmed)
    assert row.entry == expected


def test_a_withdrawn_class_stays_with_whoever_has_it(table, gm):
    gm.edit("copy_entry", "class", name="Bender", prime=["cha"])
    key = table.one(Homebrew).key
    table.set(table.character("bran"), class_key=key)
    gm.send("withdraw_entry", key)
    assert "Bender 1" in gm.open("sheet", "bran").text
    assert "Bender" not in gm.open("make_up").text


def test_the_graveyard_remembers_and_the_gm_raises_all_but_the_destroyed(table, gm, alex):
    table.give("bran", "Shield")
    table.do(mark_dead, "bran", "Rocks")
    table.do(mark_dead, "odo", "Acid", body_destroyed=True)
    alex.edit("epitaph", "bran", epitaph="He looked up.")
    page = alex.open("roster").text
    assert "Fighter 1 · Day 1, 08:00 · Rocks" in page
    assert "He looked up." in page
    gm.send("hand_on", "bran", to="mira")
    assert table.one(Item).character == table.character("mira")
    assert [gm.send("raise_dead", key).status_code for key in ("bran", "odo")] == [204, 409]
    assert table.vitals("bran") == (1, "up")


def test_the_benched_leave_the_table_and_come_back(gm, alex):
    alex.send("set_status", "bran", status="benched")
    assert 'id="row-bran"' not in gm.open("gm").text
    alex.send("set_status", "bran")
    assert 'id="row-bran"' in gm.open("gm").text


def test_changing_the_rules_and_back_loses_nothing(table, gm):
    gm.send("make_up", class_key="mystic", level=4)
    key = table.one(Character, class_key="mystic").creature.key
    before = gm.open("sheet", key).context["panels"]
    table.do(apply_preset, "dorms")
    assert gm.open("sheet", key).context["panels"] != before
    table.do(apply_preset, "grit_and_wounds")
    assert gm.open("sheet", key).context["panels"] == before
