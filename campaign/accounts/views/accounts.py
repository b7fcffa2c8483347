"""The site's front door: the owner, invited GMs, and their campaigns."""

from django.contrib.auth import login, logout
from django.contrib.auth.decorators import login_required
from django.contrib.auth.forms import UserCreationForm
from django.contrib.auth.models import User
from django.contrib.auth.views import LoginView
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from campaign.accounts.forms import CampaignForm, SignInForm
from campaign.accounts.founding import found_campaign
from campaign.accounts.models import Invitation
from campaign.accounts.users import announce_to
from campaign.core import keyring
from campaign.core.access import seats_held
from rules.options import PRESETS

sign_in = LoginView.as_view(template_name="accounts/sign_in.html", form_class=SignInForm)


@require_POST
@never_cache
def sign_out(request: HttpRequest) -> HttpResponse:
    """The browser gives up the account's seats, even those whose links it has used."""
    seats = list(request.user.seats.all()) if isinstance(request.user, User) else []
    logout(request)
    announce_to(seats)
    response = redirect("home")
    keyring.forget(request, response, seats)
    return response


@require_GET
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    seats = seats_held(request).order_by("campaign__name", "pk")
    context = {"seats": seats, "has_owner": User.objects.filter(is_superuser=True).exists()}
    return render(request, "accounts/home.html", context)


@require_http_methods(["GET", "POST"])
@never_cache
@transaction.atomic
def welcome(request: HttpRequest, token: str) -> HttpResponse:
    invitation = get_object_or_404(Invitation.objects.select_for_update(), token=token)
    if invitation.for_owner and User.objects.filter(is_superuser=True).exists():
        raise Http404
    form: UserCreationForm[User] = UserCreationForm(request.POST or None)
    if not form.is_valid():
        return render(request, "accounts/welcome.html", {"form": form, "invitation": invitation})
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
        return render(request, "accounts/invitations.html", {"invitations": unused})
    if (withdrawn := request.POST.get("withdraw", "")).isalnum():
        unused.filter(token=withdrawn).delete()
    else:
        Invitation.objects.create()
    return redirect("invitations")


@require_http_methods(["GET", "POST"])
@login_required
def new_campaign(request: HttpRequest) -> HttpResponse:
    form = CampaignForm(request.POST or None)
    if form.is_valid():
        name = form.cleaned_data["name"]
        with transaction.atomic():
            # Locked, and checked by name, so that a form sent twice founds one campaign.
            user = User.objects.select_for_update().get(username=request.user.get_username())
            if not user.seats.filter(campaign__name=name, revoked=False).exists():
                return redirect(found_campaign(user=user, **form.cleaned_data).campaign)
        form.add_error("name", f"You already have a campaign called {name}.")
    return render(request, "accounts/new_campaign.html", {"form": form, "presets": PRESETS})
