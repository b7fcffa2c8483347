from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.contrib.auth.tokens import default_token_generator
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode

from campaign.core.models import Invitation
from campaign.hosting.command import DataCommand
from campaign.hosting.models import Attempt

USUAL_ORIGIN = "http://127.0.0.1:8000"


class Command(DataCommand):
    help = "Let a locked-out owner back in. Tenfoot can be running."

    def handle(self, **options: Any) -> None:
        self.migrate()
        Attempt.objects.all().delete()
        self.say("Signing in is no longer throttled.")
        origin = settings.PUBLIC_ORIGIN or USUAL_ORIGIN
        if owner := User.objects.filter(is_superuser=True).order_by("-is_active", "pk").first():
            owner.is_active = owner.is_staff = True
            owner.save(update_fields=["is_active", "is_staff"])
            who = urlsafe_base64_encode(str(owner.pk).encode())
            self.say(f"The owner is {owner}. This link sets a new password, once, within an hour:")
            self.say(
                origin + reverse("rescue", args=[who, default_token_generator.make_token(owner)])
            )
        else:
            self.say("There is no owner. Make the owner's account with this link:")
            self.say(origin + Invitation.objects.get_or_create(for_owner=True)[0].link)
        if not settings.PUBLIC_ORIGIN:
            self.say(f"If Tenfoot is not at {USUAL_ORIGIN}, put its address in place of that.")
