"""Telling open screens that a campaign has changed."""

from collections.abc import Callable
from functools import partial

from django.db import transaction

LISTENERS: list[Callable[[int], None]] = []


def announce(campaign_id: int) -> None:
    for listener in LISTENERS:
        transaction.on_commit(partial(listener, campaign_id))
