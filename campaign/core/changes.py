"""Telling open screens that a campaign has changed, in this process and in every other."""

import secrets
from collections.abc import Callable
from functools import partial

from django.db import connection, transaction

CHANNEL = "tenfoot"
# Process ids can repeat between containers.
THIS_PROCESS = secrets.token_hex(8)

LISTENERS: list[Callable[[int], None]] = []


def wake_screens(campaign_id: int) -> None:
    if connection.vendor == "postgresql":
        # Postgres delivers it on commit, or never.
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, f"{campaign_id} {THIS_PROCESS}"])
    for listener in LISTENERS:
        transaction.on_commit(partial(listener, campaign_id))
