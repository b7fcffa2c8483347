"""A GM's account, and the access that lasts only as long as it stays the same."""

from dataclasses import dataclass, field
from datetime import datetime

from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.db.models import Exists
from django.db.models.functions import Now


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
        signed_in = Exists(Session.objects.filter(pk=self.session, expire_date__gt=Now()))
        found = User.objects.filter(pk=self.user, is_active=True)
        for password, last_login, is_signed_in in found.values_list(
            "password", "last_login", signed_in
        ):
            # A browser that came by the link may since have signed in, and may then sign out.
            stands = is_signed_in if self.session else last_login == self.last_login
            return bool(stands and password == self.password)
        return False
