from django.core.management import call_command
from django.db.migrations.loader import MigrationLoader

from campaign.archive.format import FORMAT
from campaign.archive.upgrades import STEPS
from tests.archive.stored import RELEASES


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
