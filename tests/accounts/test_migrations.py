import pytest
from django.core.management import call_command

from campaign.accounts.models import Invitation, Knock


@pytest.mark.parametrize("migration", [("core", "0003"), ("accounts", "0001")])
def test_moving_the_models_runs_no_sql(transactional_db, migration):
    lines = call_command("sqlmigrate", *migration).splitlines()
    assert [line for line in lines if not line.startswith("--")] == ["BEGIN;", "COMMIT;"]


@pytest.mark.slow
def test_invitations_and_knocks_outlive_the_move(transactional_db, table):
    invitation, knock = Invitation.objects.create(), table.alex.knocks.create()
    call_command("migrate", "core", "0002", verbosity=0)
    call_command("migrate", verbosity=0)
    assert Invitation.objects.get().token == invitation.token
    assert Knock.objects.get(seat=table.alex).token == knock.token
