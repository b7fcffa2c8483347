import re
from dataclasses import replace
from io import BytesIO
from urllib.parse import unquote
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest

from campaign.adventures.actions.memory import fight_in_room, take_treasure
from campaign.adventures.actions.moving import enter_room
from campaign.archive.folder import reading
from campaign.archive.folder.writing import file_name
from campaign.core.pictures import store_picture
from campaign.fights.actions.ending import end_fight
from campaign.fights.models import Fight
from campaign.hosting import sample
from campaign.journal.mentions import LINK
from campaign.journal.models import Page
from campaign.journal.saving import save_page
from campaign.npcs.bestiary import monster_named
from rules.bands import Band
from tests.adventures import keyed
from tests.maps.mapped import a_map, with_a_drawing, with_a_picture
from tests.support.archives import contents, zipped
from tests.support.pictures import a_picture, upload
from tests.support.table import Table


def notes_from(gm):
    """By their paths inside the one folder."""
    files = contents(gm.open("markdown_folder").content)
    return {name.partition("/")[2]: data for name, data in files.items()}


def bring_in(gm, files):
    return gm.send("bring_in_notes", files=upload(zipped(files), "Notes.ZIP"))


def pages(table):
    return {page.title: page for page in table.all(Page)}


def write(table, key, title, body="", **values):
    save_page(table.gm, key, {"title": title, "body": body, "audience": "public"} | values)


def test_every_link_in_the_samples_folder_leads_to_a_file(db):
    table = Table.around(sample.load())
    files = notes_from(table.visitor(table.gm))
    names = [path.rpartition("/")[2].removesuffix(".md") for path in files if ".md" in path]
    whole = b"\n".join(data for path, data in files.items() if path.endswith(".md")).decode()
    linked = {link[1].partition("#")[0] for link in LINK.finditer(whole)}
    assert len(names) == len(set(names))
    assert linked == set(names) - {"Contents"}
    assert {"Journal", "Characters", "People", "Sessions", "Tables"} <= {
        path.partition("/")[0] for path in files
    }
    assert "&#x27;" not in whole


def test_the_folder_holds_what_the_gm_wrote_everywhere(table, rows, gm):
    files = notes_from(gm)
    with_secrets = {path.partition("/")[0] for path, data in files.items() if b"SECRET" in data}
    assert {"Journal", "People", "Sessions", "Adventures", "The rulings.md"} <= with_secrets
    assert b"127.0.0.1" not in b"".join(files.values())


def test_a_room_says_what_has_happened_in_it(table, gm):
    floor = keyed.bring_in(table)["Grinding floor"].key
    table.do(enter_room, floor)
    table.do(take_treasure, floor, "mark", "", ["120 gp"], ["bran"])
    skeletons = replace(monster_named(table.records, "skeleton"), count=2, hp=(3, 5))
    table.do(fight_in_room, floor, "other", [Band(skeletons)])
    table.do(end_fight, table.one(Fight).key, 0)
    note = next(data for path, data in notes_from(gm).items() if "Grinding" in path).decode()
    assert "- First entered Day 1" in note
    assert "- Skeleton: 0 slain, 2 still here (3/5 HP)\n- Taken: 120 gp\n" in note


def test_an_adventure_has_its_rooms_and_maps(table, gm):
    with_a_picture(table, a_map())
    with_a_drawing(table)
    files = notes_from(gm)
    whole = b"".join(data for path, data in files.items() if path.endswith(".md")).decode()
    maps = {path[-3:]: files[path] for path in re.findall(r"\(\.\./\.\./(Pictures/.+)\)", whole)}
    assert maps["png"] == a_map()
    assert {"1", "2", "3", "S"} <= set(ElementTree.fromstring(maps["svg"]).itertext())
    names = {path.rpartition("/")[2].removesuffix(".md") for path in files}
    assert "1 Yard" in {link[1] for link in LINK.finditer(whole)} <= names


def test_links_follow_renames_and_names_that_no_file_can_have(table, gm):
    write(table, "a", "Inn")
    write(table, "b", "Room #3: A/B?")
    write(table, "c", "bran")
    text = "[[inn#Cellar|below]] [[Room #3: A/B?]] [it](Inn.md) [[Nowhere]] | [[Inn\\|x]] |"
    write(table, "d", "Éowyn", f"{text} [[eowyn]]")
    write(table, "a", "The Stag")
    files = notes_from(gm)
    assert unquote(files["Journal/Notes/Éowyn.md"].decode()) == (
        "[[The Stag#Cellar|below]] [[Room 3 A B]] [it](The Stag.md) [[Nowhere]] "
        "| [[The Stag\\|x]] | [[Éowyn]]\n"
    )
    assert {"Journal/Notes/bran.md", "Characters/Bran (2).md"} <= set(files)


@pytest.mark.parametrize(
    ("title", "name"),
    [("../../x", "x"), ("CON", "CON_"), ("...", "Untitled"), ("鼠" * 99, "鼠" * 50)],
)
def test_a_files_name_suits_any_system(title, name):
    assert file_name(title) == name


def test_the_journal_comes_back_as_the_gms_alone(table, gm):
    picture = store_picture(table.campaign, a_picture())
    body, secret = "---\ntags: a\n---\nSee [[Bran]].\n\n> Quoted", "A trap.\n\n> It <b> bites"
    write(table, "a", "Saltby", body, secret=secret, kind="place")
    write(table, "b", "Map", f"![The coast](picture:{picture})")
    files, other = notes_from(gm), Table()
    assert "2 were in the journal already" in bring_in(gm, files).text
    bring_in(other.visitor(other.gm), files)
    saltby, chart = pages(other)["Saltby"], pages(other)["Map"]
    assert (saltby.body, saltby.secret, saltby.kind) == (body, secret, "place")
    (key,) = re.fullmatch(r"!\[The coast\]\(picture:(\w+)\)", chart.body).groups()
    assert other.visitor(other.gm).open("page_picture", chart.key, key).status_code == 200
    assert {page.audience for page in other.all(Page)} == {"gm"}
    assert "Saltby" not in other.visitor(other.alex).open("journal").text


def test_a_vault_keeps_its_links_and_says_what_it_left_out(table, gm):
    write(table, "a", "Inn", "Mine")
    vault = {
        "Index.md": "[[People/Index]] [[Café]] ![[my map.png|300]] ![](art/my%20map.png)",
        "People/Index.md": "",
        "02 Factions/Cafe\u0301.MD": "Crème\r\nbrûlée, à l'époque".encode("cp1252"),
        "Inn.md": "Theirs\0".encode("utf-16"),
        "Long.md": "x" * 100_001,
        "Noise.md": b"\0\1\2\xff" * 9,
        "art/my map.png": a_picture(),
        "art/spare.png": b"",
        "rules.pdf": b"%PDF",
        ".obsidian/notes.md": "Hidden",
    }
    files = {f"Vault\\{path}": data for path, data in vault.items()} | {"__MACOSX/._a.md": "x"}
    said, found = bring_in(gm, files).text, pages(table)
    assert set(found) == {"Inn", "Inn (2)", "Index", "People/Index", "Café"}
    assert (found["Inn"].body, found["Inn (2)"].body) == ("Mine", "Theirs")
    assert (found["Café"].body, found["Café"].kind) == ("Crème\nbrûlée, à l'époque", "faction")
    shown = gm.open("journal_page", found["Index"].key).text
    assert all(found[title].key in shown for title in ("People/Index", "Café"))
    assert shown.count("/pictures/") == 2
    assert re.findall(r"<li>(\S+) <small>", said) == [
        "Long.md", "Noise.md", "rules.pdf", "art/spare.png"
    ]  # fmt: skip
    assert "0 pages brought in" in bring_in(gm, files).text


def test_a_macs_zip_keeps_its_accents(table, gm):
    data = zipped({"Cafxx.md": "a"}).replace(b"Cafxx", "Café".encode())
    assert ZipFile(BytesIO(data)).namelist() != ["Café.md"]
    gm.send("bring_in_notes", files=upload(data, "a.zip"))
    assert list(pages(table)) == ["Café"]


def test_a_folder_comes_with_its_paths(table, gm):
    folder = [upload(b"Salt", "Saltby.md"), upload(b"", "Empty.md")]
    gm.send("bring_in_notes", folder=folder, paths="V/Places/Saltby.md\r\nV/Empty.md")
    assert {p.title: p.kind for p in table.all(Page)} == {"Saltby": "place", "Empty": "note"}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"PK not a zip", "damaged"),
        (zipped({"a.md": "Fine", "b.md": "Bran"}).replace(b"Bran", b"Brun"), "damaged"),
        (zipped({"a.pdf": "x"}), "no notes"),
        (zipped({}), "no notes"),
        (zipped({f"{n}.md": "" for n in range(reading.MOST_NOTES + 1)}), "1,000 notes at once"),
    ],
    ids=range(5),
)
def test_a_bad_zip_is_refused_and_leaves_nothing(table, gm, data, cause):
    assert cause in gm.send("bring_in_notes", files=upload(data, "a.zip")).text
    assert table.all(Page) == []
