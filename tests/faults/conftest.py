from tests.access.conftest import rows
from tests.browser.conftest import browser

__all__ = ["browser", "rows"]
