import pytest

from tests.access.conftest import rows
from tests.support.chromium import launched

__all__ = ["rows"]


@pytest.fixture(scope="module")
def browser():
    with launched() as chromium:
        yield chromium
