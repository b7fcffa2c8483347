"""Every field of every form gets every kind of bad value."""

import re

import pytest
from django.db import transaction

from tests.access.routes import CAMPAIGN_ROUTES
from tests.properties.world import stored_state
from tests.support.forms import shown_in
from tests.support.table import Table

MARKUP = '"><script>alert(1)</script>{{7*7}}'
BAD = ("", "9" * 30, "-5", "x" * 200_000, "龍 é ١٢ ² 🐉", "a\0b", MARKUP, "foreign")
# What buttons send to the routes that have no form of their own.
BARE = (
    "who text to name span seat target strike fate deed terrain amount count place face step "
    "method choice today"
)
FIELD = re.compile(
    r'<(?:input|select|textarea|button)\b[^>]*? name="([^"]+)"(?:[^>]*? value="([^"]*)")?'
)


def plausible(response):
    """A form's values, with something in each blank so that one bad value is the only fault."""
    named = dict(reversed(FIELD.findall(response.text)))
    shown = named | shown_in(response)
    return {
        name: value or ("" if name.startswith("initial-") else "1") for name, value in shown.items()
    }


@pytest.mark.parametrize("bad", BAD, ids=lambda bad: ascii(bad[:8]))
def test_no_value_breaks_a_form_or_becomes_markup(table, rows, gm, bad):
    other = Table()
    other.set(other.creature("bran"), key="foreign", name="FOREIGN")
    gm.raise_request_exception, before, wrong = False, stored_state(other), []

    def check(label, response):
        text = response.content.decode(errors="replace")
        is_page = "html" in response.get("Content-Type", "")
        if (
            response.status_code >= 500
            or "FOREIGN" in text
            or (is_page and "<script>alert" in text)
        ):
            wrong.append((*label, response.status_code, response.exc_info and response.exc_info[1]))

    for name, methods, _, *args in CAMPAIGN_ROUTES:
        url = table.url(name, *(arg.format(**rows) for arg in args))
        base = dict.fromkeys(BARE.split(), "")
        if "GET" in methods and name not in ("export", "page_picture", "portrait", "npc_portrait"):
            base = plausible(gm.get(url))
            query = dict.fromkeys(
                (*BARE.split(), *base, "q", "page", "kind", "of", "npc", "monster", "fight"),
                bad[:500],
            )
            check((name, "query"), gm.get(url, query))
        fields = [field for field in base if not field.startswith("initial-")]
        for changed in [fields, *([field] for field in fields)] if "POST" in methods else ():
            with transaction.atomic():
                check((name, changed), response := gm.post(url, base | dict.fromkeys(changed, bad)))
                if response.status_code in (204, 302) and changed != ["tap"] and bad == MARKUP:
                    check((name, changed, "screen"), gm.open("gm"))
                transaction.set_rollback(True)
    assert not wrong, "\n".join(map(str, wrong))
    assert stored_state(other) == before
