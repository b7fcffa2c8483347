import pytest
from django.db import transaction
from django.utils.html import escape

from tests.access.routes import CAMPAIGN_ROUTES
from tests.support.forms import shown_in


@pytest.mark.slow
@pytest.mark.one_database
def test_every_refused_form_says_all_that_is_wrong_with_it(table, rows, gm):
    """A template that lays out its own fields can leave one's error out."""
    unsaid, refused = [], 0
    for name, methods, _, *args in CAMPAIGN_ROUTES:
        if methods != "GET POST":
            continue
        url = table.url(name, *(arg.format(**rows) for arg in args))
        fields = [field for field in shown_in(gm.get(url)) if not field.startswith("initial-")]
        for bad in ("", "-5\0"):
            with transaction.atomic():
                response = gm.post(url, dict.fromkeys(fields, bad) | {"sent": ""})
                transaction.set_rollback(True)
            if response.status_code != 422:
                continue
            refused += 1
            for field, errors in response.context["form"].errors.items():
                if field in (*fields, "__all__") and escape(errors[0]) not in response.text:
                    unsaid.append((name, field, errors[0]))
    assert refused > 50
    assert not unsaid, "\n".join(map(str, unsaid))
