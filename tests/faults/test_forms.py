"""Every field of every form, and every part of an address, gets every kind of bad value."""

import re
from urllib.parse import urlencode

import pytest
from django.core.handlers.wsgi import WSGIRequest
from django.db import transaction
from django.http import QueryDict
from django.urls import NoReverseMatch

from tests.access.routes import CAMPAIGN_ROUTES
from tests.properties.world import stored_state
from tests.support.forms import shown_in
from tests.support.table import Table

MARKUP = '"><script>alert(1)</script>{{7*7}}'
BAD = (
    # What one database may store, and the other refuse.
    *("9" * 30, "x" * 200_000, "龍 é ١٢ ² 🐉", "a\0b"),
    *(pytest.param(bad, marks=pytest.mark.one_database) for bad in ("", "-5", MARKUP, "foreign")),
)
FIELD = re.compile(
    r'<(?:input|select|textarea|button)\b[^>]*? name="([^"]+)"(?:[^>]*? value="([^"]*)")?'
)
# Every action reads these in the same place, so the first route to do so stands for the rest.
SHARED = {"as", "tap", "face", "csrfmiddlewaretoken"}
# What a script or a button would send, where no form shows it.
UNSHOWN = {"who": "bran", "points": "0.1 0.1 0.5 0.1 0.5 0.5", "text": "1 gp"}


@pytest.fixture
def asked(monkeypatch):
    """Gathers the names that views look for, each with "GET" or "POST" for where they looked."""
    names, querying = set(), WSGIRequest.GET.func

    def query(request):
        (found := querying(request)).part = "GET"
        return found

    def noting(method):
        def noted(self, name, *args, **kwargs):
            names.add((getattr(self, "part", "POST"), name))
            return method(self, name, *args, **kwargs)

        return noted

    for name in ("__getitem__", "__contains__", "getlist"):
        monkeypatch.setattr(QueryDict, name, noting(getattr(QueryDict, name)))
    monkeypatch.setattr(WSGIRequest.GET, "func", query)
    return names


def plausible(response):
    """A form's values, with something in each blank so that one bad value is the only fault."""
    named = dict(reversed(FIELD.findall(response.text)))
    shown = named | shown_in(response)
    return {
        name: value or ("" if name.startswith("initial-") else "1") for name, value in shown.items()
    }


class Mistreatment:
    """Sends one bad value everywhere, and keeps what went wrong."""

    def __init__(self, gm, bad, asked):
        self.gm, self.bad, self.asked = gm, bad, asked
        self.wrong, self.shared = [], set()
        gm.raise_request_exception = False

    def check(self, response, *label):
        text = "" if response.streaming else response.content.decode(errors="replace")
        is_page = "html" in response.get("Content-Type", "")
        if (
            response.status_code >= 500
            or "FOREIGN" in text
            or (is_page and "<script>alert" in text)
        ):
            error = response.exc_info and repr(response.exc_info[1])[:200]
            self.wrong.append((*label, response.status_code, error))

    def send(self, method, url, form, spoiled=()):
        query = {name: self.bad[:500] for part, name in spoiled if part == "GET"}
        form = form | {name: self.bad for part, name in spoiled if part == "POST"}
        address, label = f"{url}?{urlencode(query)}", (method, url[:150], sorted(spoiled)[:3])
        self.asked.clear()
        with transaction.atomic():
            response = self.gm.get(address) if method == "GET" else self.gm.post(address, form)
            asked = {field for field in self.asked if field[0] in ("GET", method)}
            self.check(response, *label)
            if method == "POST" and response.status_code in (204, 302) and self.bad == MARKUP:
                self.check(self.gm.open("gm"), *label, "screen")
            transaction.set_rollback(True)
        return asked

    def spoil_each_field(self, method, url, form):
        """One at a time and then together. A bad value may lead the view to ask for more."""
        asked, tried = self.send(method, url, form), set()
        form = {name: UNSHOWN[name] for _, name in asked if name in UNSHOWN} | form
        asked |= {(method, name) for name in form if method == "POST"}
        while left := asked - tried - self.shared:
            tried.add(field := min(left))
            if not field[1].startswith("initial-"):
                asked |= self.send(method, url, form, {field})
        self.shared |= {field for field in tried if field[1] in SHARED}
        together = {field for field in tried if not field[1].startswith("initial-")} - self.shared
        if len(together) > 1:
            self.send(method, url, form, together)

    def spoil_the_address(self, method, name, args):
        for at in range(len(args)):
            try:
                url = self.gm.table.url(name, *args[:at], self.bad[:500], *args[at + 1 :])
            except NoReverseMatch:
                continue
            self.send(method, url, {})


@pytest.mark.parametrize("bad", BAD, ids=lambda bad: ascii(bad[:8]))
def test_no_value_breaks_a_form_or_becomes_markup(table, rows, gm, asked, bad):
    other = Table()
    other.set(other.creature("bran"), key="foreign", name="FOREIGN")
    before, trial = stored_state(other), Mistreatment(gm, bad, asked)
    for name, methods, _, *args in CAMPAIGN_ROUTES:
        url = table.url(name, *(args := [arg.format(**rows) for arg in args]))
        form = plausible(gm.get(url)) if methods == "GET POST" else {}
        for method in methods.split():
            trial.spoil_each_field(method, url, form)
        trial.spoil_the_address(method, name, args)
    assert not trial.wrong, "\n".join(map(str, trial.wrong))
    assert stored_state(other) == before
    assert {("GET", "as"), ("POST", "face")} <= trial.shared
