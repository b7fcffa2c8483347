import pytest
from hypothesis import settings

from tests.support.table import Table

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def django_db_modify_db_settings():
    """The test settings already give each process a database of its own."""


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


@pytest.fixture
def server(transactional_db):
    """The real server, on the test database."""
    from django.conf import settings
    from django.db import connection

    from tests.support.server import serving

    url = ""
    if connection.vendor == "postgresql":
        url = "postgres://{USER}@{HOST}:{PORT}/{NAME}".format(**connection.settings_dict)
    with serving("--data-dir", settings.DATA_DIR, DATABASE_URL=url) as running:
        yield running
