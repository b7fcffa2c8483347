import json
from io import BytesIO

from django.core.management import call_command
from django.db.migrations.loader import MigrationLoader

from campaign.archive.format import FORMAT
from campaign.archive.restoring import restore
from campaign.archive.upgrades import STEPS
from tests.archive.stored import FIXTURES, RELEASES, lines_in
from tests.support.archives import archive_of, contents, zipped


def test_no_model_changes_without_a_migration_and_a_step(db):
    call_command("makemigrations", check=True, dry_run=True, verbosity=0)
    since_format_1 = {
        f"{app}.{name}"
        for (app, name), migration in MigrationLoader(None).disk_migrations.items()
        if migration.__module__.startswith("campaign.") and name != "0001_initial"
    }
    assert {name for step in STEPS.values() for name in step.migrations.split()} == since_format_1


def test_each_format_has_a_step_to_it_and_a_fixture():
    assert sorted(STEPS) == list(range(2, FORMAT + 1))
    assert {path.name for path in RELEASES} == {f"format-{n + 1}" for n in range(FORMAT)}


def upgraded_from(scene, **changes):
    """Format 1's lines as today's, after changing the last line of some files."""
    archive = (FIXTURES / "format-1" / "sqlite" / f"{scene}.zip").read_bytes()
    files, lines = contents(archive), lines_in(archive)
    for name, values in changes.items():
        lines[name][-1] |= values
        files[f"{name}.jsonl"] = "\n".join(map(json.dumps, lines[name]))
    return lines_in(archive_of(restore(BytesIO(zipped(files))).campaign))


def test_a_burning_lantern_takes_its_light(db):
    lines = upgraded_from("a-night-in-camp")
    (light,) = (timer for timer in lines["timers"] if timer["kind"] == "light")
    assert [item["name"] for item in lines["items"] if item["flame"] == light["key"]] == ["Lantern"]


def test_an_npc_takes_the_figures_that_only_a_prepared_fight_had(db):
    lines = upgraded_from("after-the-fight", npcs={"statistics": None})
    (grum,) = lines["npcs"]
    assert grum["statistics"]["hp"] == [20]
    assert [group["npc"] for group in lines["groups"]] == [grum["key"], None]


def test_an_npc_marked_dead_between_fights_stays_dead(db):
    lines = upgraded_from("after-the-fight", npcs={"dead": True})
    assert [each["state"] for each in lines["creatures"] if each["name"] == "Grum"] == ["dead"]


def test_a_character_with_a_player_has_been_played(db):
    played = {c["creature"]: c["played"] for c in upgraded_from("on-the-road")["characters"]}
    assert played == {"bran": True, "mira": True, "odo": False}


def test_words_that_the_gm_cut_from_a_page_leave_its_versions(db):
    lines = upgraded_from("a-night-at-the-inn", page_versions={"title": "An inn"})
    assert {page["key"]: page["open_from"] for page in lines["pages"]} == {"inn": 3, "bill": 0}
