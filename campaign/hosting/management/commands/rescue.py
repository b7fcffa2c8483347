from typing import Any

from django.contrib.auth.models import User
from django.contrib.auth.tokens import default_token_generator
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode

from campaign.accounts.models import Invitation
from campaign.hosting.command import DataCommand
from campaign.hosting.models import Attempt


class Command(DataCommand):
    help = "Let a locked-out owner back in. Tenfoot can be running."

    def handle(self, **options: Any) -> None:
        self.migrate()
        Attempt.objects.all().delete()
        self.say("Signing in is no longer throttled.")

        if owner := User.objects.filter(is_superuser=True).order_by("-is_active", "pk").first():
            owner.is_active = owner.is_staff = True
            owner.save(update_fields=["is_active", "is_staff"])
            who = urlsafe_base64_encode(str(owner.pk).encode())
            self.say(f"The owner is {owner}. This link sets a new password, once, within an hour:")
            self.say_link(
                "", reverse("rescue", args=[who, default_token_generator.make_token(owner)])
            )
        else:
            self.say("There is no owner. Make the owner's account with this link:")
            self.say_link("", Invitation.objects.get_or_create(for_owner=True)[0].link)
