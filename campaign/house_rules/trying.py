"""Trying a rule out: it is played for real, on someone's real sheet, and then never happened."""

from django.db import transaction
from django.utils.safestring import SafeString

from campaign.core.act import Tap
from campaign.core.log import entry_html
from campaign.core.models import Campaign, Seat
from campaign.core.perform import perform
from campaign.house_rules.actions.rehearsing import rehearse
from rules.house.rule import Rule

# A rehearsal answers its own questions.
UNSAID = ("house_rules.asked", "play.pending")


def try_rule(campaign: Campaign, seat: Seat, rule: Rule, who: str = "") -> list[SafeString]:
    """The lines that it would put in the GM's log."""
    with transaction.atomic():
        entries = perform(Tap(campaign, seat), rehearse, rule, who) or []
        transaction.set_rollback(True)
    return [entry_html(entry, for_gm=True) for entry in entries if entry.kind not in UNSAID]
