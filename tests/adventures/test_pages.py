"""Bringing an adventure in, looking it over, and writing one by hand."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection

from campaign.adventures import files
from campaign.adventures.actions.moving import enter_room
from campaign.adventures.cards import exits_of
from campaign.adventures.finding import contents
from campaign.adventures.models import Adventure, Level, Room
from campaign.adventures.views import pages
from campaign.core.models import Version
from campaign.core.pictures import upload_path
from campaign.journeys.models import RandomTable
from tests.adventures.keyed import KEY, bring_in
from tests.support.forms import shown_in
from tests.support.modules import a_donjon_dungeon, a_pdf, a_watabou_dungeon


def key_of(table):
    adventure = table.one(Adventure, removed=False)
    return [f"{each.level_name}/{each}" for each in contents(table.records, adventure)]


def room(table, title):
    return table.one(Room, title=title, removed=False)


def exits(table, title):
    records = table.records
    found = exits_of(records, records.get(Room, room(table, title).key))
    return [f"{e.to} {e.way.side}{' secret' * e.way.is_secret}".strip() for e in found]


def upload(gm, name, data):
    return gm.send("bring_in", file=SimpleUploadedFile(name, data))


def test_a_paste_is_looked_over_and_then_kept(table, gm):
    preview = gm.get(gm.send("bring_in", text=KEY.replace("\n", "\r\n"))["HX-Redirect"])
    assert "5 rooms on 2 levels" in preview.text
    assert "Keep it" in preview.text
    kept = gm.get(gm.send("keep_adventure", table.one(Adventure).key)["HX-Redirect"])
    assert "Start in 1 Yard" in kept.text
    assert exits(table, "Grinding floor") == ["3 Loft  secret", "1 Cellar down", "1 Yard"]


def test_a_pdf_is_kept_for_its_maps_and_named_for_its_file(table, gm):
    pdf = a_pdf(["1. Hall. It is long, and low, and quite dark.", "2. Pit. It is deep."])
    upload(gm, "the_black_pit.pdf", pdf)
    adventure = table.one(Adventure)
    assert (adventure.title, key_of(table)) == (
        "the black pit",
        ["Level 1/1 Hall", "Level 1/2 Pit"],
    )
    assert upload_path(table.campaign, adventure.pdf, "pdf").read_bytes() == pdf


def test_a_generators_file_needs_no_further_work(table, gm):
    assert "Start in 1" in gm.get(upload(gm, "a.json", a_watabou_dungeon())["HX-Redirect"]).text
    ways = sorted(table.one(Room, number="1").ways, key=lambda way: way.side)
    assert [(w.side, w.is_secret, w.feet) for w in ways] == [
        ("east", False, 60),
        ("south", True, 40),
    ]
    upload(gm, "b.json", a_donjon_dungeon().replace(b'"2": "1', b'"2": "Bats", "3": "1'))
    assert "Ogre" in table.one(RandomTable, key=table.all(Level)[-1].table).text


@pytest.mark.parametrize(
    ("data", "says"),
    [
        (a_pdf([]), "is scanned"),
        (b"\x89PNG\0\0\0\0", "cannot read"),
        (b"x" * 2000, "at most 50 MB"),
    ],
)
def test_what_cannot_be_read_says_why_and_leaves_nothing(table, gm, monkeypatch, data, says):
    monkeypatch.setattr(files, "MOST_BYTES", 1999)
    answer = upload(gm, "module", data)
    assert (answer.status_code, says in answer.text, table.all(Adventure)) == (422, True, [])


def test_a_text_with_no_keys_says_so_and_is_kept_to_be_split(table, gm):
    preview = gm.get(gm.send("bring_in", text="Just a story.\n\nNo more.")["HX-Redirect"])
    assert "No keyed rooms were found" in preview.text
    assert "No more." in table.one(Room).text


def test_it_is_read_before_the_lock_is_taken(table, gm, monkeypatch):
    def outline_of(*args, real=pages.outline_of, **kwargs):
        depths.append(len(connection.atomic_blocks))
        return real(*args, **kwargs)

    depths = []
    monkeypatch.setattr(pages, "outline_of", outline_of)
    gm.send("bring_in", text=KEY)
    assert depths == [len(connection.atomic_blocks)]


def test_a_discarded_reading_takes_its_wandering_table_along(table, gm):
    gm.send("bring_in", text=f"{KEY}\n## Wandering monsters\n\n1. Rats\n2. Bats\n3. Cats")
    assert not table.one(RandomTable).removed
    gm.send("remove_adventure", table.one(Adventure).key)
    assert table.one(RandomTable).removed


def test_splitting_mends_a_join_and_no_word_is_lost(table, gm):
    rooms = bring_in(table)
    whole, floor = key_of(table), rooms["Grinding floor"]
    gm.send("join_room", floor.key)
    assert "Level 1/2 Grinding floor" not in key_of(table)
    assert exits(table, "Yard") == ["3 Loft  secret", "1 Cellar down"]
    assert exits(table, "Cellar") == ["1 Yard up"]

    choices = gm.open("split_room", rooms["Yard"].key).context["form"].fields["at"].choices
    (at,) = [value for value, words in choices if words == "2. Grinding floor"]
    gm.send("split_room", rooms["Yard"].key, at=at)
    assert key_of(table) == whole
    assert [room(table, t).text for t in rooms] == [each.text for each in rooms.values()]
    assert exits(table, "Yard") == ["2 Grinding floor"]
    assert exits(table, "Grinding floor") == ["3 Loft  secret", "1 Cellar down", "1 Yard"]
    assert "has changed" in gm.send("split_room", rooms["Yard"].key, at=at).text


def test_a_room_with_the_party_in_it_is_not_joined_away(table, gm):
    loft = bring_in(table)["Loft"]
    table.do(enter_room, loft.key)
    assert "Move them first" in gm.send("join_room", loft.key).text


def test_levels_join_and_split(table, gm):
    rooms = bring_in(table)
    whole = key_of(table)
    gm.send("join_level", rooms["Cellar"].level.key)
    assert key_of(table) == [each.replace("Level 2", "Level 1") for each in whole]
    gm.send("split_level", rooms["Cellar"].key, name="Level 2")
    assert key_of(table) == whole


def test_an_adventure_is_written_by_hand_in_any_order(table, gm):
    gm.edit("edit_adventure", title="The Well")
    level = table.one(Level).key
    gm.edit("add_room", level, title="Top", text="A ladder leads down to room 3.")
    gm.edit("add_room", level, number="3", title="Bottom")
    gm.edit("add_room", level, number="2", title="Ledge")
    assert shown_in(gm.open("add_room", level))["number"] == "4"
    assert key_of(table) == ["/1 Top", "/2 Ledge", "/3 Bottom"]
    assert (exits(table, "Top"), exits(table, "Bottom")) == (["3 Bottom down"], ["1 Top up"])

    top, ledge, bottom = (room(table, title).key for title in ("Top", "Ledge", "Bottom"))
    gm.edit("edit_exits", top, to=ledge, **{f"remove-{bottom}": "on", "side-new": "east"})
    gm.edit("edit_room", top, text="A rotten ladder leads down to room 3.")
    assert (exits(table, "Top"), exits(table, "Ledge")) == (["2 Ledge east"], ["1 Top west"])
    assert table.one(Version).text == "A ladder leads down to room 3."

    gm.edit("add_level", table.one(Adventure).key)
    gm.edit("edit_room", bottom, on=table.all(Level)[1].key)
    assert key_of(table) == ["/1 Top", "/2 Ledge", "Level 2/3 Bottom"]


def test_two_edits_of_one_room_are_merged(table, gm):
    yard = bring_in(table)["Yard"]
    stale = shown_in(gm.open("edit_room", yard.key))
    gm.edit("edit_room", yard.key, text=yard.text.replace("Weeds", "Nettles"))
    gm.send("edit_room", yard.key, **stale | {"text": f"{yard.text}\n\nA path leads to room 3."})
    assert "Nettles" in room(table, "Yard").text
    assert exits(table, "Yard") == ["2 Grinding floor", "3 Loft"]


def test_a_room_comes_back_from_the_trash_with_its_exits_and_its_place_in_search(table, gm, alex):
    loft = bring_in(table)["Loft"]
    gm.send("add_room_note", loft.key, text="Éclairs hidden here")
    gm.send("remove_room", loft.key)
    assert "3 Loft" in gm.open("trash").text
    assert exits(table, "Grinding floor") == ["1 Cellar down", "1 Yard"]
    assert "Sacks" not in gm.open("search", q="beams").text
    gm.send("bring_back", "room", loft.key)
    assert len(exits(table, "Grinding floor")) == 3
    for words, found in (("beams", "3 Loft, in The Mill"), ("eclairs", "A note on 3 Loft")):
        assert found in gm.open("search", q=words).text
        assert "Loft" not in alex.open("search", q=words).text


def test_a_watabou_dungeon_starts_at_its_entrance(table, gm):
    rects = [(0, 0, 1, 1), (1, -1, 3, 3), (4, 0, 1, 1), (5, -1, 3, 3)]
    dungeon = {
        "rects": [dict(zip("xywh", each, strict=True)) for each in rects],
        "doors": [{"x": 0, "y": 0, "dir": {"x": 1}, "type": 3}],
        "notes": [{"ref": "1", "text": "The vault.", "pos": {"x": 6, "y": 0}}],
    }
    bring_in(table, json.dumps(dungeon))
    assert "Start in 2" in gm.open("adventure", table.one(Adventure).key).text
