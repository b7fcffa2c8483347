"""The site's front door: the owner, invited GMs, and their campaigns."""

from django.contrib.auth import login
from django.contrib.auth.decorators import login_required
from django.contrib.auth.forms import UserCreationForm
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_http_methods

from campaign.core.access import seats_held
from campaign.core.forms.seats import CampaignForm
from campaign.core.founding import found_campaign
from campaign.core.models import Invitation
from rules.options import PRESETS


@require_GET
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    seats = seats_held(request).order_by("campaign__name", "pk")
    context = {"seats": seats, "has_owner": User.objects.filter(is_superuser=True).exists()}
    return render(request, "core/home.html", context)


@require_http_methods(["GET", "POST"])
@never_cache
@transaction.atomic
def welcome(request: HttpRequest, token: str) -> HttpResponse:
    invitation = get_object_or_404(Invitation.objects.select_for_update(), token=token)
    form: UserCreationForm[User] = UserCreationForm(request.POST or None)
    if not form.is_valid():
        return render(request, "core/welcome.html", {"form": form, "invitation": invitation})
    form.instance.is_superuser = form.instance.is_staff = invitation.for_owner
    login(request, form.save())
    invitation.delete()
    return redirect("new_campaign")


@require_http_methods(["GET", "POST"])
@never_cache
@login_required
def invitations(request: HttpRequest) -> HttpResponse:
    if not request.user.is_superuser:
        raise PermissionDenied("Only the site's owner invites GMs.")
    unused = Invitation.objects.filter(for_owner=False).order_by("pk")
    if request.method == "GET":
        return render(request, "core/invitations.html", {"invitations": unused})
    if (withdrawn := request.POST.get("withdraw", "")).isalnum():
        unused.filter(token=withdrawn).delete()
    else:
        Invitation.objects.create()
    return redirect("invitations")


@require_http_methods(["GET", "POST"])
@login_required
def new_campaign(request: HttpRequest) -> HttpResponse:
    form = CampaignForm(request.POST or None)
    if form.is_valid() and isinstance(request.user, User):
        return redirect(found_campaign(user=request.user, **form.cleaned_data).campaign)
    return render(request, "core/new_campaign.html", {"form": form, "presets": PRESETS})
