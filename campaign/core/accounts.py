"""A GM's account, and the access that lasts only as long as it stays the same."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.db.models import Exists
from django.db.models.functions import Now
from django.db.models.signals import post_save
from django.dispatch import receiver

from campaign.core.act import Tap
from campaign.core.actions.seats import reset_link
from campaign.core.changes import announce
from campaign.core.models import Seat
from campaign.core.perform import perform
from campaign.core.prepared import Prepared
from rules.typed import plain

_ACCOUNT = Prepared(
    lambda pk, session: User.objects.filter(pk=pk, is_active=True).values_list(
        "password", "last_login", Exists(Session.objects.filter(pk=session, expire_date__gt=Now()))
    )
)


@dataclass(frozen=True)
class Account:
    """An account as a request found it. A stream outlasts its request, so it must ask again."""

    user: int
    password: str = field(repr=False)
    last_login: datetime | None
    # Empty for a browser that is not signed in to it.
    session: str = field(repr=False)

    @classmethod
    def of(cls, user: User, session: str) -> "Account":
        return cls(user.pk, user.password, user.last_login, session)

    def is_unchanged(self) -> bool:
        for password, last_login, is_signed_in in _ACCOUNT.values(self.user, self.session):
            # A browser that came by the link may since have signed in, and may then sign out.
            stands = is_signed_in if self.session else last_login == self.last_login
            return bool(stands and password == self.password)
        return False


def account_named(username: str) -> User | None:
    """In any case, since phones capitalize. SQLite would fold only ASCII."""
    alike = [user for user in User.objects.all() if plain(user.username) == plain(username)]
    exact = [user for user in alike if user.username == username]
    return found[0] if len(found := exact or alike) == 1 else None


def announce_to(seats: list[Seat]) -> None:
    for campaign in {seat.campaign_id for seat in seats}:
        announce(campaign)


@receiver(post_save, sender=User)
def account_saved(instance: User, **kwargs: Any) -> None:
    """A new password shuts out whoever had the old one, and any link that they took with it."""
    seats = list(Seat.objects.filter(user=instance, revoked=False).select_related("campaign"))
    # Django holds a new password here until it is saved, and not one that is only hashed again.
    if getattr(instance, "_password", None) is not None:
        for seat in seats:
            perform(Tap(seat.campaign, seat), reset_link, seat.key)
    announce_to(seats)
