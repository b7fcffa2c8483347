import pytest
from django.db import connection
from django.db.backends.postgresql.operations import DatabaseOperations
from hypothesis import settings

from campaign.hosting import garbage
from campaign.hosting.data_folder import data_folder
from tests.support import emptying
from tests.support.luck import seed_the_dice
from tests.support.migrated import copy_migrated_database
from tests.support.server import serving_and_told
from tests.support.table import Table

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
DatabaseOperations.sql_flush = emptying.sql_flush


def pytest_addoption(parser):
    parser.addoption("--database-only", action="store_true", help="Only tests that use a database.")
    parser.addoption("--short", action="store_true", help="Leave out the slow tests.")


def pytest_collection_modifyitems(config, items):
    if config.getoption("--database-only"):
        items[:] = filter(uses_the_database, items)
    if config.getoption("--short"):
        config.hook.pytest_deselected(items=list(filter(is_slow, items)))
        items[:] = [item for item in items if not is_slow(item)]


def pytest_collection_finish():
    """What has been made so far is all kept, as it is in a server."""
    garbage.while_serving()


def is_slow(item):
    in_chromium = item.path.parent.name == "browser"
    return item.get_closest_marker("slow") or (
        in_chromium and not item.get_closest_marker("main_path")
    )


def uses_the_database(item):
    """Browsers are slow, so few of their tests are run a second time."""
    in_a_browser = item.path.parent.name in ("browser", "engines")
    if item.get_closest_marker("one_database") or (
        in_a_browser and not item.get_closest_marker("each_database")
    ):
        return False
    asked_for = {"db", "transactional_db", "django_db_setup"}.intersection(item.fixturenames)
    return asked_for or item.get_closest_marker("django_db")


@pytest.fixture(scope="session")
def django_db_modify_db_settings():
    """The test settings already give each process a database of its own."""


@pytest.fixture(scope="session")
def django_db_keepdb():
    """On SQLite, Django is given a database that is already migrated."""
    if is_given := connection.vendor == "sqlite":
        copy_migrated_database(data_folder())
    return is_given


@pytest.fixture(autouse=True)
def dice_seeded_by_the_tests_name(request):
    seed_the_dice(request.node.name)


@pytest.fixture
def table(db):
    return Table()


@pytest.fixture
def gm(table):
    return table.visitor(table.gm)


@pytest.fixture
def alex(table):
    return table.visitor(table.alex)


@pytest.fixture
def bea(table):
    return table.visitor(table.bea)


@pytest.fixture(scope="session")
def shared_server(django_db_setup):
    with serving_and_told() as running:
        yield running


@pytest.fixture
def server(shared_server, transactional_db, request):
    """The real server, on the test database."""
    shared_server.order(f"the server's dice in {request.node.name}")
    return shared_server
