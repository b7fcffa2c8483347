"""A whole campaign's coming and going."""

import shutil

from django import forms
from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRedirect

from campaign.archive import restoring
from campaign.archive.format import MOST_BYTES
from campaign.core.access import GM, Visit, seated
from campaign.core.models import Campaign
from campaign.core.pictures import picture_folder
from campaign.core.responses import form_dialog, go_to, page, posted
from campaign.core.uploads import large_upload
from campaign.journal.saving import changing
from rules.refusal import Refusal


class RestoreForm(forms.Form):
    archive = forms.FileField(widget=forms.FileInput({"accept": ".zip"}))


class DestroyForm(forms.Form):
    name = forms.CharField(max_length=200, label="Type the campaign's name")


@large_upload(megabytes=MOST_BYTES // 2**20)
@require_http_methods(["GET", "POST"])
@login_required
def restore(request: HttpRequest) -> HttpResponse:
    form = RestoreForm(request.POST, request.FILES) if request.method == "POST" else RestoreForm()
    # If the answer was lost, the browser sends the same key again.
    tap, last = request.headers.get("Tenfoot-Tap"), request.session.get("restored", {})
    if request.method == "POST" and tap in last:
        return HttpResponseClientRedirect(last[tap])
    if form.is_valid() and isinstance(request.user, User):
        try:
            gm = restoring.restore(form.cleaned_data["archive"], request.user)
        except Refusal as refusal:
            form.add_error("archive", str(refusal))
        else:
            request.session["restored"] = {tap: gm.campaign.get_absolute_url()} if tap else {}
            return HttpResponseClientRedirect(gm.campaign.get_absolute_url())
    return render(request, "archive/restore.html", {"form": form})


@seated(GM, "GET")
def archive(visit: Visit) -> HttpResponse:
    return page(visit, "archive/archive.html")


@seated(GM, "GET", "POST")
def destroy(visit: Visit) -> HttpResponse:
    if visit.holder != visit.campaign.founder:
        raise Refusal("Only the GM who founded this campaign can destroy it.")

    def for_good(form: DestroyForm) -> HttpResponse:
        campaign = visit.campaign
        if form.cleaned_data["name"].split() != campaign.name.split():
            raise Refusal(f"That is not “{campaign.name}”, so nothing was destroyed.")
        with changing(campaign):
            Campaign.objects.filter(pk=campaign.pk).delete()
        shutil.rmtree(picture_folder(campaign), ignore_errors=True)
        return go_to(visit, reverse("home"))

    hint = f"Everything in “{visit.campaign}” goes, for good. Download an archive first."
    return form_dialog(
        visit,
        DestroyForm(posted(visit)),
        "Destroy the campaign",
        for_good,
        hint=hint,
        button="Destroy it",
    )
