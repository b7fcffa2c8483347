import pytest
from playwright.sync_api import expect

from tests.support.browsing import close, new_context
from tests.support.chromium import HOST, launched
from tests.support.table import Table

LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 360, "height": 780}, "has_touch": True, "is_mobile": True}


@pytest.fixture(scope="package")
def browser():
    with launched() as chromium:
        yield chromium


@pytest.fixture
def table(browser, server):
    return Table().in_session()


@pytest.fixture
def visit(browser, server):
    """Opens a path in a new browser, and fails the test on any script or CSP error."""
    contexts, errors = [], []

    def visit(path, *, phone=False):
        contexts.append(new_context(browser, **(PHONE if phone else LAPTOP)))
        page = contexts[-1].new_page()
        page.set_default_timeout(15_000)
        page.on("pageerror", errors.append)
        page.on("console", lambda said: "Security Policy" in said.text and errors.append(said.text))
        page.goto(server.origin.replace("127.0.0.1", HOST) + path)
        return page

    yield visit
    for context in contexts:
        close(context)
    assert not errors


@pytest.fixture
def sit(visit):
    def sit(seat):
        page = visit(seat.link, phone=seat.role == "player")
        page.get_by_role("button", name="Continue").click()
        expect(page.get_by_text("Live", exact=True)).to_be_visible()
        return page

    return sit
