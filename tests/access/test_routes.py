import pytest
from django.db import transaction
from django.test import Client
from django.urls import URLResolver, get_resolver, reverse

from tests.access.routes import CAMPAIGN_ROUTES, SITE_ROUTES
from tests.factories import UserFactory


def every_route(patterns):
    for pattern in patterns:
        if not isinstance(pattern, URLResolver):
            yield pattern.name
        elif pattern.namespace == "admin":
            yield "admin:index"
        else:
            yield from every_route(pattern.url_patterns)


def test_every_route_is_listed():
    listed = {name for name, *_ in (*CAMPAIGN_ROUTES, *SITE_ROUTES)}
    assert set(every_route(get_resolver().url_patterns)) == listed


@pytest.mark.parametrize("role", ["gm", "alex", "bea", "display", "outsider"])
def test_every_campaign_route_against_a_role(table, rows, role):
    visitor = table.visitor(getattr(table, role, None))
    wrong = []
    for name, methods, allowed, *args in CAMPAIGN_ROUTES:
        url = table.url(name, *(arg.format(**rows) for arg in args))
        for method in methods.split():
            with transaction.atomic():
                entries = table.campaign.entries.count()
                status = visitor.generic(method, url).status_code
                changed = table.campaign.entries.count() != entries
                transaction.set_rollback(True)
            refusal = 404 if role == "outsider" else 403
            expected = (200, 204, 302, 409, 422) if role in allowed else (refusal,)
            if status not in expected or (changed and (method == "GET" or role not in allowed)):
                wrong.append((name, method, status, changed))
    assert not wrong


@pytest.mark.django_db
@pytest.mark.parametrize(("name", "args", "stranger", "gm", "owner"), SITE_ROUTES)
def test_every_site_route_against_every_role(admin_client, name, args, stranger, gm, owner):
    signed_in = Client()
    signed_in.force_login(UserFactory())
    url = reverse(name, args=args)
    statuses = [client.get(url).status_code for client in (Client(), signed_in, admin_client)]
    assert statuses == [stranger, gm, owner]


def test_a_post_needs_the_csrf_token(table, gm):
    gm.handler.enforce_csrf_checks = True
    assert gm.send("pass_time", span="1 turn").status_code == 403
