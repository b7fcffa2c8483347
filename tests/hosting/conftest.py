import shutil

import pytest

from tests.support.server import tenfoot


@pytest.fixture(scope="session")
def empty_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("empty-site")
    assert tenfoot("rescue", "--data-dir", folder).returncode == 0  # It makes the database.
    return folder


@pytest.fixture
def site(empty_site, tmp_path):
    """A data folder with no campaign. Migrating one takes seconds, and copying it none."""
    return shutil.copytree(empty_site, tmp_path / "data")
