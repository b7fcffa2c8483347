import pytest

from campaign.hosting.data_folder import prepare
from tests.support.migrated import copy_migrated_database


@pytest.fixture
def site(tmp_path):
    """A data folder with no campaign."""
    prepare(folder := tmp_path / "data")
    copy_migrated_database(folder)
    return folder
