"""axe, and a ruler, on every page and dialog."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.test import Client
from django.urls import reverse

from campaign.accounts.models import Invitation
from tests.access.routes import CAMPAIGN_ROUTES
from tests.browser.conftest import sit, visit
from tests.support.browsing import fits_the_screen

__all__ = ["sit", "visit"]

pytestmark = pytest.mark.one_database
# So that workers can share the pages.
PARTS = 3


def pages_for(table, rows, role, routes):
    """Every route that answers with a whole page, and not a file or a part of one."""
    (client := Client()).post(getattr(table, role).link)
    for name, methods, allowed, *args in routes:
        if "GET" in methods and role in allowed:
            response = client.get(url := table.url(name, *(arg.format(**rows) for arg in args)))
            if b"<html" in b"".join(response) and "Content-Disposition" not in response:
                yield name, url


def faults_on(page, axe):
    found = [
        f"{violation['id']}: {violation['nodes'][0]['html'][:120]}"
        for violation in axe.run(page).response["violations"]
    ]
    return found + ([] if fits_the_screen(page) else ["It is wider than the screen."])


@pytest.mark.parametrize("part", range(PARTS))
@pytest.mark.parametrize(("role", "scheme"), [("gm", "light"), ("alex", "dark")])
def test_every_page_in_a_campaign(server, table, rows, sit, role, scheme, part):
    page, axe, faults = sit(getattr(table, role)), Axe(), {}
    page.emulate_media(color_scheme=scheme)
    origin = page.url.partition("/c/")[0]
    for name, url in (pages := list(pages_for(table, rows, role, CAMPAIGN_ROUTES[part::PARTS]))):
        page.goto(origin + url)
        faults |= dict.fromkeys(faults_on(page, axe), name)
    assert len(pages) > 10
    assert not faults, "\n".join(f"{name}: {fault}" for fault, name in faults.items())


def test_every_page_outside_one(server, table, visit):
    page, axe = visit(Invitation.objects.create(for_owner=True).link, phone=True), Axe()
    origin, faults = page.url.partition("/welcome/")[0], faults_on(page, axe)
    page.get_by_label("Username").fill("keeper")
    for field in page.get_by_label("Password").all():
        field.fill("ten foot pole")
    page.get_by_role("button", name="Create account").click()
    names = ("home", "sign_in", "password", "new_campaign", "invitations", "restore")
    for path in (*map(reverse, names), table.campaign.join_link, table.alex.link, "/nothing/"):
        page.goto(origin + path)
        faults += [f"{path}: {fault}" for fault in faults_on(page, axe)]
    assert not faults, "\n".join(faults)
