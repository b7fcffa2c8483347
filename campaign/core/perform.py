"""The one door that every change goes through."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

from django.db import transaction

from campaign.core.act import Act, Tap
from campaign.core.capture import capturing
from campaign.core.changes import wake_screens
from campaign.core.events import DEED_SETTLED
from campaign.core.log import index
from campaign.core.models import Campaign, Entry, UndoRecord
from campaign.core.models.selecting import select
from campaign.core.registry import ACTIONS, STEPS
from campaign.core.undo import keep_deed

P = ParamSpec("P")
T = TypeVar("T")

UNDO_DEPTH = 1000
PRUNE_EVERY = 50
MOST_STEPS = 100_000


def perform(
    tap: Tap, action: Callable[Concatenate[Act, P], T], /, *args: P.args, **kwargs: P.kwargs
) -> T | None:
    """Run an action and all that follows from it, or nothing. A repeated tap returns None."""
    if action not in ACTIONS:
        raise TypeError(f"{action.__name__} is not marked with @action.")
    with transaction.atomic():
        campaign = Campaign.objects.select_for_update(no_key=True).get(pk=tap.campaign.pk)
        if tap.key and select(Entry, "campaign_id = %s AND tap = %s", campaign.pk, tap.key):
            return None
        act = Act(campaign, tap)
        with capturing(act.capture):
            result = action(act, *args, **kwargs)
            # An undo restores a state that had already settled, and doing nothing sets nothing off.
            did_something = act.entries or act.capture.tables
            if act.reverses is None and did_something and not act.capture.is_inert:
                _settle(act)
        if act.entries:
            _write_log(act)
            wake_screens(campaign.pk)
        elif act.capture.tables:
            raise RuntimeError(f"{action.__name__} changed the game and logged nothing.")
    return result


def _settle(act: Act) -> None:
    """Start over whenever a step writes or moves the clock, which is saved where it stops."""
    began = act.now
    for _ in range(MOST_STEPS):
        before = act.capture.count, act.now
        for _, step in STEPS:
            step(act)
            if (act.capture.count, act.now) != before:
                break
        else:
            if act.now != began:
                act.game.save()
            return
    raise RuntimeError("The consequences of an action never settled.")


def _write_log(act: Act) -> None:
    campaign, capture = act.campaign, act.capture
    head = act.head or act.entries[0]
    head.tap = act.tap.key or None
    for entry in act.entries:
        entry.deed = head.key
        index(entry)
    DEED_SETTLED.announce(act, head)
    Entry.objects.bulk_create(act.entries)

    campaign.version += 1
    campaign.table_versions |= dict.fromkeys(capture.tables, campaign.version)
    campaign.save(update_fields=["version", "table_versions"])
    keep_deed(act, head)
    if campaign.version % PRUNE_EVERY == 0:
        too_old = campaign.version - UNDO_DEPTH
        UndoRecord.objects.filter(campaign=campaign, version__lte=too_old).delete()
