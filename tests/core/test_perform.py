import pytest
from django.apps import apps
from django.conf import settings
from django.core.management import call_command

from campaign.core.models import Record
from campaign.core.models.record import UnrecordedWrite
from campaign.core.perform import perform
from campaign.play.actions.harm import damage
from campaign.tabletop.models import Creature
from rules.refusal import Refusal


@pytest.fixture
def any_function_is_an_action(monkeypatch):
    monkeypatch.setattr(
        f"{perform.__module__}.ACTIONS", type("All", (), {"__contains__": lambda *_: True})()
    )


def test_a_game_row_cannot_be_saved_outside_an_action(table):
    with pytest.raises(UnrecordedWrite):
        table.creature("bran").save()


@pytest.mark.usefixtures("any_function_is_an_action")
def test_a_bulk_write_is_refused(table):
    with pytest.raises(UnrecordedWrite):
        table.do(lambda act: Creature.objects.update(hp=1))


@pytest.mark.usefixtures("any_function_is_an_action")
def test_a_refusal_leaves_nothing_behind(table):
    def half_done(act):
        damage(act, ["bran"], "3")
        raise Refusal("No.")

    with pytest.raises(Refusal):
        table.do(half_done)
    assert (table.creature("bran").hp, table.log) == (10, [])


@pytest.mark.django_db(transaction=True)
def test_an_action_decides_from_the_database_and_not_from_what_a_screen_read(table, gm):
    gm.open("gm")
    Creature.objects.filter(key="bran").update(hp=7)
    table.do(damage, ["bran"], "3")
    assert table.creature("bran").hp == 4


def test_foreign_keys_point_only_at_earlier_apps():
    order = settings.INSTALLED_APPS.index
    backward = [
        field
        for model in apps.get_models()
        for field in model._meta.concrete_fields
        if field.is_relation
        and model._meta.app_config.name.startswith("campaign")
        and order(field.related_model._meta.app_config.name) > order(model._meta.app_config.name)
    ]
    assert not backward


def test_no_game_row_is_deleted_by_cascade():
    records = [model for model in apps.get_models() if issubclass(model, Record)]
    rules = {field.remote_field.on_delete.__name__ for m in records for field in m.parent_fields()}
    assert rules == {"DO_NOTHING"}


@pytest.mark.django_db
def test_the_migrations_match_the_models():
    try:
        call_command("makemigrations", check=True, dry_run=True, verbosity=0)
    except SystemExit:
        pytest.fail("A model has changed with no migration.")
