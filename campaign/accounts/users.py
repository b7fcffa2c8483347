"""Finding a GM's account, and what a change to it does to its seats."""

from typing import Any

from django.contrib.auth.models import User
from django.db.models.signals import post_save
from django.dispatch import receiver

from campaign.accounts.actions.seats import reset_link
from campaign.core.act import Tap
from campaign.core.changes import wake_screens
from campaign.core.models import Seat
from campaign.core.perform import perform
from rules.typed import plain


def account_named(username: str) -> User | None:
    """In any case, since phones capitalize. SQLite would fold only ASCII."""
    alike = [user for user in User.objects.all() if plain(user.username) == plain(username)]
    exact = [user for user in alike if user.username == username]
    return found[0] if len(found := exact or alike) == 1 else None


def announce_to(seats: list[Seat]) -> None:
    for campaign in {seat.campaign_id for seat in seats}:
        wake_screens(campaign)


@receiver(post_save, sender=User)
def account_saved(instance: User, **kwargs: Any) -> None:
    """A new password shuts out whoever had the old one, and any link that they took with it."""
    seats = list(Seat.objects.filter(user=instance, revoked=False).select_related("campaign"))
    # Django holds a new password here until it is saved, and not one that is only hashed again.
    if getattr(instance, "_password", None) is not None:
        for seat in seats:
            perform(Tap(seat.campaign, seat), reset_link, seat.key)
    announce_to(seats)
